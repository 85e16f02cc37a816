#pragma once

#include "maps/map.hpp"

namespace cratona {

/// 1 on dry land whose slope, as a tangent, is less than `steepest`, and otherwise 0.
[[nodiscard]] Map walkable_under(const Job& job, const Surface& surface, float steepest);

} // namespace cratona
