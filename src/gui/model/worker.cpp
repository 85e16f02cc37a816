#include "gui/model/worker.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"

#include <QTimer>

#include <utility>

namespace cratona::gui {
namespace {

constexpr int lenience_milliseconds = 3000;

} // namespace

Worker::Worker() : thread_([this](const std::stop_token& stop) { serve(stop); }) {}

Worker::~Worker() {
    const std::lock_guard lock(mutex_);
    waiting_ = nullptr;
    lenient_.cancel();
    latest_.cancel();
}

void Worker::start(Task task) {
    cancel();
    latest_ = Job();
    {
        const std::lock_guard lock(mutex_);
        waiting_ = [this, task = std::move(task), job = latest_, number = ++latest_number_] {
            run(task, job, number);
        };
    }
    wake_.notify_one();
    set_busy(true);
}

void Worker::cancel() {
    latest_.cancel();
    if (!busy_) return;
    QTimer::singleShot(lenience_milliseconds, this, [this, number = latest_number_] {
        const std::lock_guard lock(mutex_);
        if (running_number_ <= number) lenient_.cancel();
    });
}

void Worker::deliver(std::function<void()> step) {
    QMetaObject::invokeMethod(this, std::move(step), Qt::QueuedConnection);
}

void Worker::serve(const std::stop_token& stop) {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, stop, [this] { return waiting_ != nullptr; });
        if (stop.stop_requested()) return;
        const auto next = std::exchange(waiting_, nullptr);
        running_number_ = latest_number_;
        lenient_ = Job();
        lock.unlock();
        next();
    }
}

void Worker::run(const Task& task, const Job& job, int number) {
    bool was_cancelled = false;
    QString failure;
    try {
        task(job);
    } catch (const Cancelled&) {
        was_cancelled = true;
    } catch (const std::exception& error) {
        failure = to_qt(describe(error));
    }
    deliver([=, this] {
        if (number != latest_number_) return;
        set_busy(false);
        if (was_cancelled) emit cancelled();
        if (!failure.isEmpty()) emit failed(failure);
    });
}

void Worker::set_busy(bool busy) {
    if (std::exchange(busy_, busy) != busy) emit busy_changed(busy);
}

} // namespace cratona::gui
