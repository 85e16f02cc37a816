#pragma once

#include <QAction>
#include <QToolButton>

namespace cratona::gui {

/// Gives an action a tool tip that ends in its shortcut.
void explain(QAction& action, const QString& help);

[[nodiscard]] QAction* make_action(QObject* parent, const char* name, const QString& text,
                                   const QString& keys, const QString& help);

/// A button that shows the action's text, and is named after the action with `_button` added.
[[nodiscard]] QToolButton* make_button(QAction* action);

/// A button with no action, whose name for a screen reader is its text or else its help.
[[nodiscard]] QToolButton* make_plain_button(const QString& name, const QString& text,
                                             const QString& help);

/// The buttons of actions, joined in a row.
[[nodiscard]] QWidget* make_segments(const QList<QAction*>& actions);

void pop_up_under(const QWidget& button, QMenu& menu);

} // namespace cratona::gui
