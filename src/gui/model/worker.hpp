#pragma once

#include "base/job.hpp"

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace cratona::gui {

/// Runs tasks off the window's thread, one at a time. Only the latest matters: a new task cancels
/// the running one and replaces any that waits.
///
/// Declare it after the members that its tasks use, since its destructor waits for them.
class Worker : public QObject {
    Q_OBJECT
public:
    using Task = std::function<void(const Job&)>;

    Worker();
    ~Worker() override;

    void start(Task task);
    void cancel();

    /// From a task: runs `step` on the window's thread, unless the worker is gone by then.
    void deliver(std::function<void()> step);

    /// Cancelled only with the worker itself. For a short first step that should always finish.
    [[nodiscard]] Job lifetime() const { return lifetime_.silent(); }

    /// Until all that the latest task delivered has run.
    [[nodiscard]] bool busy() const { return busy_; }
    [[nodiscard]] double progress() const { return latest_.progress(); }

signals:
    void busy_changed(bool busy);
    /// Only for the latest task.
    void failed(const QString& message);
    void cancelled();

private:
    void serve(const std::stop_token& stop);
    void run(const Task& task, const Job& job, int number);
    void set_busy(bool busy);

    Job lifetime_;
    Job latest_;
    int latest_number_ = 0;
    bool busy_ = false;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::function<void()> waiting_;
    std::jthread thread_;
};

} // namespace cratona::gui
