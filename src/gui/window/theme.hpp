#pragma once

#include <QMenu>

namespace cratona::gui {

/// Styles the application with the theme that was chosen last, and returns the menu that changes
/// it.
[[nodiscard]] QMenu* install_themes(QWidget* parent);

} // namespace cratona::gui
