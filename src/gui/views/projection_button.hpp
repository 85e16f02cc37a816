#pragma once

#include "api/viewing.hpp"

#include <QToolButton>

class QLabel;

namespace cratona::gui {

class LayoutForm;

/// Drops down the projection, the central meridian and the graticule of a planet's map.
class ProjectionButton : public QToolButton {
    Q_OBJECT
public:
    ProjectionButton();

    /// The last one that PROJ could use.
    [[nodiscard]] const LayoutChoice& choice() const { return choice_; }

signals:
    void chosen();

private:
    void take_choice();

    LayoutForm* form_;
    QLabel* problem_;
    LayoutChoice choice_;
};

} // namespace cratona::gui
