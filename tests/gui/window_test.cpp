#include "window_test.hpp"

#include "gui/views/view.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>
#include <QTreeWidget>

namespace cratona::test {
namespace {

void wait_for_workers(gui::MainWindow& window) {
    const auto idle = [&] {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return !window.preview().worker().busy() &&
               std::ranges::none_of(window.findChildren<gui::Worker*>(), &gui::Worker::busy);
    };
    ASSERT_TRUE(QTest::qWaitFor(idle, patience_milliseconds));
    // A dialog that the X server has yet to show may lose a click, or take the keyboard too late.
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr && dialog != QApplication::activeWindow()) activate(*dialog);
}

void click_item(QMenu& menu, QAction& item) {
    QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(&item).center());
}

} // namespace

void activate(QWidget& window) {
    window.activateWindow();
    // A dialog that has just closed may still have changes of focus on their way from the X server.
    // Until they are in, the window only seems active, and would lose its next shortcut.
    QApplication::sync();
    ASSERT_TRUE(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; },
                                patience_milliseconds));
}

void bring_up(gui::MainWindow& window) {
    window.resize(1280, 720);
    window.show();
    activate(window);
    wait_for_workers(window);
}

void send_move(QWidget& widget, QPoint point, Qt::MouseButtons held) {
    QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
    QApplication::sendEvent(&widget, &event);
}

void send_wheel(QWidget& widget, QPoint point, int notches) {
    QWheelEvent event(point, widget.mapToGlobal(point), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

void send_text(QLineEdit& field, const QString& text) {
    field.setFocus();
    field.selectAll();
    QTest::keyClick(&field, Qt::Key_Backspace);
    // Unlike keyClicks, this takes letters outside ASCII.
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(letter), {});
}

WindowTest::~WindowTest() {
    QSettings().clear();
}

void WindowTest::settle() {
    wait_for_workers(window);
}

void WindowTest::begin_click(const QString& name) {
    QWidget& widget = find(name);
    ASSERT_TRUE(widget.isVisible() && widget.isEnabled()) << name.toStdString();
    const bool is_box = qobject_cast<QCheckBox*>(&widget) != nullptr;
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      is_box ? QPoint(8, widget.height() / 2) : QPoint());
}

void WindowTest::click(const QString& name) {
    begin_click(name);
    settle();
}

void WindowTest::type(const QString& name, const QString& text) {
    begin_typing(name, text);
    settle();
}

void WindowTest::begin_typing(const QString& name, const QString& text) {
    auto& field = find<QLineEdit>(name);
    ASSERT_TRUE(field.isVisible() && field.isEnabled()) << name.toStdString();
    send_text(field, text);
    if (field.window() == &window) QTest::keyClick(&field, Qt::Key_Return);
}

void WindowTest::choose(const QString& name, const QString& item) {
    auto& box = find<QComboBox>(name);
    const int index = box.findText(item, Qt::MatchStartsWith);
    ASSERT_TRUE(box.isVisible() && index >= 0) << item.toStdString();
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(index, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate(window);
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void WindowTest::open(const fs::path& file) {
    window.open(QString::fromStdString(file));
    settle();
}

void WindowTest::drag(const QString& name, const std::vector<QPoint>& path,
                      Qt::MouseButton button) {
    QWidget& widget = find(name);
    QTest::mousePress(&widget, button, {}, path.front());
    for (const QPoint point : path) send_move(widget, point, button);
    QTest::mouseRelease(&widget, button, {}, path.back());
    settle();
}

void WindowTest::hover(const QString& name, QPoint point) {
    send_move(find(name), point, Qt::NoButton);
}

void WindowTest::scroll(const QString& name, QPoint point, int notches) {
    send_wheel(find(name), point, notches);
    settle();
}

void WindowTest::add_layer(const QString& type) {
    click("add_layer_button");
    click_item(find<QMenu>("add_layer"), find<QAction>("add_" + type));
    settle();
}

void WindowTest::add_term(const QString& by) {
    if (!find("add_term").isVisible()) click("blend_fold");
    click("add_term");
    click_item(find<QMenu>("term_offers"), find<QAction>("by_" + by));
    settle();
}

void WindowTest::click_layer(const QString& title, Qt::KeyboardModifiers modifiers, int x) {
    auto& list = find<QTreeWidget>("layers");
    const QRect row = list.visualItemRect(list.findItems(title, Qt::MatchRecursive).at(0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers,
                      {row.left() + x, row.center().y()});
    settle();
}

void WindowTest::rename_layer(const QString& title) {
    press(Qt::Key_F2, {});
    auto* name = find("layers").findChild<QLineEdit*>();
    ASSERT_NE(name, nullptr);
    QTest::keyClicks(name, title);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

std::vector<std::string> WindowTest::titles() {
    std::vector<std::string> shown;
    for (QTreeWidgetItemIterator item(&find<QTreeWidget>("layers")); *item != nullptr; ++item) {
        QString title = (*item)->text(0);
        for (const auto* group = (*item)->parent(); group != nullptr; group = group->parent())
            title.prepend("  ");
        shown.push_back(title.toStdString());
    }
    return shown;
}

void WindowTest::pick_file(const fs::path& file) {
    auto& dialog = find<QFileDialog>({});
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    // Until its field has the keyboard, a dialog keeps the file that it suggested.
    activate(dialog);
    name->setFocus();
    ASSERT_TRUE(QTest::qWaitFor([&] { return name->hasFocus(); }, patience_milliseconds));
    name->setText(QString::fromStdString(file));
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

void WindowTest::save_as(const std::string& name) {
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    pick_file(folder / name);
}

void WindowTest::sculpt() {
    click("ridge_button");
    const QPoint centre = find("map_view").rect().center();
    drag("map_view", {centre - QPoint(90, 40), centre, centre + QPoint(70, -60)});
}

void WindowTest::wait_until(const std::function<bool()>& holds) {
    ASSERT_TRUE(QTest::qWaitFor(holds, patience_milliseconds));
    settle();
}

void WindowTest::wait_for_autosave() {
    const QString copies =
        QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    const auto is_current = [&](const QFileInfo& copy) {
        return document_of(copy.filePath().toStdString()) == document();
    };
    ASSERT_TRUE(QTest::qWaitFor(
        [&] { return std::ranges::any_of(QDir(copies).entryInfoList({"*.cratona"}), is_current); },
        patience_milliseconds));
}

QPoint WindowTest::on_map(const Direction& place) {
    return find<gui::View>("map_view").point_of(place).value().toPoint();
}

void WindowTest::begin_export(const std::string& name) {
    click("export_button");
    type("export_name", QString::fromStdString(folder / name));
}

void WindowTest::export_as(const std::string& name) {
    begin_export(name);
    click("export_confirm");
}

std::string WindowTest::text_of(const QString& name) {
    return find(name).isVisible() ? find(name).property("text").toString().toStdString() : "";
}

Picture WindowTest::shown_picture(int channels) {
    const QImage image =
        window.preview().frame()->pictures.at(0).convertToFormat(QImage::Format_RGBA8888);
    Picture picture{image.width(), image.height(), channels};
    for (int i = 0; i < image.width() * image.height(); ++i) {
        picture.samples.insert(picture.samples.end(), image.bits() + 4 * i,
                               image.bits() + 4 * i + channels);
    }
    return picture;
}

} // namespace cratona::test
