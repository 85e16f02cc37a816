#pragma once

#include "api/viewing.hpp"
#include "grid/points.hpp"

#include <QImage>

namespace cratona::gui {

/// Fills in the places of `places.count` pixels of a row. On a planet, zero marks one with no
/// ground.
using PixelPlaces = std::function<void(int row, int column, Points& places)>;

/// Metres between lines that suit the surface's range.
[[nodiscard]] double contour_interval(const Surface& surface);
/// That interval in words.
[[nodiscard]] QString contour_note(const Surface& surface);
[[nodiscard]] QRgb contour_colour(const Surface& surface);

/// Draws a part of a transparent sheet of contour lines, a pixel wide at any zoom. Every fifth is
/// heavier, and they fade where they crowd. `places` is asked for a pixel beyond the part, too.
void draw_contours(const Surface& surface, double interval, const PixelPlaces& places, QRect part,
                   QImage& sheet);

} // namespace cratona::gui
