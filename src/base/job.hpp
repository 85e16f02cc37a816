#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace cratona {

class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "Cancelled."; }
};

/// A handle on one piece of work, for progress and cancelling from any thread. Copies share both.
class Job {
public:
    /// Safe in a signal handler.
    void cancel() const { state_->cancelled = true; }
    [[nodiscard]] bool cancelled() const { return state_->cancelled; }
    void throw_if_cancelled() const {
        if (cancelled()) throw Cancelled();
    }

    /// A handle whose progress from 0 to 1 covers the given stretch of this one's.
    [[nodiscard]] Job part(double from, double to) const {
        Job part = *this;
        part.start_ = start_ + from * length_;
        part.length_ = (to - from) * length_;
        return part;
    }
    /// For side work that can be cancelled but should not move the bar.
    [[nodiscard]] Job silent() const { return part(0, 0); }

    void report(double share_done) const {
        const double reached = start_ + share_done * length_;
        double shown = state_->progress;
        while (reached > shown && !state_->progress.compare_exchange_weak(shown, reached)) {
        }
    }
    /// Of the whole job, from 0 to 1. It never falls.
    [[nodiscard]] double progress() const { return state_->progress; }

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<double> progress = 0;
    };
    std::shared_ptr<State> state_ = std::make_shared<State>();
    double start_ = 0;
    double length_ = 1;
};

} // namespace cratona
