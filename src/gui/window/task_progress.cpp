#include "gui/window/task_progress.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace cratona::gui {

using namespace std::chrono_literals;

TaskProgress::TaskProgress(const Worker& worker, const QString& activity) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(activity);
    bar->setTextVisible(false);
    bar->setFixedSize(140, 6);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 4, 0);
    layout->addWidget(new QLabel(activity));
    layout->addWidget(bar);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [=, this, &worker] {
        timer->setInterval(50ms);
        bar->setValue(static_cast<int>(worker.progress() * bar->maximum()));
        show();
    });
    connect(&worker, &Worker::busy_changed, this, [=, this](bool busy) {
        hide();
        busy ? timer->start(250ms) : timer->stop();
    });
}

void TaskProgress::add_cancel_button(Worker& worker) {
    auto* cancel = new QToolButton;
    cancel->setObjectName(worker.objectName() + "_cancel");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Stops this work"));
    connect(cancel, &QToolButton::clicked, &worker, &Worker::cancel);
    layout()->addWidget(cancel);
}

} // namespace cratona::gui
