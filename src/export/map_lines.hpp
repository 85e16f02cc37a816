// Lines on the ground as the pixels of a map, which its edges and cuts may break.
#pragma once

#include "formats/drawing.hpp"
#include "grid/layout.hpp"

namespace cratona {

/// In pixels. Flat land repeats only if it tiles, and a planet's map must be equirectangular.
[[nodiscard]] Repetition repetition_of(const Grid& grid);
[[nodiscard]] Repetition repetition_of(const Layout& layout);

/// Cuts a line where it jumps from one edge of the map to the other.
[[nodiscard]] std::vector<DrawnLine> cut_at_edges(const DrawnLine& line,
                                                  const Repetition& repetition);

/// The parts of a line that a planet's map shows, each between two of its edges or cuts.
[[nodiscard]] std::vector<DrawnLine> projected_lines(const std::vector<Direction>& course,
                                                     const std::vector<double>& heights,
                                                     const Layout& layout);

} // namespace cratona
