// From the lines of a file, once they lie in a world, to the few points of a shape.
#pragma once

#include "base/job.hpp"
#include "grid/direction.hpp"
#include "grid/grid.hpp"

#include <vector>

namespace cratona {

struct LinePoint {
    Direction place;
    /// Whether it lies where a map cuts the world open: at the date line, a pole or a tile's
    /// border.
    bool is_on_a_cut = false;
    double height = NAN; ///< If the file gives one.
};

struct PlacedLine {
    std::vector<LinePoint> points;
    bool is_closed = false;
};

/// Joins the parts of one shape where a map has cut them apart. Ends meet if they lie within
/// `slack` metres. On land that tiles, the result runs on beyond the border.
[[nodiscard]] std::vector<PlacedLine> rejoined(const Job& job, const Grid& grid,
                                               std::vector<PlacedLine> lines, double slack);

/// Leaves out the points of a dense line that move it by less than `tolerance` metres, or by less
/// than a small share of its size. It gives up once it has kept more than `most`.
[[nodiscard]] std::vector<Direction> thinned_out(const Job& job, const PlacedLine& line,
                                                 double tolerance, std::size_t most);

/// The same for a crest with heights, with as many points before its highest as after it.
[[nodiscard]] std::vector<Direction> thinned_about_summit(const Job& job, const PlacedLine& crest,
                                                          double tolerance, std::size_t most);

} // namespace cratona
