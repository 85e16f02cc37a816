#pragma once

#include "grid/points.hpp"

namespace cratona {

/// Raises `cover` towards 1 along a short line, with soft edges. A line that is thinner than a
/// sample is fainter instead.
void draw_line(const GridPoints& grid_points, std::span<const Direction> course, double width,
               Field& cover);

} // namespace cratona
