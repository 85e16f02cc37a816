#pragma once

#include "formats/raster.hpp"

#include <string_view>

namespace cratona {

/// In pixels of the raster that it goes with, from its top left corner, and then the height of the
/// water there in metres.
using DrawnPoint = std::array<double, 3>;
using DrawnLine = std::vector<DrawnPoint>;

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
    Raster lake_levels;              ///< Floats: the water's height in a lake, and NaN elsewhere.
    double least_lake = 0;           ///< In pixels. A smaller shape is only a speck of a shore.
    std::optional<double> sea_level; ///< Among the content's heights.
};

/// Rings, the outer one first.
using DrawnShape = std::vector<DrawnLine>;

/// The areas of a raster of floats that are at `level` or above. Shapes of under `least_area`
/// pixels are left out, and so are holes of under one pixel. Their points have the height `level`.
[[nodiscard]] std::vector<DrawnShape> shapes_above(const Job& job, const Raster& raster,
                                                   double level, double least_area = 1);

/// The parts of the shapes' rings that run neither along the edge of the raster nor along the
/// outline of a planet in it.
[[nodiscard]] std::vector<DrawnLine> inner_outlines(const Job& job,
                                                    const std::vector<DrawnShape>& shapes,
                                                    const Raster& raster);

/// The height of the water inside the outer ring of one of the drawing's lakes.
[[nodiscard]] double level_of_lake(const Drawing& drawing, const DrawnLine& shore);

} // namespace cratona
