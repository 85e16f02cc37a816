#pragma once

#include "gui/model/preview.hpp"
#include "gui/tools/brush_box.hpp"

#include <QStatusBar>

class QLabel;

namespace cratona::gui {

/// The ground under the pointer, the terrain's measures, and the progress of work.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Preview& preview);

    void show_pointed(const QString& description);
    /// It stands before that, until it is set to nothing.
    void show_hint(const QString& hint);
    /// While a brush is chosen and the pointer is off the ground, tells how brushes are used.
    void explain_brushes(const BrushBox& brushes);
    /// For a few seconds.
    void announce(const QString& message) { showMessage(message, 6000); }
    /// Shows the worker's progress with a Cancel button whenever it is busy.
    void watch(Worker& worker, const QString& activity);

private:
    QLabel* pointed_;
    QString hint_;
    QString tool_hint_;
    QString map_hint_;
};

} // namespace cratona::gui
