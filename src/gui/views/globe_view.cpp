#include "gui/views/globe_view.hpp"

#include "base/portable_math.hpp"
#include "gui/views/overlays.hpp"

#include <QPainter>

#include <cmath>

namespace cratona::gui {
namespace {

constexpr double fitted_share = 0.9;
constexpr double least_zoom = 0.25;
constexpr double most_pixels_in_first_picture = 600'000;

/// `size` and `radius` are in the widget's pixels, and each of those gets `density` samples across.
QImage draw_globe(const Job& job, const Map& map, LatLon facing, QSizeF size, double radius,
                  double density) {
    const QSize pixels = (size * density).toSize().expandedTo({1, 1});
    // A little too large, so that the round outline that cuts it is filled to its edge.
    const GlobeCamera camera{.facing = facing,
                             .centre_x = pixels.width() / 2.0,
                             .centre_y = pixels.height() / 2.0,
                             .radius = radius * density + 1};
    return picture_of(job, map, globe_layout({pixels.width(), pixels.height()}, camera));
}

double quick_density(QSizeF size, double pixel_ratio) {
    return std::min(pixel_ratio,
                    std::sqrt(most_pixels_in_first_picture / (size.width() * size.height())));
}

void paint_atmosphere(QPainter& painter, double radius) {
    constexpr double reach = 1.06;
    QRadialGradient glow({}, radius * reach);
    glow.setColorAt(1 / reach, QColor(120, 175, 255, 130));
    glow.setColorAt(1.02 / reach, QColor(120, 175, 255, 40));
    glow.setColorAt(1, QColor(120, 175, 255, 0));
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), radius * reach, radius * reach);
}

/// Only the rim darkens, so the rest keeps the colours of the export.
void paint_limb(QPainter& painter, double radius) {
    QRadialGradient limb({}, radius);
    limb.setColorAt(0.7, QColor(0, 8, 28, 0));
    limb.setColorAt(0.92, QColor(0, 8, 28, 42));
    limb.setColorAt(1, QColor(0, 8, 28, 115));
    painter.setBrush(limb);
    painter.drawEllipse(QPointF(), radius, radius);
}

} // namespace

GlobeView::GlobeView() {
    setObjectName("globe_view");
    setAccessibleName(tr("Globe"));
    worker_.setParent(this);
}

void GlobeView::set_frame(FramePtr frame) {
    if (!frame) picture_ = {};
    View::set_frame(std::move(frame));
    redraw();
}

double GlobeView::radius() const {
    return std::max(1.0, std::min(width(), height()) / 2.0 * fitted_share * zoom_);
}

std::optional<Direction> GlobeView::place_at(QPointF point) const {
    const QPointF from_centre = (point - centre()) / radius();
    return globe_direction(facing_, from_centre.x(), -from_centre.y());
}

std::optional<QPointF> GlobeView::point_of(const Direction& place) const {
    const Bearings bearings = bearings_at(
        frame()->surface.grid(),
        direction_of(LatLon{std::clamp(facing_.latitude, -1.5707, 1.5707), facing_.longitude}));
    const Direction unit = normalised(place);
    if (dot(unit, bearings.up) < 0) return std::nullopt;
    return centre() + QPointF(dot(unit, bearings.east), dot(unit, bearings.south)) * radius();
}

void GlobeView::follow_stroke(const std::vector<Disc>& /*ground*/) {
    redraw();
}

void GlobeView::fit() {
    if (const auto place = marked_place()) facing_ = lat_lon_of(*place);
    zoom_ = 1;
    redraw();
}

std::optional<Focus> GlobeView::focus() const {
    const double planet = frame()->surface.grid().radius;
    return Focus{direction_of(facing_) * planet, std::max(width(), height()) / radius() * planet};
}

void GlobeView::look_at(const Focus& focus) {
    facing_ = lat_lon_of(focus.place);
    zoom_ *= std::max(width(), height()) / focus.width * frame()->surface.grid().radius / radius();
    redraw();
}

void GlobeView::drag(QPointF by, Motion /*motion*/) {
    // Meridians crowd towards a pole, so the same drag must turn further there.
    const double parallel = radius() * std::max(0.3, std::cos(facing_.latitude));
    facing_ = {std::clamp(facing_.latitude + by.y() / radius(), -pi / 2, pi / 2),
               facing_.longitude - by.x() / parallel};
    redraw();
    emit moved();
}

void GlobeView::zoom_at(QPointF point, double factor) {
    if (!frame()) return;
    const double most_zoom = std::max(8.0, frame()->surface.world().size.width / 128.0);
    const double zoom = std::clamp(zoom_ * factor, least_zoom, most_zoom);
    const bool on_the_ground = place_at(point).has_value();
    const double grown = zoom / std::exchange(zoom_, zoom);
    drag(on_the_ground ? (point - centre()) * (1 - grown) : QPointF(), Motion::pan);
}

QSizeF GlobeView::size_to_draw() const {
    return QSizeF(size()).boundedTo({2 * radius() + 4, 2 * radius() + 4});
}

void GlobeView::redraw() {
    if (!frame()) return;
    // No other thread may read a live frame, so it is drawn when it is painted.
    lags_behind_stroke_ = frame()->is_live;
    if (lags_behind_stroke_) {
        worker_.cancel();
        return update();
    }
    const QSizeF size = size_to_draw();
    worker_.start([this, size, frame = frame(), facing = facing_, radius = radius(),
                   ratio = devicePixelRatioF()](const Job& job) {
        const auto show = [&](const QImage& picture) {
            worker_.deliver([=, this] {
                if (this->frame() && this->frame()->is_live) return;
                picture_ = picture;
                picture_radius_ = radius;
                picture_size_ = size;
                update();
            });
        };
        show(draw_globe(worker_.lenient_job(), frame->map, facing, size, radius,
                        quick_density(size, ratio)));
        // Four samples to a pixel, once the globe is still.
        const QImage fine = draw_globe(job, frame->map, facing, size, radius, 2 * ratio);
        show(fine.scaled(fine.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    });
}

void GlobeView::paint(QPainter& painter) {
    if (std::exchange(lags_behind_stroke_, false)) {
        picture_size_ = size_to_draw();
        picture_radius_ = radius();
        picture_ = draw_globe(Job(), frame()->map, facing_, picture_size_, picture_radius_,
                              quick_density(picture_size_, devicePixelRatioF()));
    }
    if (picture_.isNull()) return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.translate(centre());
    if (frame()->surface.world().sea_level && frame()->map.read_colours) {
        paint_atmosphere(painter, picture_radius_);
    }

    QBrush ground(picture_);
    ground.setTransform(
        QTransform::fromTranslate(-picture_.width() / 2.0, -picture_.height() / 2.0) *
        QTransform::fromScale(picture_size_.width() / picture_.width(),
                              picture_size_.height() / picture_.height()));
    painter.setBrush(ground);
    painter.drawEllipse(QPointF(), picture_radius_, picture_radius_);
    paint_limb(painter, picture_radius_);
    painter.translate(-centre());
    paint_scale_bar(painter, *this);
}

void GlobeView::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

} // namespace cratona::gui
