#pragma once

#include <QIcon>
#include <QPointF>

#include <vector>

namespace cratona::gui {

/// Polylines in a square from 0 to 16.
using IconLines = std::vector<QList<QPointF>>;

/// It is drawn in the text colour of whichever theme is in use.
[[nodiscard]] QIcon line_icon(const IconLines& lines);

} // namespace cratona::gui
