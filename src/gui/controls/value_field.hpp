#pragma once

#include "gui/model/editor.hpp"

#include <QLineEdit>

namespace cratona::gui {

/// A value as text. What is typed takes effect on Enter or on leaving; Escape takes it back. Text
/// that is refused stays, marked, to be corrected.
class TypedField : public QLineEdit {
    Q_OBJECT

public:
    /// `take` returns false for text that it refuses.
    TypedField(std::function<QString()> show, std::function<bool(const QString&)> take);

    /// Applies any text that is still waiting. False if it is refused.
    bool commit();
    void show_value();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void mark_refused(bool refused);

    std::function<QString()> show_;
    std::function<bool(const QString&)> take_;
};

/// The field of a parameter. It follows the document, and has the address as its name.
class ValueField : public TypedField {
    Q_OBJECT

public:
    ValueField(Editor& editor, const std::string& address);
};

/// Commits every field in the window, as a command must before it reads the document: a shortcut
/// leaves the focus where it is. False if one is refused.
[[nodiscard]] bool commit_fields(QWidget& window);

/// Cuts a form off from the editor, whose document may no longer have its parameters, and deletes
/// it once the signal that is under way has ended.
void retire(Editor& editor, QWidget* form);

} // namespace cratona::gui
