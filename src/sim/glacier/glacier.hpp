// What an ice age leaves.
#pragma once

#include "base/cache.hpp"
#include "model/terrain.hpp"

#include <functional>

namespace cratona {

struct GlacierRecipe {
    std::uint64_t seed = 0;
    /// Of the ice age; if not set, it suits the land. On a planet it is that at the equator.
    std::optional<double> snowline;
    float width = 300; ///< Of a usual glacier, in metres.
    float depth = 1;   ///< 1 is the usual.
    float ice = 0;     ///< From 0 where none is left today to 1, as in the ice age.
    float sea_level = 0;
};

struct GlaciatedLand {
    Field heights; ///< Of the ice, where there is any.
    Field ice;     ///< These two are thicknesses in metres.
    Field till;
    Field scoured; ///< The share that is bare rock.
};

/// The grids on which `glaciate` asks for the land.
[[nodiscard]] std::vector<Grid> grids_glaciated(const Grid& grid, double width);

/// The cache keeps the troughs, which all sizes share, under a key made from `key`.
[[nodiscard]] GlaciatedLand glaciate(const Job& job, const GlacierRecipe& recipe,
                                     const std::function<Terrain(const Grid&)>& land, Cache& cache,
                                     std::uint64_t key, const Grid& grid);

} // namespace cratona
