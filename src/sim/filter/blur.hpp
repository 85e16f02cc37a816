#pragma once

#include "grid/field.hpp"

namespace cratona {

/// In radii: ground that lies further off adds next to nothing to a blur.
inline constexpr double blur_reach = 4;

/// Nearly a Gaussian blur with a deviation of `radius` metres, across the edges of faces and
/// tiles. It takes about the same time for any radius. Both fields are finished.
[[nodiscard]] Field blurred(const Job& job, const Field& field, double radius);
/// The same in one field's less memory.
[[nodiscard]] Field blurred(const Job& job, Field&& field, double radius);

/// As `blurred`, for a blur that is the whole job and so reports its progress.
[[nodiscard]] Field blurred_with_progress(const Job& job, const Field& field, double radius);

} // namespace cratona
