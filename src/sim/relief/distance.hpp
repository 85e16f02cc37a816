#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The metres along the ground from each sample to the nearest one where `sources` is above 0,
/// across the edges of faces and tiles, and at most `farthest`. The result is not finished.
[[nodiscard]] Field distances_to(const Job& job, const Field& sources, double farthest);

} // namespace cratona
