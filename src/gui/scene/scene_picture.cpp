#include "gui/scene/scene_picture.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/scene/renderer.hpp"

#include <QElapsedTimer>
#include <QWidget>

namespace cratona::gui {
namespace {

constexpr int stillness_milliseconds = 250;
/// The window hears of a key or the mouse about this often while the full picture is drawn.
constexpr std::chrono::milliseconds refining_time(30);
/// A quick picture that takes less or more changes the next one's density by a step.
constexpr Range quick_milliseconds{22, 50};
constexpr double density_step = 0.85;
constexpr double least_density = 0.4;

} // namespace

ScenePicture::ScenePicture(QWidget& view, ShotMaker shot_of, std::function<bool()> is_moving)
    : QObject(&view), view_(view), shot_of_(std::move(shot_of)), is_moving_(std::move(is_moving)) {
    stillness_.setSingleShot(true);
    stillness_.setInterval(stillness_milliseconds);
    connect(&stillness_, &QTimer::timeout, this, &ScenePicture::begin_refining);
    connect(&refining_, &QTimer::timeout, this, &ScenePicture::refine);
}

ScenePicture::~ScenePicture() = default;

QString ScenePicture::start() {
    if (problem_) return *problem_;
    try {
        renderer_ = std::make_unique<Renderer>();
        return problem_.emplace();
    } catch (const Error& error) {
        return problem_.emplace(to_qt(error.what()));
    }
}

void ScenePicture::forget_all() {
    if (renderer_) renderer_->forget_all();
}

void ScenePicture::forget(const Grid& grid, const Disc& changed) {
    if (renderer_) renderer_->forget(grid, changed);
}

void ScenePicture::redraw() {
    is_outdated_ = true;
    refining_.stop();
    stillness_.start();
    view_.update();
}

const QImage& ScenePicture::latest() {
    try {
        if (renderer_ && std::exchange(is_outdated_, false)) draw_quickly();
    } catch (const Error& error) {
        emit failed(problem_.emplace(to_qt(error.what())));
    }
    return image_;
}

QImage ScenePicture::in_full(QSize size) {
    const std::optional<Shot> shot = renderer_ ? shot_of_(size, true) : std::nullopt;
    if (!shot) fail("There is no 3D view to draw.");
    // It takes the place of any picture that is under way.
    if (refining_.isActive()) redraw();
    return renderer_->render(*shot);
}

QSize ScenePicture::pixels() const {
    return (view_.size() * view_.devicePixelRatioF()).expandedTo({1, 1});
}

void ScenePicture::draw_quickly() {
    const auto shot = shot_of_((pixels() * quick_density_).expandedTo({1, 1}), false);
    if (!shot) return;
    QElapsedTimer timer;
    timer.start();
    image_ = renderer_->render(*shot);
    if (timer.elapsed() > quick_milliseconds.high) quick_density_ *= density_step;
    if (timer.elapsed() < quick_milliseconds.low) quick_density_ /= density_step;
    quick_density_ = std::clamp(quick_density_, least_density, 1.0);
}

void ScenePicture::begin_refining() {
    if (is_moving_()) return stillness_.start();
    const std::optional<Shot> shot = renderer_ ? shot_of_(pixels(), true) : std::nullopt;
    if (!shot) return;
    is_outdated_ = false;
    renderer_->begin(*shot);
    refining_.start();
}

void ScenePicture::refine() {
    try {
        auto finished = renderer_->go_on(refining_time);
        if (!finished) return;
        image_ = *std::move(finished);
        view_.update();
    } catch (const Error& error) {
        emit failed(problem_.emplace(to_qt(error.what())));
    }
    refining_.stop();
}

} // namespace cratona::gui
