#include "gui/controls/buttons.hpp"

#include "gui/controls/form.hpp"
#include "gui/controls/obstacles.hpp"

#include <QBoxLayout>
#include <QMenu>

namespace cratona::gui {

void explain(QAction& action, const QString& help) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    const QString reason = obstacle_to(action);
    action.setToolTip((keys.isEmpty() ? help : QString("%1 (%2)").arg(help, keys)) +
                      (reason.isEmpty() ? QString() : '\n' + reason));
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
    QHBoxLayout* layout = make_line(0);
    for (QAction* action : actions) {
        QToolButton* button = make_button(action);
        button->setProperty("follows", action != actions.first());
        button->setProperty("followed", action != actions.last());
        layout->addWidget(button);
    }
    return layout->parentWidget();
}

void pop_up_under(const QWidget& button, QMenu& menu) {
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace cratona::gui
