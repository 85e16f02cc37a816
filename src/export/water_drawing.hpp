#pragma once

#include "export/layout_choice.hpp"
#include "formats/drawing.hpp"
#include "maps/surface.hpp"

namespace cratona {

/// The parts of a line that a planet's map shows, each between two of its edges or cuts.
[[nodiscard]] std::vector<DrawnLine> projected_lines(const std::vector<Direction>& course,
                                                     const std::vector<double>& heights,
                                                     const Layout& layout);

/// A surface's waters, on its own samples or on a map of a planet.
[[nodiscard]] Drawing water_drawing(const Job& job, const Surface& surface,
                                    const OptionalLayout& layout);

} // namespace cratona
