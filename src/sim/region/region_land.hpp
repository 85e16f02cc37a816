// A square of a planet, with the detail that the planet's cells are too large to hold.
#pragma once

#include "base/cache.hpp"
#include "sim/region/chart.hpp"

namespace cratona {

struct RegionLand {
    FieldPtr heights;
    FieldPtr sediment;    ///< Null if the region is not eroded.
    FieldPtr lake_levels; ///< As in `Surroundings`, and so are the inflows.
    std::vector<Inflow> inflows;
};

/// The cache keeps the coarse levels of the erosion, under keys made from `key`.
[[nodiscard]] RegionLand region_land(const Job& job, const Chart& chart, const RegionRecipe& recipe,
                                     Cache& cache, std::uint64_t key, const Grid& grid);

} // namespace cratona
