#pragma once

#include "gui/model/preview.hpp"

#include <QFrame>

namespace cratona::gui {

/// Lies on the views while walkable ground is tinted, with the angle and the share of the land.
class WalkablePlate : public QFrame {
    Q_OBJECT
public:
    explicit WalkablePlate(Preview& preview);

    /// Switches the tint and the plate.
    [[nodiscard]] QAction* action() const { return action_; }

private:
    QAction* action_;
};

} // namespace cratona::gui
