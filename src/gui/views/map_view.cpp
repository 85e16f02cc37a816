#include "gui/views/map_view.hpp"

#include "base/portable_math.hpp"

#include <QPainter>

namespace cratona::gui {
namespace {

constexpr double margin = 16;
constexpr double least_map_zoom = 0.25;
constexpr double most_pixels_per_sample = 64;
/// Closer than this, samples show as squares, so that each can be picked out.
constexpr double most_smoothed_pixels_per_sample = 12;

std::optional<Direction> direction_in_cross(QPointF share) {
    const double x = 4 * share.x();
    const double y = 3 * share.y();
    for (int face = 0; face < 6; ++face) {
        const double s = 2 * (x - cube_faces[face].cross_column) - 1;
        const double t = 2 * (y - cube_faces[face].cross_row) - 1;
        if (std::abs(s) <= 1 && std::abs(t) <= 1) return direction_of({face, s, t});
    }
    return std::nullopt;
}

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

std::optional<Direction> MapView::place_at(QPointF point) const {
    if (!has_picture()) return std::nullopt;
    const QRectF world = world_rect();
    if (!world.contains(point)) return std::nullopt;
    const QPointF share((point.x() - world.left()) / world.width(),
                        (point.y() - world.top()) / world.height());
    const Grid& grid = frame()->surface.grid();
    if (!grid.is_planet()) {
        return Direction{(share.x() - 0.5) * grid.length_x(), (share.y() - 0.5) * grid.length_y(),
                         0};
    }
    if (frame()->layout == LayoutKind::cross) return direction_in_cross(share);
    return direction_of(LatLon{(0.5 - share.y()) * pi, (share.x() - 0.5) * 2 * pi});
}

void MapView::fit() {
    zoom_ = 1;
    focus_ = {0.5, 0.5};
    update();
}

void MapView::drag(QPointF by) {
    if (!has_picture()) return;
    const QSizeF size = world_rect().size();
    focus_ = {std::clamp(focus_.x() - by.x() / size.width(), 0.0, 1.0),
              std::clamp(focus_.y() - by.y() / size.height(), 0.0, 1.0)};
    update();
}

void MapView::zoom_at(QPointF point, double factor) {
    if (!has_picture()) return;
    const double pixels_per_sample = world_rect().width() / frame()->surface.world().size.width;
    const double most_zoom = std::max(2.0, zoom_ * most_pixels_per_sample / pixels_per_sample);
    const double zoom = std::clamp(zoom_ * factor, least_map_zoom, most_zoom);
    const double grown = zoom / std::exchange(zoom_, zoom);
    drag((point - centre()) * (1 - grown));
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    if (!has_picture()) return;
    const QRectF whole = picture_rect();
    const QRectF visible = world_rect() & QRectF(rect());
    if (visible.isEmpty()) return;
    const QImage& picture = picture_for(*frame(), whole.size() * devicePixelRatioF());
    const QTransform to_picture =
        QTransform::fromTranslate(-whole.left(), -whole.top()) *
        QTransform::fromScale(picture.width() / whole.width(), picture.height() / whole.height());

    QPainter painter(this);
    const bool shows_samples = frame()->is_full_size() &&
                               whole.width() / picture.width() > most_smoothed_pixels_per_sample;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !shows_samples);
    painter.drawImage(visible, picture, to_picture.mapRect(visible));
}

} // namespace cratona::gui
