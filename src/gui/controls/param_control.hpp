#pragma once

#include "gui/model/editor.hpp"

#include <QWidget>

namespace cratona::gui {

/// The control that suits a parameter's kind. It edits the document and follows it, so it must not
/// outlive its layer. Its main widget has the address as its name.
[[nodiscard]] QWidget* make_control(Editor& editor, const std::string& address);

/// A button that shows a parameter's colour, and opens a dialog to choose another.
[[nodiscard]] QWidget* make_swatch(Editor& editor, const std::string& address);

} // namespace cratona::gui
