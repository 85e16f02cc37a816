#pragma once

#include "gui/scene/tile_store.hpp"

#include <QImage>
#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace cratona::gui {

/// Draws the ground with OpenGL 3.3 into a picture. Drawing off the screen keeps OpenGL out of the
/// window itself, which therefore works the same without it.
class Renderer {
public:
    enum class Quality {
        moving, ///< Coarser, and shadows may lag behind the sun.
        still,
    };

    /// Throws an Error that says why, if this machine cannot draw it.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Call these when the surface has changed.
    void forget_all() { tiles_->forget_all(); }
    void forget(const Grid& grid, const Disc& changed) { tiles_->forget(grid, changed); }

    /// The picture has the eye's size.
    [[nodiscard]] QImage render(const GroundModel& model, const Eye& eye,
                                const Direction& towards_sun, Quality quality, bool with_contours);

private:
    [[nodiscard]] QOpenGLFramebufferObject& target_for(QSize size, int samples);
    void draw_ground(const GroundModel& model, const Eye& eye, const Direction& towards_sun,
                     const std::vector<TileKey>& keys, bool with_contours);
    void draw_decks(const GroundModel& model, const Eye& eye, const Direction& towards_sun);
    void draw_sky(const GroundModel& model, const Eye& eye, const Direction& towards_sun);

    QOpenGLContext context_;
    QOffscreenSurface surface_;
    bool is_software_ = false;
    QOpenGLVertexArrayObject vertex_array_;
    QOpenGLShaderProgram ground_;
    QOpenGLShaderProgram sky_;
    QOpenGLShaderProgram deck_;
    QOpenGLBuffer deck_vertices_;
    std::optional<TileStore> tiles_;
    std::optional<QOpenGLFramebufferObject> target_;
    int target_samples_ = 0;
};

} // namespace cratona::gui
