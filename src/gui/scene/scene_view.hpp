#pragma once

#include "gui/scene/camera.hpp"
#include "gui/views/view.hpp"

#include <QTimer>

namespace cratona::gui {

class Renderer;

/// The ground in perspective. While anything moves it is drawn as coarsely as it takes to keep up,
/// and once all is still, in full.
class SceneView : public View {
    Q_OBJECT
public:
    struct Look {
        double sun_bearing = 295; ///< In degrees, clockwise from north.
        double sun_height = 32;   ///< In degrees, where the camera looks.
        double exaggeration = 1;
    };

    SceneView();
    ~SceneView() override;

    /// Starts OpenGL, the first time. Returns why there is no 3D view, or nothing if there is.
    QString start();

    void set_frame(FramePtr frame) override;
    void follow_stroke(const std::vector<Disc>& ground) override;
    [[nodiscard]] std::optional<Direction> place_at(QPointF point) const override;
    [[nodiscard]] std::optional<QPointF> point_of(const Direction& place) const override;
    [[nodiscard]] std::optional<Direction> place_at_height(QPointF point,
                                                           double height) const override;
    void fit() override;
    void show_contours(bool shown);

    [[nodiscard]] const Look& look() const { return look_; }
    void set_look(const Look& look);

    /// The view as it stands, in full and with no outline. Throws an Error if it cannot be drawn.
    [[nodiscard]] QImage picture(QSize size);

signals:
    /// A new world has brought its own.
    void look_changed();
    void failed(const QString& cause);

protected:
    void paint(QPainter& painter) override;
    void drag(QPointF by, Motion motion) override;
    void zoom_at(QPointF point, double factor) override;
    [[nodiscard]] std::optional<Direction> tool_place_at(QPointF point) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Need { nothing, quick_picture, full_picture };

    [[nodiscard]] GroundModel model() const { return {*frame(), look_.exaggeration}; }
    [[nodiscard]] Direction towards_sun() const;
    [[nodiscard]] QImage quick_picture(QSize size);
    void suit_world();
    void redraw();

    std::unique_ptr<Renderer> renderer_;
    std::optional<QString> problem_; ///< None until OpenGL has been tried.
    Camera camera_;
    Look look_;
    bool shows_contours_ = false;
    std::optional<Grid> framed_grid_;
    bool awaits_fit_ = true; ///< The camera follows each new frame until the user moves it.

    QImage picture_;
    Need need_ = Need::nothing;
    double quick_density_ = 1; ///< Of a quick picture's pixels, along a side.
    QTimer stillness_;
};

} // namespace cratona::gui
