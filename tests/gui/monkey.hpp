#pragma once

#include "gui/tools/tool.hpp"
#include "lockstep.hpp"

#include <set>

class QAbstractButton;
class QAbstractItemView;
class QComboBox;
class QDialog;
class QLineEdit;
class QMenu;

namespace cratona::gui {
class SceneView;
class View;
} // namespace cratona::gui

namespace cratona::test {

/// Works a window of its own at random. It finds the tools, commands and controls in the window, so
/// it knows a new one by itself. The seed decides every step, and also how stale the picture gets.
class Monkey {
public:
    explicit Monkey(int seed);
    ~Monkey();

    /// Opens a preset and works on it. Then the window is left to show its whole document.
    void play(const QString& preset, int steps);

    [[nodiscard]] const Document& document() const { return window_.editor().document(); }
    [[nodiscard]] const gui::FramePtr& frame() { return window_.preview().frame(); }
    /// A line for each step: what was done, and a hash of the document after it.
    [[nodiscard]] const std::vector<std::string>& trail() const { return trail_; }
    /// The tools that have not yet changed the document or measured anything, and Explore and Walk
    /// if they have not shown anything.
    [[nodiscard]] const std::set<std::string>& unused() const { return unused_; }
    /// How many steps have changed a document whose picture had not come.
    [[nodiscard]] int edits_on_stale_pictures() const { return edits_on_stale_pictures_; }

private:
    using Step = void (Monkey::*)();

    int below(qsizetype count);
    bool one_in(int count) { return below(count) == 0; }
    template <class List>
    auto any_of(const List& list) {
        return list[below(std::ssize(list))];
    }
    QPoint any_point_of(const QWidget& widget);
    [[nodiscard]] QAction& action(const QString& name) const;
    /// Adds to the line of the step that is under way.
    void note(const QString& words);

    void take(Step step);
    /// Between two motions of the hand. The picture may come, or stay stale.
    void pause();
    void wait_for_picture();
    /// It gives up exploring first, since a square has one size however small the world is.
    void wait_for_whole_picture();
    void keep_world_small();

    // Commands and controls, in monkey_controls.cpp.
    void use_a_menu();
    void undo_or_redo();
    void add_a_layer();
    void add_a_term();
    void work_a_control();
    void work_a_control_in(QWidget& window);
    void work(QWidget& control);
    void choose_from(QMenu& menu);
    void run(QAction& command);
    void click(QAbstractButton& button);
    void click_a_row(QAbstractItemView& list);
    void choose_in(QComboBox& box);
    void type_into(QLineEdit& field);
    void answer_what_opened();
    void answer(QDialog& dialog);

    // The ground, in monkey_ground.cpp.
    void use_a_tool();
    void move_a_view();
    void explore();
    void walk();
    gui::View* any_view();
    [[nodiscard]] QList<gui::Tool*> enabled_tools() const;
    /// Those of them that are unused.
    [[nodiscard]] QList<gui::Tool*> untried_tools() const;
    gui::Tool* take_a_tool();
    QPoint aim(const gui::View& view, const gui::Tool& tool);
    void click_points(gui::View& view, QPoint first);
    /// False if something else was done in the middle of it.
    bool drag_on(QWidget& widget, QPoint start, Qt::MouseButton button = Qt::LeftButton);

    int seed_;
    int draws_ = 0;
    std::vector<std::string> trail_;
    std::set<std::string> unused_{"explore", "walk"};
    Document pictured_; ///< The document as it was when the last picture came.
    int edits_on_stale_pictures_ = 0;

    gui::MainWindow window_;
    Lockstep lockstep_{window_};
};

} // namespace cratona::test
