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
/// The window hears of a key or the mouse about this often while the full picture is drawn.
constexpr std::chrono::milliseconds refining_time(30);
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
        if (is_held() || keys_.is_moving()) return stillness_.start();
        if (!renderer_ || !frame()) return;
        needs_a_picture_ = false;
        renderer_->begin(shot_of(pixels(), true));
        refining_.start();
    });
    connect(&refining_, &QTimer::timeout, this, &SceneView::refine);
    connect(&keys_, &WalkKeys::stepped, this, &SceneView::take_step);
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
    refining_.stop();
    const bool looks_the_same =
        frame && before && frame->copy_of.lock() == before->surface.terrain().heights;
    if (renderer_ && !looks_the_same) renderer_->forget_all();
    View::set_frame(std::move(frame));
    if (!this->frame()) return;
    suit_world(before && !awaits_fit_ && (before->explored || this->frame()->explored));
    redraw();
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
    set_walking(false);
    awaits_fit_ = true;
    if (frame()) camera_.fit(model(), marked_place());
    redraw();
}

std::optional<Focus> SceneView::focus() const {
    return Focus{camera_.target(), camera_.width_seen(size())};
}

void SceneView::look_at(const Focus& focus) {
    awaits_fit_ = false;
    figure_.reset();
    camera_.look_at(model(), focus.place, focus.width, size());
    emit walked(is_walking() ? std::optional(camera_.target()) : std::nullopt);
    redraw();
}

void SceneView::set_look(const Look& look) {
    look_ = look;
    redraw();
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
    redraw();
    emit moved();
}

/// It waits where it is until the walker has stopped out of its sight, and then stands ahead.
void SceneView::place_figure() {
    constexpr Range in_sight_m{2, 45};
    constexpr std::array<std::pair<double, double>, 6> ahead_and_right{
        {{9, 2}, {9, -2}, {6, 1.5}, {6, -1.5}, {4, 1.2}, {4, -1.2}}};
    const GroundModel ground = model();
    const Eye seeing = eye();
    if (figure_) {
        const double distance = length_of(*figure_ - camera_.target());
        if (distance > in_sight_m.low && distance < in_sight_m.high &&
            seeing.may_see(ground.position_of(*figure_), 0))
            return;
    }
    const Direction ahead{seeing.right[1], -seeing.right[0], 0};
    for (const auto& [forwards, sideways] : ahead_and_right) {
        figure_ = camera_.target() + ahead * forwards + seeing.right * sideways;
        const double rise = ground.footing_at(*figure_) - ground.footing_at(camera_.target());
        if (ground.contains(*figure_) && ground.depth_at(*figure_) == 0 &&
            std::abs(rise) < forwards / 3)
            return;
    }
    // Where no place is dry and level, as on a lake, the furthest hides least of the view.
    const auto [furthest, aside] = ahead_and_right.front();
    figure_ = camera_.target() + ahead * furthest + seeing.right * aside;
    if (!ground.contains(*figure_)) figure_.reset();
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
    redraw();
    emit moved();
}

void SceneView::zoom_at(QPointF point, double factor) {
    if (!frame()) return;
    constexpr double metres_per_doubling = 15;
    if (is_walking()) return take_step({.ahead = metres_per_doubling * std::log2(factor)});
    camera_.zoom(model(), point, factor, size());
    awaits_fit_ = false;
    redraw();
    emit moved();
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void SceneView::redraw() {
    needs_a_picture_ = true;
    refining_.stop();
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
    // It takes the place of any picture that is under way.
    if (refining_.isActive()) redraw();
    return renderer_->render(shot_of(size, true));
}

Shot SceneView::shot_of(QSize size, bool is_still) {
    if (is_still && is_walking()) place_figure();
    return {model(),         camera_.eye(model(), size), towards_sun(),      is_still,
            shows_contours_, look_.shows_objects,        look_.shows_clouds, figure_};
}

void SceneView::refine() {
    try {
        auto finished = renderer_->go_on(refining_time);
        if (!finished) return;
        picture_ = *std::move(finished);
        update();
    } catch (const Error& error) {
        emit failed(problem_.emplace(to_qt(error.what())));
    }
    refining_.stop();
}

QImage SceneView::quick_picture(QSize size) {
    QElapsedTimer timer;
    timer.start();
    QImage coarse = renderer_->render(shot_of((size * quick_density_).expandedTo({1, 1}), false));
    if (timer.elapsed() > quick_milliseconds.high) quick_density_ *= 0.85;
    if (timer.elapsed() < quick_milliseconds.low) quick_density_ /= 0.85;
    quick_density_ = std::clamp(quick_density_, least_density, 1.0);
    return coarse;
}

void SceneView::paint(QPainter& painter) {
    if (!renderer_) return;
    try {
        if (std::exchange(needs_a_picture_, false)) picture_ = quick_picture(pixels());
    } catch (const Error& error) {
        emit failed(problem_.emplace(to_qt(error.what())));
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), picture_);
    if (shows_contours_) paint_note(painter, *this, contour_note(frame()->surface));
    if (!is_walking() || shows_contours_) return;
    QString note = tr("WASD walks, Shift runs, a drag looks, a double click jumps, Esc ends");
    if (!frame()->close_up.ground)
        note += '\n' + tr("Materials and objects show in Colour, with the Natural colouring");
    paint_note(painter, *this, note);
}

} // namespace cratona::gui
