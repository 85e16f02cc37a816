#include "gui/scene/scene_view.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/scene/renderer.hpp"
#include "gui/views/contours.hpp"
#include "gui/views/overlays.hpp"

#include <QElapsedTimer>
#include <QPainter>

namespace cratona::gui {
namespace {

constexpr int stillness_milliseconds = 250;
constexpr Range quick_milliseconds{22, 50};
constexpr double least_density = 0.4;

/// At their true height, a planet's mountains would not show.
double first_exaggeration(const Frame& frame) {
    const Surface& surface = frame.surface;
    const double relief = GroundModel(frame, 1).heights().span();
    if (!surface.grid().is_planet() || relief <= 0) return 1;
    return std::clamp(std::round(0.03 * surface.grid().radius / relief), 1.0, 50.0);
}

bool is_same_ground(const Grid& a, const Grid& b) {
    if (a.is_planet() || b.is_planet()) return a.radius == b.radius;
    return std::abs(std::max(a.length_x(), a.length_y()) / std::max(b.length_x(), b.length_y()) -
                    1) < 1e-6;
}

} // namespace

SceneView::SceneView() {
    setObjectName("scene_view");
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    stillness_.setSingleShot(true);
    stillness_.setInterval(stillness_milliseconds);
    connect(&stillness_, &QTimer::timeout, this, [this] {
        if (is_held()) return stillness_.start();
        need_ = Need::full_picture;
        update();
    });
}

SceneView::~SceneView() = default;

QString SceneView::start() {
    if (problem_) return *problem_;
    try {
        renderer_ = std::make_unique<Renderer>();
        return problem_.emplace();
    } catch (const Error& error) {
        return problem_.emplace(to_qt(error.what()));
    }
}

void SceneView::set_frame(FramePtr frame) {
    const FramePtr before = this->frame();
    if (frame == before) return;
    const bool looks_the_same =
        frame && before && frame->copy_of.lock() == before->surface.terrain().heights;
    if (renderer_ && !looks_the_same) renderer_->forget_all();
    View::set_frame(std::move(frame));
    if (!this->frame()) return;
    suit_world();
    redraw();
}

void SceneView::suit_world() {
    const Surface& surface = frame()->surface;
    const bool is_new = !framed_grid_ || !is_same_ground(*framed_grid_, surface.grid());
    if (is_new && (surface.grid().is_planet() || (framed_grid_ && framed_grid_->is_planet()))) {
        look_.exaggeration = first_exaggeration(*frame());
        look_.sun_height = surface.grid().is_planet() ? 45 : Look().sun_height;
        emit look_changed();
    }
    framed_grid_ = surface.grid();
    // The ground must not move under a brush.
    if (frame()->is_live) awaits_fit_ = false;
    if (is_new || awaits_fit_) camera_.fit(model(), marked_place());
}

void SceneView::follow_stroke(const std::vector<Disc>& ground) {
    if (!frame() || !renderer_) return;
    for (const Disc& disc : ground) renderer_->forget(frame()->surface.grid(), disc);
    redraw();
}

std::optional<Direction> SceneView::place_at(QPointF point) const {
    const Eye eye = camera_.eye(model(), size());
    return model().hit(eye.position, eye.ray_through(point), false);
}

std::optional<Direction> SceneView::tool_place_at(QPointF point) const {
    if (const auto place = place_at(point)) return place;
    const Eye eye = camera_.eye(model(), size());
    return model().hit(eye.position, eye.ray_through(point), true);
}

std::optional<QPointF> SceneView::point_of(const Direction& place) const {
    const Eye eye = camera_.eye(model(), size());
    const Direction position = model().position_of(place);
    const bool faces_away = model().grid().is_planet() &&
                            dot(normalised(position), normalised(eye.position - position)) < -0.1;
    return faces_away ? std::nullopt : eye.point_of(position);
}

std::optional<Direction> SceneView::place_at_height(QPointF point, double height) const {
    const Eye eye = camera_.eye(model(), size());
    return model().hit_level(eye.position, eye.ray_through(point), height);
}

void SceneView::show_contours(bool shown) {
    shows_contours_ = shown;
    redraw();
}

void SceneView::fit() {
    awaits_fit_ = true;
    if (frame()) camera_.fit(model(), marked_place());
    redraw();
}

void SceneView::set_look(const Look& look) {
    look_ = look;
    redraw();
}

void SceneView::drag(QPointF by, Motion motion) {
    if (!frame()) return;
    if (motion == Motion::pan || (motion == Motion::usual && model().grid().is_planet())) {
        camera_.pan(model(), by, size());
    } else {
        camera_.orbit(by, size());
    }
    awaits_fit_ = false;
    redraw();
}

void SceneView::zoom_at(QPointF point, double factor) {
    if (!frame()) return;
    camera_.zoom(model(), point, factor, size());
    awaits_fit_ = false;
    redraw();
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void SceneView::redraw() {
    need_ = Need::quick_picture;
    stillness_.start();
    update();
}

/// On a planet it keeps its place in the sky above the target, so that no land is left in the dark.
Direction SceneView::towards_sun() const {
    const Bearings bearings = bearings_at(model().grid(), camera_.target());
    const double bearing = look_.sun_bearing * radians_per_degree;
    const double height = look_.sun_height * radians_per_degree;
    const Direction level = bearings.east * std::sin(bearing) - bearings.south * std::cos(bearing);
    return level * std::cos(height) + bearings.up * std::sin(height);
}

QImage SceneView::picture(QSize size) {
    if (!renderer_ || !frame()) fail("There is no 3D view to draw.");
    return renderer_->render(model(), camera_.eye(model(), size), towards_sun(),
                             Renderer::Quality::still, shows_contours_);
}

QImage SceneView::quick_picture(QSize size) {
    QElapsedTimer timer;
    timer.start();
    QImage drawn =
        renderer_->render(model(), camera_.eye(model(), (size * quick_density_).expandedTo({1, 1})),
                          towards_sun(), Renderer::Quality::moving, shows_contours_);
    if (timer.elapsed() > quick_milliseconds.high) quick_density_ *= 0.85;
    if (timer.elapsed() < quick_milliseconds.low) quick_density_ /= 0.85;
    quick_density_ = std::clamp(quick_density_, least_density, 1.0);
    return drawn;
}

void SceneView::paint(QPainter& painter) {
    if (!renderer_) return;
    const QSize pixels = (size() * devicePixelRatioF()).expandedTo({1, 1});
    try {
        const Need need = std::exchange(need_, Need::nothing);
        if (need == Need::quick_picture) picture_ = quick_picture(pixels);
        if (need == Need::full_picture) picture_ = picture(pixels);
    } catch (const Error& error) {
        emit failed(problem_.emplace(to_qt(error.what())));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), picture_);
    if (shows_contours_) paint_note(painter, *this, contour_note(frame()->surface));
}

} // namespace cratona::gui
