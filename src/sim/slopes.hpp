#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The rise over the run at each sample, by central differences. The result is not finished.
[[nodiscard]] Field slopes_of(const Job& job, const Field& heights);

/// The root mean square of the ground's slope, from a fixed selection of rows.
[[nodiscard]] double typical_slope(const Field& heights);

} // namespace cratona
