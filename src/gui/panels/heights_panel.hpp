#pragma once

#include "gui/model/preview.hpp"

#include <QWidget>

namespace cratona::gui {

/// The histogram with its bands, and the choice of palette.
[[nodiscard]] QWidget* make_heights_panel(Editor& editor, const Preview& preview);

} // namespace cratona::gui
