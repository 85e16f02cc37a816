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

    /// From a task: a job that is cancelled only some seconds after the task is. For a first step
    /// that is usually short, and should finish however fast new tasks come.
    [[nodiscard]] Job lenient_job() const { return lenient_.silent(); }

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

    Job latest_;
    int latest_number_ = 0;
    bool busy_ = false;

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::function<void()> waiting_;
    int running_number_ = 0;
    Job lenient_;
    std::jthread thread_;
};

} // namespace cratona::gui
