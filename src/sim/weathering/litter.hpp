#pragma once

#include "sim/weathering/recipe.hpp"

namespace cratona {

/// The small forms of loose ground: tracks of debris down scree, rills in soil, and boulders. Each
/// is found from the ground at its own place. `soil` is the share of each sample that is soil.
void strew_litter(const Job& job, const WeatheringRecipe& recipe, const Field& scree,
                  const Field& soil, const Field& coarse_rockiness, Field& heights);

} // namespace cratona
