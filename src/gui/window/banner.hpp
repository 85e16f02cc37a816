#pragma once

#include <QFrame>

#include <array>
#include <functional>

class QLabel;
class QToolButton;

namespace cratona::gui {

/// A message above the canvas. Unlike a dialog, it leaves the window free for mending its cause.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    void show_error(const QString& message);
    void show_notice(const QString& message);
    /// Keeps a message that is showing, with its buttons.
    void add_notice(const QString& message);
    /// Takes a notice away again, if it is showing.
    void withdraw(const QString& message);
    /// The message that is showing may no longer hold. The next one takes its place.
    void outdate() { is_outdated_ = true; }
    void hide_if_outdated();
    /// Adds a button to the message that is showing. There can be two.
    void offer(const QString& label, std::function<void()> action);

private:
    void show_message(const QString& message, bool is_error);

    QLabel* text_;
    std::array<QToolButton*, 2> offers_{};
    std::array<std::function<void()>, 2> offered_;
    bool is_outdated_ = false;
};

} // namespace cratona::gui
