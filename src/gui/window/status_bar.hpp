#pragma once

#include "gui/model/preview.hpp"

#include <QStatusBar>

class QLabel;

namespace cratona::gui {

/// The ground under the pointer, the terrain's measures, and the progress of work.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Preview& preview);

    void show_pointed(const QString& description);
    /// It stands after that, until it is set to nothing.
    void show_hint(const QString& hint);
    /// For a few seconds.
    void announce(const QString& message) { show_briefly(message, false); }
    /// The same, on a ground that draws the eye: why what was asked for is not done.
    void object(const QString& reason) { show_briefly(reason, true); }
    /// Shows the worker's progress with a Cancel button whenever it is busy.
    void watch(Worker& worker, const QString& activity);

private:
    void show_briefly(const QString& message, bool is_an_objection);
    void highlight(bool is_on);

    QLabel* pointed_;
    QLabel* measures_;
    QString hint_;
    QString description_;
};

} // namespace cratona::gui
