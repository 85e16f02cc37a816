#include "gui/scene/scene_view.hpp"

#include "base/portable_math.hpp"
#include "gui/views/contours.hpp"
#include "gui/views/overlays.hpp"

#include <QPainter>

namespace cratona::gui {
namespace {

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

SceneView::SceneView()
    : picture_(
          *this, [this](QSize size, bool is_still) { return shot_of(size, is_still); },
          [this] { return is_held() || keys_.is_moving(); }) {
    setObjectName("scene_view");
    setAccessibleName(tr("3D view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&picture_, &ScenePicture::failed, this, &SceneView::failed);
    connect(&keys_, &WalkKeys::stepped, this, &SceneView::take_step);
}

void SceneView::set_frame(FramePtr frame) {
    const FramePtr before = this->frame();
    if (frame == before) return;
    const bool looks_the_same =
        frame && before && frame->copy_of.lock() == before->surface.terrain().heights;
    if (!looks_the_same) picture_.forget_all();
    View::set_frame(std::move(frame));
    if (this->frame())
        suit_world(before && !awaits_fit_ && (before->explored || this->frame()->explored));
    picture_.redraw();
}

void SceneView::suit_world(bool goes_on) {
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
    if (goes_on || (!is_new && !awaits_fit_)) return;
    const bool was_walking = is_walking();
    camera_.fit(model(), marked_place());
    if (was_walking) note_move();
}

void SceneView::follow_stroke(const std::vector<Disc>& ground) {
    if (!frame()) return;
    for (const Disc& disc : ground) picture_.forget(frame()->surface.grid(), disc);
    picture_.redraw();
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
    picture_.redraw();
}

void SceneView::fit() {
    set_walking(false);
    awaits_fit_ = true;
    if (frame()) camera_.fit(model(), marked_place());
    picture_.redraw();
}

std::optional<Focus> SceneView::focus() const {
    return Focus{camera_.target(), camera_.width_seen(size())};
}

void SceneView::look_at(const Focus& focus) {
    awaits_fit_ = false;
    figure_.reset();
    camera_.look_at(model(), focus.place, focus.width, size());
    emit walked(is_walking() ? std::optional(camera_.target()) : std::nullopt);
    picture_.redraw();
}

void SceneView::set_look(const Look& look) {
    look_ = look;
    picture_.redraw();
}

void SceneView::set_walking(bool walks) {
    if (walks == is_walking() || (walks && !can_walk())) return;
    if (walks) {
        const Direction place =
            place_under_pointer().value_or(place_at(centre()).value_or(camera_.target()));
        camera_.stand_at(model().grid(), place);
        setFocus();
    } else if (frame()) {
        camera_.step_back(model());
    } else {
        camera_ = {};
        framed_grid_.reset();
    }
    note_move();
}

void SceneView::walk_to(const Direction& place) {
    if (!is_walking() || !can_walk()) return;
    camera_.stand_at(model().grid(), place);
    setFocus();
    note_move();
}

void SceneView::take_step(const Stride& stride) {
    if (!is_walking() || !can_walk()) return;
    camera_.turn(stride.turn);
    camera_.walk(model().grid(), stride.ahead, stride.right);
    note_move();
}

void SceneView::note_move() {
    awaits_fit_ = false;
    if (!is_walking()) {
        keys_.release_all();
        figure_.reset();
    }
    emit walked(is_walking() ? std::optional(camera_.target()) : std::nullopt);
    picture_.redraw();
    emit moved();
}

SavedView SceneView::saved_view() const {
    SavedView view = camera_.saved(model().grid());
    view.sun_bearing = look_.sun_bearing;
    view.sun_height = look_.sun_height;
    view.exaggeration = look_.exaggeration;
    return view;
}

void SceneView::show_view(const SavedView& view) {
    camera_.restore(model().grid(), view);
    look_.sun_bearing = view.sun_bearing;
    look_.sun_height = view.sun_height;
    if (!is_walking()) look_.exaggeration = view.exaggeration;
    figure_.reset();
    setFocus();
    emit look_changed();
    note_move();
}

void SceneView::follow_double_click() {
    if (!is_walking()) return fit();
    if (const auto place = place_under_pointer()) walk_to(*place);
}

/// While it walks, its keys are not those of the tools.
bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && is_walking() &&
        WalkKeys::takes(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return View::event(event);
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (is_walking() && WalkKeys::takes(*event)) return keys_.press(*event);
    if (is_walking() && event->key() == Qt::Key_Escape && !is_held()) return set_walking(false);
    View::keyPressEvent(event);
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    keys_.release(*event);
    View::keyReleaseEvent(event);
}

void SceneView::focusOutEvent(QFocusEvent* event) {
    keys_.release_all();
    View::focusOutEvent(event);
}

void SceneView::drag(QPointF by, Motion motion) {
    if (!frame()) return;
    if (!is_walking() &&
        (motion == Motion::pan || (motion == Motion::usual && model().grid().is_planet()))) {
        camera_.pan(model(), by, size());
    } else {
        camera_.orbit(by, size());
    }
    awaits_fit_ = false;
    picture_.redraw();
    emit moved();
}

void SceneView::zoom_at(QPointF point, double factor) {
    if (!frame()) return;
    constexpr double metres_per_doubling = 15;
    if (is_walking()) return take_step({.ahead = metres_per_doubling * std::log2(factor)});
    camera_.zoom(model(), point, factor, size());
    awaits_fit_ = false;
    picture_.redraw();
    emit moved();
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    picture_.redraw();
}

/// On a planet it keeps its place in the sky above the target, so that no land is left in the dark.
Direction SceneView::towards_sun() const {
    const Bearings bearings = bearings_at(model().grid(), camera_.target());
    const double bearing = look_.sun_bearing * radians_per_degree;
    const double height = look_.sun_height * radians_per_degree;
    const Direction level = bearings.east * std::sin(bearing) - bearings.south * std::cos(bearing);
    return level * std::cos(height) + bearings.up * std::sin(height);
}

std::optional<Shot> SceneView::shot_of(QSize size, bool is_still) {
    if (!frame()) return std::nullopt;
    if (is_still && is_walking()) figure_ = figure_place(model(), eye(), camera_.target(), figure_);
    return Shot{model(),         camera_.eye(model(), size), towards_sun(),      is_still,
                shows_contours_, look_.shows_objects,        look_.shows_clouds, figure_};
}

void SceneView::paint(QPainter& painter) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), picture_.latest());
    if (shows_contours_) paint_note(painter, *this, contour_note(frame()->surface));
    if (!is_walking() || shows_contours_) return;
    QString note = tr("WASD walks, Shift runs, a drag looks, a double click jumps, Esc ends");
    if (!frame()->close_up.ground)
        note += '\n' + tr("Materials and objects show in Colour, with the Natural colouring");
    paint_note(painter, *this, note);
}

} // namespace cratona::gui
