#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The mean curvature at each sample, in 1/m and positive where the ground is convex: 1 / r on top
/// of a ball of radius r. It is that of the heights alone, without a planet's own, and takes the
/// slopes as small. The ghosts are filled.
[[nodiscard]] Field curvature_of(const Job& job, const Field& heights);

} // namespace cratona
