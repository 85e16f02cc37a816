#include "gui/controls/buttons.hpp"

#include <QBoxLayout>

namespace cratona::gui {

void explain(QAction& action, const QString& help) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(keys.isEmpty() ? help : QString("%1 (%2)").arg(help, keys));
}

QAction* make_action(QObject* parent, const char* name, const QString& text, const QString& keys,
                     const QString& help) {
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setShortcut(keys);
    explain(*action, help);
    return action;
}

QToolButton* make_button(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setObjectName(action->objectName() + "_button");
    button->setAccessibleName(action->text().remove('&'));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* make_plain_button(const QString& name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAccessibleName(text.size() > 1 ? text : help);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* make_segments(const QList<QAction*>& actions) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = make_button(action);
        button->setProperty("follows", action != actions.first());
        button->setProperty("followed", action != actions.last());
        layout->addWidget(button);
    }
    return row;
}

} // namespace cratona::gui
