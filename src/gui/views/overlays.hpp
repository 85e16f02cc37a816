// What is drawn over a view, and is in no export.
#pragma once

#include "gui/views/view.hpp"

namespace cratona::gui {

void paint_outline(QPainter& painter, const View& view, const Outline& outline);

/// True from west to east at the view's centre. `note` follows the length.
void paint_scale_bar(QPainter& painter, const View& view, const QString& note = {});

/// The largest of 1, 2 or 5 times a power of ten that is no more than `most`.
[[nodiscard]] double round_step(double most);

/// A frame for the focus, and a cross where Enter acts.
void paint_keyboard_marks(QPainter& painter, const View& view);

} // namespace cratona::gui
