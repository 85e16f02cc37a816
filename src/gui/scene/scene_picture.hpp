#pragma once

#include "gui/scene/shot.hpp"

#include <QImage>
#include <QTimer>

class QWidget;

namespace cratona::gui {

class Renderer;

/// What the 3D view puts on the screen. While anything moves it is drawn as coarsely as it takes to
/// keep up, and once all is still, in full.
class ScenePicture : public QObject {
    Q_OBJECT
public:
    /// None while the view has no frame.
    using ShotMaker = std::function<std::optional<Shot>(QSize size, bool is_still)>;

    ScenePicture(QWidget& view, ShotMaker shot_of, std::function<bool()> is_moving);
    ~ScenePicture() override;

    /// Starts OpenGL, the first time. Returns why there is no picture, or nothing if there is.
    QString start();

    /// Call these when the ground has changed, and then `redraw`.
    void forget_all();
    void forget(const Grid& grid, const Disc& changed);
    void redraw();

    /// The best that there is of the view as it stands. Null without OpenGL.
    [[nodiscard]] const QImage& latest();
    /// Whether the picture in full is yet to come.
    [[nodiscard]] bool is_refining() const { return stillness_.isActive() || refining_.isActive(); }
    /// At once, and at any size. Throws an Error if it cannot be drawn.
    [[nodiscard]] QImage in_full(QSize size);

signals:
    void failed(const QString& cause);

private:
    [[nodiscard]] QSize pixels() const;
    void draw_quickly();
    void begin_refining();
    void refine();

    QWidget& view_;
    ShotMaker shot_of_;
    std::function<bool()> is_moving_;
    std::unique_ptr<Renderer> renderer_;
    std::optional<QString> problem_; ///< None until OpenGL has been tried.
    QImage image_;
    bool is_outdated_ = false;
    double quick_density_ = 1; ///< Of a quick picture's pixels, along a side.
    QTimer stillness_{this};
    QTimer refining_{this};
};

} // namespace cratona::gui
