#pragma once

#include "grid/cube.hpp"
#include "grid/points.hpp"

#include <functional>
#include <optional>

namespace cratona {

/// A flat picture of a planet: a function from pixel to direction.
struct Layout {
    Size size;
    /// Fills in `directions.count` pixels of a row from `column` on. The zero vector marks a pixel
    /// that is not on the planet.
    std::function<void(int row, int column, Points& directions)> directions;
    bool is_equirect = false;
};

/// The size of the equirectangular map that is `width` wide.
constexpr Size equirect_size(int width) {
    return {width, (width + 1) / 2};
}

/// Cells along a face of the planet whose map is `width` wide.
constexpr int face_size_for(int width) {
    return (width + 3) / 4;
}

/// North at the top, longitude 0 in the middle, samples at pixel centres.
[[nodiscard]] Layout equirect_layout(int width);
/// One face of an ordinary (not equi-angular) cube map.
[[nodiscard]] Layout face_layout(int face, int face_size);
/// The six faces in a 4x3 horizontal cross.
[[nodiscard]] Layout cross_layout(int face_size);

/// The planet as seen from far away, north up.
struct GlobeCamera {
    LatLon facing{};
    double centre_x = 0; ///< In pixels.
    double centre_y = 0;
    double radius = 1;
};
[[nodiscard]] Layout globe_layout(Size size, const GlobeCamera& camera);
/// The ground at a point of the globe's disc, given in radii from its centre. None beside the disc.
[[nodiscard]] std::optional<Direction> globe_direction(LatLon facing, double right, double up);

} // namespace cratona
