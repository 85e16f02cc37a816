#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The highest ground within about `radius` metres of each sample, on a coarse grid of its own that
/// depends on the radius alone, unless the heights' grid is coarser still. At and around a summit
/// it is that summit's height.
[[nodiscard]] Field summit_levels(const Job& job, const Field& heights, double radius);

/// How far each sample lies below those levels: 0 on a summit, which a process can so spare.
[[nodiscard]] Field depths_below_summits(const Job& job, const Field& heights, double radius);

} // namespace cratona
