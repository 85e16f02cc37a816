#pragma once

#include <deque>
#include <string>

namespace cratona {

/// The states that undo and redo move between. Each is a whole value, so going back to one gives
/// exactly what was there.
template <class State>
class History {
public:
    static constexpr std::size_t most_steps = 10'000;

    explicit History(State first) { steps_.push_back({std::move(first), {}}); }

    [[nodiscard]] const State& present() const { return steps_[present_].state; }

    /// Makes a step, unless the state is the present one. `label` names it for the user.
    void commit(State state, std::string label) {
        if (gesture_ == Gesture::has_a_step) {
            steps_.pop_back();
            --present_;
            gesture_ = Gesture::begun;
        }
        if (state == present()) return;
        steps_.erase(steps_.begin() + present_ + 1, steps_.end());
        if (steps_.size() > most_steps) steps_.pop_front();
        steps_.push_back({std::move(state), std::move(label)});
        present_ = steps_.size() - 1;
        if (gesture_ == Gesture::begun) gesture_ = Gesture::has_a_step;
    }

    /// All commits between these two make one step, or none if they end where they began.
    void begin_gesture() { gesture_ = Gesture::begun; }
    void end_gesture() { gesture_ = Gesture::none; }

    [[nodiscard]] bool is_in_a_gesture() const { return gesture_ != Gesture::none; }

    [[nodiscard]] bool can_undo() const { return present_ > 0; }
    [[nodiscard]] bool can_redo() const { return present_ + 1 < steps_.size(); }
    /// Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const {
        return can_undo() ? steps_[present_].label : "";
    }
    [[nodiscard]] std::string redo_label() const {
        return can_redo() ? steps_[present_ + 1].label : "";
    }

    void undo() {
        end_gesture();
        if (can_undo()) --present_;
    }
    void redo() {
        end_gesture();
        if (can_redo()) ++present_;
    }

    /// Changes every state, past and future, without making a step.
    template <class Change>
    void amend_all(const Change& change) {
        for (Step& step : steps_) change(step.state);
    }

private:
    struct Step {
        State state;
        std::string label;
    };
    enum class Gesture { none, begun, has_a_step };

    std::deque<Step> steps_;
    std::size_t present_ = 0;
    Gesture gesture_ = Gesture::none;
};

} // namespace cratona
