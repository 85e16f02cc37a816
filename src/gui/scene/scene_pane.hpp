#pragma once

#include "gui/model/editor.hpp"
#include "gui/scene/scene_view.hpp"

class QLabel;

namespace cratona::gui {

/// The 3D view over its sliders or, where there is no OpenGL, the reason why it is off.
class ScenePane : public QWidget {
    Q_OBJECT
public:
    explicit ScenePane(const Editor& editor);

    [[nodiscard]] SceneView& view() const { return *view_; }
    /// Enabled while the view shows something.
    [[nodiscard]] QAction* save_action() const { return save_; }

    /// The first frame starts OpenGL.
    void set_frame(const FramePtr& frame);

signals:
    void saved(const QString& file);
    void save_failed(const QString& message);

private:
    [[nodiscard]] QWidget* make_sliders();
    void show_problem(const QString& cause);
    void choose_file();
    void save(const QString& file);

    const Editor& editor_;
    SceneView* view_;
    QLabel* problem_;
    QWidget* sliders_;
    QAction* save_;
};

} // namespace cratona::gui
