// The model is scaled by the world's highest ground, so beside a mountain its constants are far too
// large for a plain. What a plain may gain therefore follows its own relief.
#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The most that erosion may raise each cell of `grid`, in the model's metres: a small part of the
/// local relief on a plain, and more than erosion ever asks for in an upland.
[[nodiscard]] Field largest_gains(const Job& job, const Field& coarse_land, const Grid& grid);

/// Lowers the heights that stand too far above the land before erosion.
void limit_gains(const Job& job, const Field& land, const Field& gains, Field& heights);

} // namespace cratona
