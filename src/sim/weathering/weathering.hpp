// Rock, couloirs and scree.
#pragma once

#include "base/cache.hpp"
#include "model/terrain.hpp"
#include "sim/weathering/recipe.hpp"

#include <functional>

namespace cratona {

struct WeatheredLand {
    Field heights;
    Field rock;  ///< The share that is bare.
    Field scree; ///< Its thickness in metres.
};

/// The grids on which `weather` asks for the land.
[[nodiscard]] std::vector<Grid> grids_weathered(const Grid& grid, double size);

/// The cache keeps the coarse levels, which all sizes share, under keys made from `key`.
[[nodiscard]] WeatheredLand weather(const Job& job, const WeatheringRecipe& recipe,
                                    const std::function<Terrain(const Grid&)>& land, Cache& cache,
                                    std::uint64_t key, const Grid& grid);

} // namespace cratona
