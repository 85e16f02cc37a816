#include "lockstep.hpp"

#include "gui/views/view.hpp"
#include "window_test.hpp"

#include <QApplication>
#include <QTimer>

namespace cratona::test {
namespace {

/// A queued call may queue another, and a request for layout climbs one parent at a time.
constexpr int passes_to_come_to_rest = 4;

/// What other workers deliver waits meanwhile, or the quicker one would come first.
void finish_alone(gui::Worker& worker) {
    const QDeadlineTimer deadline(patience_milliseconds);
    while (worker.busy()) {
        if (deadline.hasExpired()) throw std::runtime_error("A worker does not finish.");
        std::this_thread::sleep_for(std::chrono::microseconds(500));
        QApplication::sendPostedEvents(&worker, QEvent::MetaCall);
    }
}

} // namespace

Lockstep::Lockstep(gui::MainWindow& window) : window_(window) {
    for (gui::View* view : window_.findChildren<gui::View*>()) view->installEventFilter(this);
    bring_up(window_);
    stall_.emplace(window_.preview());
}

void Lockstep::catch_up() {
    for (int pass = 0; pass < passes_to_come_to_rest; ++pass) {
        finish_workers();
        for (const auto type : {QEvent::MetaCall, QEvent::DeferredDelete, QEvent::LayoutRequest})
            QApplication::sendPostedEvents(nullptr, type);
    }
    finish_workers();
}

void Lockstep::paint() {
    catch_up();
    QApplication::sendPostedEvents();
    finish_workers();
}

void Lockstep::let_picture_come() {
    stall_.reset();
    finish_alone(window_.preview().worker());
    stall_.emplace(window_.preview());
}

void Lockstep::let_time_pass() {
    for (QTimer* timer : window_.findChildren<QTimer*>()) {
        QTimerEvent event(timer->timerId());
        if (timer->isActive()) QApplication::sendEvent(timer, &event);
    }
}

void Lockstep::finish_workers() {
    for (gui::Worker* worker : window_.findChildren<gui::Worker*>()) finish_alone(*worker);
}

/// Qt tells a view that appears under the display's own pointer of that pointer.
bool Lockstep::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::Leave ||
           (event->type() == QEvent::MouseMove && event->spontaneous());
}

} // namespace cratona::test
