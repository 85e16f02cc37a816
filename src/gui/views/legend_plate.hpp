#pragma once

#include "api/viewing.hpp"

#include <QPainter>

namespace cratona::gui {

/// In the top right corner of the view. Nothing if the legend is empty.
void paint_legend(QPainter& painter, QRect view, const Map& map);

} // namespace cratona::gui
