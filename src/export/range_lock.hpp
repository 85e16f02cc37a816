// A target keeps the heights of its black and white, so that its engine needs no new numbers.
#pragma once

#include "grid/grid.hpp"

#include <string>

namespace cratona {

/// Of a range's span: half a 16-bit level, by which land may pass it and still count as within.
inline constexpr double rounding_share = 0.5 / 65535;

/// No engine takes a scale of 0.
[[nodiscard]] Range with_a_span(Range range);

/// The same range if the land lies within it. Otherwise it has room to spare where it is outgrown.
[[nodiscard]] Range widened(Range locked, Range land);

/// The lines in which the new instructions differ from the earlier ones, in one line.
[[nodiscard]] std::string changed_settings(const std::string& earlier,
                                           const std::string& instructions);

[[nodiscard]] std::string widening_note(const std::string& target, Range range,
                                        const std::string& changes);

} // namespace cratona
