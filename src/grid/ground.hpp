// Places and distances on the ground, alike for flat land and planets.
#pragma once

#include "grid/points.hpp"

namespace cratona {

/// A position in the sense of `Points`: on a planet, the one on the sphere in that direction.
[[nodiscard]] Direction on_the_ground(const Grid& grid, const Direction& place);

/// Metres along the ground.
[[nodiscard]] double ground_distance(const Grid& grid, const Direction& from, const Direction& to);

/// Where one arrives after going straight ahead. `heading` is level and has unit length.
[[nodiscard]] Direction travelled(const Grid& grid, const Direction& from, const Direction& heading,
                                  double metres);

/// Where a place ends up if the ground is dragged from one place to another: a planet turns.
[[nodiscard]] Direction carried_along(const Grid& grid, const Direction& place,
                                      const Direction& from, const Direction& to);

/// Unit vectors at a place. At a pole, they are those of the meridian 0.
struct Bearings {
    Direction east;
    Direction south;
    Direction up;
};
[[nodiscard]] Bearings bearings_at(const Grid& grid, const Direction& place);

/// The same axes, turned clockwise as seen from above.
[[nodiscard]] Bearings turned(const Bearings& axes, double degrees);

/// Brings points to the copy of a tiling world that lies around a place.
void bring_near(const Grid& grid, const Direction& centre, Points& points);

/// The unit vector with this number, of `count` that cover a sphere evenly.
[[nodiscard]] Direction spiral_direction(int number, int count);

/// Measures positions along an axis, in floats, for loops that are to be vectorised.
class Ruler {
public:
    /// The measure is 0 at `origin`, and 1 at `unit` metres along the unit vector `axis`.
    Ruler(const Direction& origin, const Direction& axis, double unit = 1)
        : x_(static_cast<float>(axis[0] / unit)),
          y_(static_cast<float>(axis[1] / unit)),
          z_(static_cast<float>(axis[2] / unit)),
          start_(static_cast<float>(dot(origin, axis) / unit)) {}

    [[nodiscard]] float operator()(const Points& points, int i) const {
        return points.x[i] * x_ + points.y[i] * y_ + points.z[i] * z_ - start_;
    }

private:
    float x_;
    float y_;
    float z_;
    float start_;
};

} // namespace cratona
