#pragma once

#include "gui/model/editor.hpp"

#include <QLineEdit>

namespace cratona::gui {

/// A parameter as text. What is typed takes effect on Enter or on leaving; Escape takes it back.
/// Text that is refused stays, marked, to be corrected.
class ValueField : public QLineEdit {
    Q_OBJECT
public:
    ValueField(Editor& editor, std::string address);

    /// Applies any text that is still waiting. False if it is refused.
    bool commit();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void show_value();
    void mark_refused(bool refused);

    Editor& editor_;
    std::string address_;
};

/// Commits every field in the window, as a command must before it reads the document: a shortcut
/// leaves the focus where it is. False if one is refused.
[[nodiscard]] bool commit_fields(QWidget& window);

} // namespace cratona::gui
