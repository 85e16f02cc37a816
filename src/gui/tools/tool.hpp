#pragma once

#include "grid/ground.hpp"

#include <QObject>

#include <optional>

namespace cratona::gui {

/// The pointer or the pen on the ground.
struct Touch {
    Direction place;
    double pressure = 1;
    Qt::KeyboardModifiers modifiers;
};

/// A line on the ground.
struct Outline {
    std::vector<Direction> places;
    bool is_faint = false;
};

/// What the left button does on the ground, in every view alike. A drag gives way to any change of
/// the document, such as an undo, that its release would otherwise overwrite.
class Tool : public QObject {
    Q_OBJECT
public:
    /// False leaves the drag to the view.
    virtual bool press(const Touch& touch) = 0;
    virtual void drag(const Touch& touch) = 0;
    /// The drag may have ended already.
    virtual void release() = 0;
    /// Ends a drag as if it had never begun. There may be none.
    virtual void cancel() = 0;

    [[nodiscard]] virtual std::vector<Outline> outlines(std::optional<Direction> pointer) const = 0;

signals:
    void outlines_changed();
};

[[nodiscard]] Outline ring_around(const Grid& grid, const Disc& disc);

} // namespace cratona::gui
