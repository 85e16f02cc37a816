#pragma once

#include "formats/raster.hpp"

#include <string_view>

namespace cratona {

/// In pixels of the raster that it goes with, from its top left corner.
using DrawnLine = std::vector<std::array<double, 2>>;

struct DrawnRiver {
    DrawnLine course;  ///< Downstream.
    double discharge;  ///< Cubic metres a second.
    double true_width; ///< In metres.
    double pixels_wide;
};

/// Rivers, lakes and coasts.
struct Drawing {
    std::vector<DrawnRiver> rivers;
    Raster lakes;                    ///< Floats, which are above a half in a lake.
    double least_lake = 0;           ///< In pixels. A smaller shape is only a speck of a shore.
    std::optional<double> sea_level; ///< Among the content's heights.
};

/// Rings, the outer one first.
using DrawnShape = std::vector<DrawnLine>;

/// The areas of a raster of floats that are at `level` or above. Shapes of under `least_area`
/// pixels are left out, and so are holes of under one pixel.
[[nodiscard]] std::vector<DrawnShape> shapes_above(const Job& job, const Raster& raster,
                                                   double level, double least_area = 1);

/// The parts of the shapes' rings that do not run along the edge of the raster.
[[nodiscard]] std::vector<DrawnLine> inner_outlines(const std::vector<DrawnShape>& shapes,
                                                    Size size);

} // namespace cratona
