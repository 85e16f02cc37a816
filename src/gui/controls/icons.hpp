#pragma once

#include <QIcon>
#include <QPointF>

#include <vector>

namespace cratona::gui {

/// Polylines in a square from 0 to 16.
using IconLines = std::vector<QList<QPointF>>;

/// It is drawn in the text colour of whichever theme is in use.
[[nodiscard]] QIcon line_icon(const IconLines& lines);

/// A picture in the middle of a square of so many pixels, or a blank if it is null. It stays the
/// same when it is selected, where Qt would tint it.
[[nodiscard]] QIcon picture_icon(const QImage& picture, int side, double opacity = 1);

} // namespace cratona::gui
