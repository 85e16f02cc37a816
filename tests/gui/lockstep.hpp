#pragma once

#include "gui/window/main_window.hpp"
#include "stalled_preview.hpp"

namespace cratona::test {

/// Takes the place of a window's event loop, so that all that happens in it has one order, however
/// loaded the machine is. The display is not heard, no timer runs out by itself, and the preview
/// is stalled until its picture is asked for. Whatever runs an event loop undoes that.
class Lockstep : public QObject {
public:
    /// Brings the window up.
    explicit Lockstep(gui::MainWindow& window);

    /// Lets every worker but the preview's finish, and the window take in what they found.
    void catch_up();
    /// The same, and the window is painted.
    void paint();
    /// Lets the preview render what it was last asked for.
    void let_picture_come();
    /// Runs each of the window's timers out, as a user does who hesitates.
    void let_time_pass();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void finish_workers();

    gui::MainWindow& window_;
    std::optional<StalledPreview> stall_;
};

} // namespace cratona::test
