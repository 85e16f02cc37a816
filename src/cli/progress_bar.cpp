#include "cli/progress_bar.hpp"

#include "base/system.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>

namespace cratona::cli {
namespace {

using namespace std::chrono_literals;

constexpr int bar_width = 40;

void paint_until_stopped(const std::stop_token& stop, const Job& job) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    const auto stopped_within = [&](std::chrono::milliseconds time) {
        return sleeper.wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
    };
    if (stopped_within(400ms)) return;
    do {
        const double done = job.progress();
        const std::string bar(static_cast<std::size_t>(done * bar_width), '#');
        fmt::print(stderr, "\r[{:.<{}}] {:3.0f}%", bar, bar_width, done * 100);
    } while (!stopped_within(100ms));
    fmt::print(stderr, "\r{:{}}\r", "", bar_width + 7);
}

} // namespace

ProgressBar::ProgressBar(const Job& job) {
    if (is_terminal(stderr)) painter_ = std::jthread(paint_until_stopped, job);
}

} // namespace cratona::cli
