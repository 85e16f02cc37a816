#pragma once

#include "gui/scene/scene_picture.hpp"
#include "gui/scene/walk_keys.hpp"
#include "gui/views/view.hpp"

namespace cratona::gui {

/// The ground in perspective, from above or on foot.
class SceneView : public View {
    Q_OBJECT
public:
    struct Look {
        double sun_bearing = 295; ///< In degrees, clockwise from north.
        double sun_height = 32;   ///< In degrees, where the camera looks.
        double exaggeration = 1;  ///< A walker sees none.
        bool shows_objects = true;
        bool shows_clouds = true;
    };

    SceneView();

    /// Starts OpenGL, the first time. Returns why there is no 3D view, or nothing if there is.
    QString start() { return picture_.start(); }

    void set_frame(FramePtr frame) override;
    void follow_stroke(const std::vector<Disc>& ground) override;
    [[nodiscard]] std::optional<Direction> place_at(QPointF point) const override;
    [[nodiscard]] std::optional<QPointF> point_of(const Direction& place) const override;
    [[nodiscard]] std::optional<Direction> place_at_height(QPointF point,
                                                           double height) const override;
    void fit() override;
    [[nodiscard]] std::optional<Focus> focus() const override;
    void look_at(const Focus& focus) override;
    void show_contours(bool shown);

    [[nodiscard]] const Look& look() const { return look_; }
    void set_look(const Look& look);

    [[nodiscard]] bool can_walk() const { return frame() && !frame()->surface.grid().is_planet(); }
    [[nodiscard]] bool is_walking() const { return camera_.is_walking(); }
    /// It starts on the ground under the pointer, or else on that in the middle of the view.
    void set_walking(bool walks);
    /// Only while it walks.
    void walk_to(const Direction& place);
    [[nodiscard]] Eye eye() const { return camera_.eye(model(), size()); }

    /// Whether the picture in full is yet to come.
    [[nodiscard]] bool is_refining() const { return picture_.is_refining(); }

    /// These two need a frame.
    [[nodiscard]] SavedView saved_view() const;
    void show_view(const SavedView& view);

    /// The view as it stands, in full and with no outline. Throws an Error if it cannot be drawn.
    [[nodiscard]] QImage picture(QSize size) { return picture_.in_full(size); }

signals:
    /// A new world has brought its own.
    void look_changed();
    /// Where the walker is now; none once the walk has ended.
    void walked(const std::optional<cratona::Direction>& place);
    void failed(const QString& cause);

protected:
    void paint(QPainter& painter) override;
    void drag(QPointF by, Motion motion) override;
    void zoom_at(QPointF point, double factor) override;
    [[nodiscard]] std::optional<Direction> tool_place_at(QPointF point) const override;
    void follow_double_click() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] GroundModel model() const {
        return {*frame(), is_walking() ? 1 : look_.exaggeration};
    }
    [[nodiscard]] Direction towards_sun() const;
    [[nodiscard]] std::optional<Shot> shot_of(QSize size, bool is_still);
    void take_step(const Stride& stride);
    void note_move();
    /// If it `goes_on`, the ground is the same at another zoom, and the camera stays.
    void suit_world(bool goes_on);

    Camera camera_;
    Look look_;
    WalkKeys keys_;
    std::optional<Direction> figure_; ///< Where a person stands for scale.
    bool shows_contours_ = false;
    std::optional<Grid> framed_grid_;
    bool awaits_fit_ = true; ///< The camera follows each new frame until the user moves it.
    ScenePicture picture_;
};

} // namespace cratona::gui
