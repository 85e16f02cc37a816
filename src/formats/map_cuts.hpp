// Brings lines and areas within the one copy of a repeating map that a file shows.
#pragma once

#include "formats/drawing.hpp"

namespace cratona {

/// The parts of a line that has no jump. A line of one point stays one.
[[nodiscard]] std::vector<DrawnLine> lines_within(const DrawnLine& line,
                                                  const Repetition& repetition);

/// The area inside rings that may cross themselves, as valid polygons whose outer rings run from
/// +x towards +y. New points take the height of the nearest part of the rings. Needs a GdalScope.
[[nodiscard]] std::vector<DrawnShape> polygons_within(const DrawnShape& rings,
                                                      const Repetition& repetition);

} // namespace cratona
