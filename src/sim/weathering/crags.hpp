// Ribs and couloirs, one level of a pyramid at a time.
#pragma once

#include "model/terrain.hpp"
#include "sim/weathering/recipe.hpp"

namespace cratona {

/// The width of the first level's cells, as a share of the largest blocks.
inline constexpr double first_crag_cell = 1.0 / 7;

struct Crags {
    Field change;    ///< What is added to the land.
    Field rockiness; ///< About 1 where rock breaks through the soil.

    [[nodiscard]] std::size_t byte_size() const { return 2 * change.byte_size(); }
};

/// From 0 where ice, sand, sediment or the sea covers the ground to 1 where it can weather.
[[nodiscard]] Field exposure_of(const Job& job, const WeatheringRecipe& recipe,
                                const Terrain& land);

/// Noise that is high where the rock is rotten, and so has deep couloirs and sheds much.
[[nodiscard]] Field couloir_patches(const Job& job, const WeatheringRecipe& recipe,
                                    const Grid& grid);

/// `coarser` is null for the first level.
[[nodiscard]] Crags crags_of(const Job& job, const WeatheringRecipe& recipe, const Terrain& land,
                             const Crags* coarser);

} // namespace cratona
