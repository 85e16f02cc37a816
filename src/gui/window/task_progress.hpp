#pragma once

#include "gui/model/worker.hpp"

#include <QWidget>

namespace cratona::gui {

/// A worker's progress for the status bar. It appears only if the work lasts.
class TaskProgress : public QWidget {
    Q_OBJECT
public:
    TaskProgress(const Worker& worker, const QString& activity);

    void add_cancel_button(Worker& worker);
};

} // namespace cratona::gui
