#pragma once

#include "grid/field.hpp"

namespace cratona {

/// 1 where there is no data, and 0 elsewhere.
using VoidMask = BasicField<std::uint8_t>;

/// How many values of a flat field are NaN.
[[nodiscard]] std::size_t count_voids(const Field& field);

/// Replaces the NaNs of a flat field, of which not all values are NaN, with ground that joins their
/// surroundings smoothly and stays within their range. Returns where they were.
VoidMask fill_voids(const Job& job, Field& field);

} // namespace cratona
