#pragma once

#include <QWidget>

namespace cratona::gui {

/// The order in which the keyboard goes through a window: part by part, and in each as its layouts
/// list the controls. Qt's own is that in which they were made, and forms are made anew all along.
class KeyboardOrder {
public:
    void add_part(QWidget* part) { parts_ << part; }

    /// Call it before Tab moves the focus.
    void order_tabs() const;
    /// Puts the focus into the next part that shows, or the one before: on the land if it
    /// shows that, or else on its first control.
    void go_to_next_part(bool forwards) const;

private:
    QList<QWidget*> parts_;
};

} // namespace cratona::gui
