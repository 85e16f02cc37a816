// What the monkey does with menus, controls and dialogs.
#include "gui/export/export_dialog.hpp"
#include "gui/views/view.hpp"
#include "monkey.hpp"
#include "window_test.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

#include <map>

namespace cratona::test {
namespace {

/// The gallery draws every preset, and a theme polishes every widget.
bool is_too_slow(const QAction& command) {
    return QStringList{"gallery", "system", "light", "dark"}.contains(command.objectName());
}

/// A control is whatever takes the keyboard. Views have steps of their own.
QList<QWidget*> controls_in(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window ||
               widget->focusPolicy() == Qt::NoFocus ||
               qobject_cast<const gui::View*>(widget) != nullptr;
    });
    return controls;
}

} // namespace

void Monkey::use_a_menu() {
    // The first and the last hold files, Quit and About.
    const QList<QAction*> menus = window_.menuBar()->actions();
    choose_from(*menus[1 + below(menus.size() - 2)]->menu());
}

void Monkey::undo_or_redo() {
    for (int count = below(3); count >= 0; --count) run(action(one_in(3) ? "redo" : "undo"));
}

/// On any tab, so materials and scatters come as often as land.
void Monkey::add_a_layer() {
    work(*window_.findChild<QWidget*>("layer_kinds"));
    work(*window_.findChild<QWidget*>("add_layer_button"));
}

void Monkey::add_a_term() {
    // The mask of a material or a scatter is not folded away.
    if (auto* fold = window_.findChild<QAbstractButton*>("blend_fold")) fold->setChecked(true);
    if (auto* button = window_.findChild<QWidget*>("add_term")) work(*button);
}

void Monkey::work_a_control() {
    work_a_control_in(window_);
}

/// Mostly it draws a class first, or the many buttons would crowd out the one curve.
void Monkey::work_a_control_in(QWidget& window) {
    const QList<QWidget*> controls = controls_in(window);
    if (controls.isEmpty()) return;
    if (one_in(3)) return work(*any_of(controls));
    std::map<std::string, QList<QWidget*>> classes;
    for (QWidget* control : controls) classes[control->metaObject()->className()] << control;
    work(*any_of(std::next(classes.begin(), below(std::ssize(classes)))->second));
}

void Monkey::work(QWidget& control) {
    note(control.objectName().isEmpty() ? control.metaObject()->className() : control.objectName());
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) return click(*button);
    if (auto* field = qobject_cast<QLineEdit*>(&control)) return type_into(*field);
    if (auto* box = qobject_cast<QComboBox*>(&control)) return choose_in(*box);
    if (auto* list = qobject_cast<QAbstractItemView*>(&control)) return click_a_row(*list);
    if (!one_in(4)) {
        drag_on(control, any_point_of(control));
        return;
    }
    QTest::keyClick(&control, any_of(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                                Qt::Key_Down, Qt::Key_End, Qt::Key_Delete}));
}

void Monkey::choose_from(QMenu& menu) {
    if (!menu.isVisible()) emit menu.aboutToShow();
    QList<QAction*> items = menu.actions();
    items.removeIf([](const QAction* item) { return item->isSeparator() || !item->isVisible(); });
    menu.close();
    if (!items.isEmpty()) run(*any_of(items));
}

/// Its key can be pressed even while it is disabled.
void Monkey::run(QAction& command) {
    if (is_too_slow(command)) return;
    note(command.objectName().isEmpty() ? command.iconText() : command.objectName());
    if (!command.shortcut().isEmpty() && one_in(3))
        return QTest::keySequence(&window_, command.shortcut());
    if (!command.isEnabled()) return;
    command.menu() != nullptr ? choose_from(*command.menu()) : command.trigger();
}

/// A button would show its own menu in an event loop.
void Monkey::click(QAbstractButton& button) {
    const QAction* command = button.actions().value(0);
    if (command != nullptr && is_too_slow(*command)) return;
    auto* menu = command != nullptr ? command->menu() : nullptr;
    if (const auto* tool = qobject_cast<QToolButton*>(&button); tool != nullptr && menu == nullptr)
        menu = tool->menu();
    if (const auto* push = qobject_cast<QPushButton*>(&button)) menu = push->menu();
    menu != nullptr ? choose_from(*menu) : button.click();
}

/// A drag of a row would run an event loop too.
void Monkey::click_a_row(QAbstractItemView& list) {
    const auto modifier = any_of(std::array{Qt::NoModifier, Qt::NoModifier, Qt::ControlModifier});
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifier, any_point_of(*list.viewport()));
}

void Monkey::choose_in(QComboBox& box) {
    QTest::keyClick(&box, any_of(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
}

void Monkey::type_into(QLineEdit& field) {
    const QString text =
        any_of(std::array{"0", "1", "2", "17", "64", "0.3", "-5", "1e9", "auto", "9x33", "?"});
    note(text);
    send_text(field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    if (field.property("refused").toBool()) QTest::keyClick(&field, Qt::Key_Escape);
}

void Monkey::answer_what_opened() {
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        choose_from(*menu);
    } else if (QWidget* popup = QApplication::activePopupWidget()) {
        work_a_control_in(*popup);
    }
    while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    for (QDialog* dialog : window_.findChildren<QDialog*>()) {
        if (dialog->isVisible()) answer(*dialog);
    }
}

/// No file is read or written.
void Monkey::answer(QDialog& dialog) {
    if (auto* question = qobject_cast<QMessageBox*>(&dialog))
        return question->button(QMessageBox::Discard)->click();
    if (qobject_cast<QInputDialog*>(&dialog) != nullptr) return dialog.accept();
    if (qobject_cast<gui::ExportDialog*>(&dialog) != nullptr) {
        for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
            if (box->isVisible() && one_in(2)) choose_in(*box);
        }
    }
    dialog.reject();
}

} // namespace cratona::test
