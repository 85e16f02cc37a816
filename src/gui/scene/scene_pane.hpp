#pragma once

#include "gui/model/editor.hpp"
#include "gui/scene/scene_view.hpp"

class QLabel;

namespace cratona::gui {

class ViewsMenu;

/// The 3D view over its sliders or, where there is no OpenGL, the reason why it is off.
class ScenePane : public QWidget {
    Q_OBJECT
public:
    explicit ScenePane(Editor& editor);

    [[nodiscard]] SceneView& view() const { return *view_; }
    /// Enabled while the view shows something.
    [[nodiscard]] QAction* save_action() const { return save_; }

    /// Walk, Objects, and the menu of saved views.
    [[nodiscard]] QList<QAction*> view_actions() const;

    /// The first frame starts OpenGL.
    void set_frame(const FramePtr& frame);
    /// Whether the frames are of a square that is only explored.
    void set_explored(bool is_explored);

signals:
    /// One of its actions needs it on the screen, with a frame, at once.
    void wanted();
    void saved(const QString& file);
    void save_failed(const QString& message);

private:
    [[nodiscard]] QWidget* make_sliders();
    [[nodiscard]] QLayout* make_buttons();
    [[nodiscard]] bool shows_a_planet() const;
    void follow_walk();
    void show_problem(const QString& cause);
    void choose_file();
    void save(const QString& file);

    Editor& editor_;
    SceneView* view_;
    QLabel* problem_;
    QAction* walk_;
    QAction* objects_;
    QAction* clouds_;
    ViewsMenu* views_;
    QWidget* sliders_;
    QAction* save_;
    bool is_explored_ = false;
};

} // namespace cratona::gui
