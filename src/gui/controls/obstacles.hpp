// Why a command cannot be used. Its tool tip says so, and so does pressing its keys.
#pragma once

#include "gui/model/preview.hpp"

#include <QAction>

namespace cratona::gui {

struct Obstacle {
    bool holds;
    QString reason; ///< A sentence or two, which tell the way round it too.
};
using Obstacles = std::vector<Obstacle>;

/// Holds while the canvas is cleared.
[[nodiscard]] Obstacle no_land(const Editor& editor);
/// Holds then too, and also while the land cannot be shown.
[[nodiscard]] Obstacle no_picture(const Preview& preview);
/// Holds where no region can be cut.
[[nodiscard]] Obstacle no_room_for_a_region(const Editor& editor);

/// Disables the action for the first that holds, or else enables it.
void enable_unless(QAction& action, const Obstacles& obstacles);
/// The reason for which it is disabled. Empty if there is none.
[[nodiscard]] QString obstacle_to(const QAction& action);

/// From now on, `tell` gets the reason whenever the keys of one of the window's actions are pressed
/// while it is disabled.
void explain_idle_keys(QWidget& window, const std::function<void(const QString&)>& tell);

} // namespace cratona::gui
