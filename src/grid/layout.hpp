#pragma once

#include "grid/cube.hpp"
#include "grid/georeference.hpp"
#include "grid/points.hpp"

#include <functional>
#include <optional>
#include <string>

namespace cratona {

/// A point of a picture, from 0 to 1 across it and down it.
struct Share {
    double x;
    double y;
};

/// A flat picture of a planet: a function from pixel to direction.
struct Layout {
    Size size;
    /// Fills in `directions.count` pixels of a row from `column` on. The zero vector marks a pixel
    /// that is not on the planet.
    std::function<void(int row, int column, Points& directions)> directions;
    /// For the layouts that are shown as maps: one point at a time, either way. None off the
    /// planet.
    std::function<std::optional<Direction>(Share)> direction_at;
    std::function<std::optional<Share>(const Direction&)> share_of;
    std::optional<Georeference> georeference;
    bool is_equirect = false;
    double graticule = 0; ///< Degrees between the lines on its pictures; 0 for none.
};

/// The size of the equirectangular map that is `width` wide.
constexpr Size equirect_size(int width) {
    return {width, (width + 1) / 2};
}

/// Cells along a face of the planet whose map is `width` wide.
constexpr int face_size_for(int width) {
    return (width + 3) / 4;
}

/// North at the top, `meridian` degrees east in the middle, samples at pixel centres.
[[nodiscard]] Layout equirect_layout(int width, double meridian = 0);
/// One face of an ordinary (not equi-angular) cube map.
[[nodiscard]] Layout face_layout(int face, int face_size);
/// The six faces in a 4x3 horizontal cross.
[[nodiscard]] Layout cross_layout(int face_size);
/// The six faces in two rows of three, each with `side` samples that include both its edges.
[[nodiscard]] Layout atlas_layout(int side);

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

/// Fills in `directions.count` unit directions from a costly function of the pixel's number. It
/// asks for a few, and draws curves between them that stay within `tolerance` radians.
void interpolate_directions(const std::function<std::optional<Direction>(double)>& direction_at,
                            double tolerance, Points& directions);

} // namespace cratona
