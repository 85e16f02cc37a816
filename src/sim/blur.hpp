#pragma once

#include "grid/field.hpp"

namespace cratona {

/// Close to a Gaussian blur with a deviation of `radius` metres, across the edges of faces and
/// tiles. It takes about the same time for any radius. Both fields are finished.
[[nodiscard]] Field blurred(const Job& job, const Field& field, double radius);

/// The same where the blur is the whole job, and so moves its progress bar.
[[nodiscard]] Field blurred_with_progress(const Job& job, const Field& field, double radius);

} // namespace cratona
