#pragma once

#include "grid/field.hpp"

namespace cratona {

/// Moves ground downhill wherever it stands steeper than `talus`, a rise over a run. The volume
/// stays the same. Each pass carries the ground about one cell further.
void slump(const Job& job, Field& heights, double talus, int passes);

/// Slumps from coarse to fine, so that ground travels about `reach` metres in the same time at any
/// size.
[[nodiscard]] Field slumped(const Job& job, const Field& heights, double talus, double reach);

} // namespace cratona
