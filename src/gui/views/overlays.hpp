// What is drawn over a view, and is in no export.
#pragma once

#include "gui/views/view.hpp"

namespace cratona::gui {

/// Of a shape's final line and the picked point, and of a stretch that is too steep.
inline constexpr QColor shape_colour(70, 215, 255);
inline constexpr QColor warning_colour(255, 60, 40);

void paint_outline(QPainter& painter, const View& view, const Outline& outline);
/// The stretches on which a road cannot keep its grade.
void paint_warnings(QPainter& painter, const View& view);

/// True from west to east at the view's centre. `note` follows the length.
void paint_scale_bar(QPainter& painter, const View& view, const QString& note = {});

/// A line of text where the scale bar would be, for a view that has no one scale.
void paint_note(QPainter& painter, const View& view, const QString& note);

/// The largest of 1, 2 or 5 times a power of ten that is no more than `most`.
[[nodiscard]] double round_step(double most);

/// A frame for the focus, and a cross where Enter acts.
void paint_keyboard_marks(QPainter& painter, const View& view);

} // namespace cratona::gui
