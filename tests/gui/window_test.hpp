#pragma once

#include "gui/window/main_window.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <QLineEdit>
#include <QTest>
#include <gmock/gmock.h>

namespace cratona::test {

inline constexpr int patience_milliseconds = 120'000;

/// Returns once it has the keyboard.
void activate(QWidget& window);
/// Shows it at the size that all tests work with, and waits for its first picture.
void bring_up(gui::MainWindow& window);

void send_move(QWidget& widget, QPoint point, Qt::MouseButtons held);
void send_wheel(QWidget& widget, QPoint point, int notches);
/// Types over what the field holds, without Enter.
void send_text(QLineEdit& field, const QString& text);

/// The real window, worked by mouse and keyboard. Widgets are found by their object names.
class WindowTest : public testing::Test {
protected:
    ~WindowTest() override;
    void SetUp() override { bring_up(window); }

    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr) {
            throw std::runtime_error(std::string("No ") + Widget::staticMetaObject.className() +
                                     " " + name.toStdString());
        }
        return *widget;
    }

    /// Each of these but those that begin returns once the work that it started is done.
    void click(const QString& name);
    void begin_click(const QString& name);
    void begin_typing(const QString& name, const QString& text);
    void type(const QString& name, const QString& text);
    void choose(const QString& name, const QString& item);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier);
    void open(const fs::path& file);
    void drag(const QString& name, const std::vector<QPoint>& path,
              Qt::MouseButton button = Qt::LeftButton);
    void hover(const QString& name, QPoint point);
    void scroll(const QString& name, QPoint point, int notches);
    void settle();
    void add_layer(const QString& type);
    /// To the selected layer's mask.
    void add_term(const QString& by);
    /// `x` counts pixels from the start of its row, where its check box is.
    void click_layer(const QString& title, Qt::KeyboardModifiers modifiers = {}, int x = 90);
    /// Renames the selected layer in the list, by keyboard.
    void rename_layer(const QString& title);
    /// Of the list of layers, from the top down and indented by their groups.
    std::vector<std::string> titles();
    /// Answers the file dialog that is open.
    void pick_file(const fs::path& file);
    void save_as(const std::string& name);
    /// Draws a ridge across the middle of the map.
    void sculpt();
    void wait_for_autosave();
    /// For what the window does of its own accord.
    void wait_until(const std::function<bool()>& holds);
    /// Where a place shows in the map view.
    QPoint on_map(const Direction& place);

    /// Opens the export dialog and types a name in the scratch folder.
    void begin_export(const std::string& name);
    void export_as(const std::string& name);

    /// Of a label or a field; empty if it is not showing.
    std::string text_of(const QString& name);
    /// The canvas's picture at its full size, as RGB or as grey.
    Picture shown_picture(int channels);
    /// What the map view really puts on the screen.
    QImage screen() { return find("map_view").grab().toImage(); }
    const Document& document() { return window.editor().document(); }

    Scratch folder;
    gui::MainWindow window;
};

} // namespace cratona::test
