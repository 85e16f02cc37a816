#pragma once

#include "grid/field.hpp"

namespace cratona {

/// Replaces the NaNs of a flat field, of which not all values are NaN, with ground that joins their
/// surroundings smoothly and stays within their range.
/// Returns a field that is 1 where they were, or null if there were none.
FieldPtr fill_voids(const Job& job, Field& field);

} // namespace cratona
