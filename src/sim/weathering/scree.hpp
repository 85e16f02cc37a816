#pragma once

#include "sim/weathering/recipe.hpp"

namespace cratona {

/// The cubic metres that each cell sheds: much from a steep, bare face, and none from soil.
[[nodiscard]] Field debris_shed(const Job& job, const WeatheringRecipe& recipe,
                                const Field& heights, const Field& bare);

/// The ground with cones of that debris on it. None is steeper than the angle of repose, and
/// together they hold no more than was shed. Rivers, and any thickness of `ice`, carry off what
/// falls on them.
[[nodiscard]] Field with_scree(const Job& job, const WeatheringRecipe& recipe, const Field& heights,
                               Field debris, const Field* ice = nullptr);

} // namespace cratona
