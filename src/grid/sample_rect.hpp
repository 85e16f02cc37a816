// The samples near a place, for work that touches only a part of the world.
#pragma once

#include "grid/direction.hpp"
#include "grid/grid.hpp"

#include <vector>

namespace cratona {

/// The ground within `radius` metres of a place.
struct Disc {
    Direction centre;
    double radius;
};

/// A rectangle of samples on one face. `right` and `bottom` lie just beyond it.
struct SampleRect {
    int face = 0;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    /// Where the grid wraps: how far the disc was moved to reach these samples.
    Direction shift{};

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
};

/// Rectangles that cover the disc and `margin` more samples around it.
[[nodiscard]] std::vector<SampleRect> rects_of(const Grid& grid, const Disc& disc, int margin = 0);

/// One for each whole face.
[[nodiscard]] std::vector<SampleRect> faces_of(const Grid& grid);

} // namespace cratona
