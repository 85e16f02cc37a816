#include "gui/views/map_view.hpp"

#include "base/portable_math.hpp"
#include "gui/views/overlays.hpp"

#include <QPainter>

namespace cratona::gui {
namespace {

constexpr double margin = 16;
constexpr double least_map_zoom = 0.25;
constexpr double most_pixels_per_sample = 64;
/// Closer than this, samples show as squares, so that each can be picked out.
constexpr double most_smoothed_pixels_per_sample = 12;

/// The smallest picture that has a pixel for each of the screen's.
const QImage& picture_for(const Frame& frame, QSizeF device_pixels) {
    const QImage* best = &frame.pictures.front();
    for (const QImage& picture : frame.pictures) {
        if (picture.width() >= device_pixels.width() &&
            picture.height() >= device_pixels.height()) {
            best = &picture;
        }
    }
    return *best;
}

} // namespace

MapView::MapView() {
    setObjectName("map_view");
    setAccessibleName(tr("Map"));
}

QRectF MapView::world_rect() const {
    const Grid& grid = frame()->surface.grid();
    const QSizeF shape = grid.is_planet() ? QSizeF(frame()->pictures.front().size())
                                          : QSizeF(grid.length_x(), grid.length_y());
    const QSizeF room = QSizeF(width() - 2 * margin, height() - 2 * margin).expandedTo({1, 1});
    const QSizeF size = shape.scaled(room, Qt::KeepAspectRatio) * zoom_;
    return {centre() - QPointF(focus_.x() * size.width(), focus_.y() * size.height()), size};
}

/// Flat land has samples on its edges, so half of each outer pixel lies beyond them.
QRectF MapView::picture_rect() const {
    const QRectF world = world_rect();
    const Grid& grid = frame()->surface.grid();
    if (grid.is_planet()) return world;
    const double x = world.width() / (grid.width - 1) / 2;
    const double y = world.height() / (grid.height - 1) / 2;
    return world.adjusted(-x, -y, x, y);
}

void MapView::set_frame(FramePtr frame) {
    stale_contours_ = rect();
    View::set_frame(std::move(frame));
}

void MapView::follow_stroke(const std::vector<Disc>& ground) {
    if (!has_picture()) return;
    const Grid& grid = frame()->surface.grid();
    if (grid.is_planet() || grid.wrap) stale_contours_ = rect();
    for (const Disc& disc : ground) {
        const double reach = disc.radius / grid.length_x() * world_rect().width() + 2;
        const QRectF around(point_of(disc.centre).value_or(QPointF()) - QPointF(reach, reach),
                            QSizeF(2 * reach, 2 * reach));
        stale_contours_ |= (around & QRectF(rect())).toAlignedRect();
    }
    update();
}

void MapView::show_contours(bool shown) {
    shows_contours_ = shown;
    contours_ = {};
    update();
}

std::optional<QPointF> MapView::point_of(const Direction& place) const {
    if (!has_picture()) return std::nullopt;
    const Grid& grid = frame()->surface.grid();
    const auto share = grid.is_planet() ? frame()->picture_layout->share_of(place)
                                        : Share{place[0] / grid.length_x() + 0.5,
                                                place[1] / grid.length_y() + 0.5};
    if (!share) return std::nullopt;
    const QRectF world = world_rect();
    return world.topLeft() + QPointF(share->x * world.width(), share->y * world.height());
}

std::optional<Direction> MapView::place_at(QPointF point) const {
    return has_picture() && world_rect().contains(point) ? tool_place_at(point) : std::nullopt;
}

std::optional<Direction> MapView::tool_place_at(QPointF point) const {
    if (!has_picture()) return std::nullopt;
    const QRectF world = world_rect();
    const QPointF share((point.x() - world.left()) / world.width(),
                        (point.y() - world.top()) / world.height());
    const Grid& grid = frame()->surface.grid();
    if (!grid.is_planet()) {
        return Direction{(share.x() - 0.5) * grid.length_x(), (share.y() - 0.5) * grid.length_y(),
                         0};
    }
    return frame()->picture_layout->direction_at({share.x(), share.y()});
}

void MapView::fit() {
    zoom_ = 1;
    focus_ = {0.5, 0.5};
    update();
}

double MapView::world_width() const {
    const Grid& grid = frame()->surface.grid();
    return grid.is_planet() ? 2 * pi * grid.radius : grid.length_x();
}

std::optional<Focus> MapView::focus() const {
    const auto place = tool_place_at(centre());
    if (!place) return std::nullopt;
    return Focus{on_the_ground(frame()->surface.grid(), *place),
                 std::max(width(), height()) / world_rect().width() * world_width()};
}

void MapView::look_at(const Focus& focus) {
    if (!has_picture()) return;
    zoom_ *= std::max(width(), height()) / focus.width * world_width() / world_rect().width();
    const QRectF world = world_rect();
    if (const auto point = point_of(focus.place)) {
        focus_ = {(point->x() - world.left()) / world.width(),
                  (point->y() - world.top()) / world.height()};
    }
    update();
}

void MapView::drag(QPointF by, Motion /*motion*/) {
    if (!has_picture()) return;
    const QSizeF size = world_rect().size();
    focus_ = {std::clamp(focus_.x() - by.x() / size.width(), 0.0, 1.0),
              std::clamp(focus_.y() - by.y() / size.height(), 0.0, 1.0)};
    update();
    emit moved();
}

void MapView::zoom_at(QPointF point, double factor) {
    if (!has_picture()) return;
    const double pixels_per_sample = world_rect().width() / frame()->surface.world().size.width;
    const double most_zoom = std::max(2.0, zoom_ * most_pixels_per_sample / pixels_per_sample);
    const double zoom = std::clamp(zoom_ * factor, least_map_zoom, most_zoom);
    const double grown = zoom / std::exchange(zoom_, zoom);
    drag((point - centre()) * (1 - grown), Motion::pan);
}

void MapView::paint(QPainter& painter) {
    if (!has_picture()) return;
    const QRectF whole = picture_rect();
    const QRectF visible = world_rect() & QRectF(rect());
    if (visible.isEmpty()) return;
    const QImage& picture = picture_for(*frame(), whole.size() * devicePixelRatioF());
    const QTransform to_picture =
        QTransform::fromTranslate(-whole.left(), -whole.top()) *
        QTransform::fromScale(picture.width() / whole.width(), picture.height() / whole.height());

    const bool shows_samples = frame()->is_full_size() &&
                               whole.width() / picture.width() > most_smoothed_pixels_per_sample;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !shows_samples);
    painter.drawImage(visible, picture, to_picture.mapRect(visible));

    if (!shows_contours_) return paint_scale_bar(painter, *this);
    paint_contours(painter);
    paint_scale_bar(painter, *this, contour_note(frame()->surface));
}

void MapView::paint_contours(QPainter& painter) {
    const double ratio = devicePixelRatioF();
    if (contours_.size() != size() * ratio || contoured_world_ != world_rect()) {
        contours_ = QImage(size() * ratio, QImage::Format_ARGB32_Premultiplied);
        contours_.setDevicePixelRatio(ratio);
        contours_.fill(Qt::transparent);
        contoured_world_ = world_rect();
        stale_contours_ = rect();
    }
    const QRectF stale = QRectF(std::exchange(stale_contours_, {})) & world_rect();
    const QRect part =
        QTransform::fromScale(ratio, ratio).mapRect(stale).toRect() & contours_.rect();
    const Surface& surface = frame()->surface;
    if (!part.isEmpty())
        draw_contours(surface, contour_interval(surface), pixel_places(), part, contours_);
    painter.drawImage(QPointF(), contours_);
}

PixelPlaces MapView::pixel_places() const {
    const QRectF world =
        QTransform::fromScale(devicePixelRatioF(), devicePixelRatioF()).mapRect(world_rect());
    const auto across = [=](double x) { return (x + 0.5 - world.left()) / world.width(); };
    const auto down = [=](int y) { return (y + 0.5 - world.top()) / world.height(); };
    const Grid grid = frame()->surface.grid();
    if (!grid.is_planet()) {
        return [=](int row, int column, Points& places) {
            for (int i = 0; i < places.count; ++i)
                places.x[i] = static_cast<float>((across(column + i) - 0.5) * grid.length_x());
            places.y.fill(static_cast<float>((down(row) - 0.5) * grid.length_y()));
        };
    }
    return [=, direction_at = frame()->picture_layout->direction_at](int row, int column,
                                                                     Points& places) {
        interpolate_directions(
            [&](double x) {
                return direction_at({across(column + x), down(row)});
            },
            0.1 / world.width(), places);
    };
}

} // namespace cratona::gui
