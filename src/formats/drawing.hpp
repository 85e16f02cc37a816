#pragma once

#include "formats/raster.hpp"

#include <string_view>
#include <variant>

namespace cratona {

/// In pixels of the raster that it goes with, from its top left corner, and then the height of the
/// water or the shape there in metres.
using DrawnPoint = std::array<double, 3>;
using DrawnLine = std::vector<DrawnPoint>;

struct DrawnRiver {
    DrawnLine course;  ///< Downstream.
    double discharge;  ///< Cubic metres a second.
    double true_width; ///< In metres.
    double pixels_wide;
};

/// How a map repeats, along x and along y.
struct Repetition {
    std::array<double, 2> origin{};
    std::array<double, 2> period{}; ///< 0 where it does not.
};

/// What a drawn shape has left in the terrain.
struct DrawnFeature {
    std::string id;
    std::string_view kind;
    std::vector<std::pair<std::string_view, std::variant<double, std::string>>> properties;
    /// Its line or its outline, cut at the edges of a map that repeats. A point is a line of one.
    std::vector<DrawnLine> lines;
    /// If it is an area: its outline uncut, which ends where it began.
    DrawnLine ring;
    double pixels_wide = 0;
};

/// Rivers, lakes and coasts, and the shapes that have been drawn.
struct Drawing {
    std::vector<DrawnFeature> features;
    Repetition tiling; ///< Of flat land, in pixels.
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

[[nodiscard]] std::vector<DrawnShape> lakes_of(const Job& job, const Drawing& drawing);

/// The height of the water inside the outer ring of one of the drawing's lakes.
[[nodiscard]] double level_of_lake(const Drawing& drawing, const DrawnLine& shore);

} // namespace cratona
