#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The surface of a deposit, which is `top` wherever that lies above `ground`. Beside the deposit
/// it goes on beneath the ground, and then dives. So where it is interpolated, it meets finer
/// ground in a clean line.
[[nodiscard]] Field continued_under(const Job& job, const Field& top, const Field& ground);

} // namespace cratona
