#include "gui/scene/camera.hpp"

#include "base/portable_math.hpp"
#include "grid/cube.hpp"

namespace cratona::gui {
namespace {

constexpr double most_tilt = 87 * radians_per_degree;
/// In radians: short of the poles, where north would flip.
constexpr double most_target_latitude = 1.55;
/// A walker sees this many degrees from the top of the view to its bottom, and so far up and down.
constexpr double walkers_view = 52;
constexpr double walkers_pitch = 85 * radians_per_degree;

/// The metres of ground that a walker is given while exploring.
constexpr double walkers_horizon_m = 3000;

double walkers_focal_length(QSizeF size) {
    return std::min(size.width(), size.height()) / 2 /
           std::tan(walkers_view / 2 * radians_per_degree);
}

/// The height sees 36 degrees, or more if a narrow view would cut off the corners of flat land.
double focal_length_for(QSizeF size) {
    return std::min(0.85 * size.width(), size.height()) / 2 / std::tan(18 * radians_per_degree);
}

} // namespace

Direction Eye::ray_through(QPointF point) const {
    return normalised(forward * focal_length + right * (point.x() - size.width() / 2) +
                      up * (size.height() / 2 - point.y()));
}

std::optional<QPointF> Eye::point_of(const Direction& seen) const {
    const Direction away = seen - position;
    const double depth = dot(away, forward);
    if (depth <= 0) return std::nullopt;
    return QPointF(size.width() / 2 + dot(away, right) / depth * focal_length,
                   size.height() / 2 - dot(away, up) / depth * focal_length);
}

bool Eye::may_see(const Direction& centre, double radius) const {
    const Direction away = centre - position;
    const auto within = [&](const Direction& axis, double side) {
        const double slope = side / 2 / focal_length;
        return std::abs(dot(away, axis)) - slope * dot(away, forward) <=
               radius * std::hypot(1, slope);
    };
    return within(right, size.width()) && within(up, size.height());
}

Eye Eye::mirrored(double level) const {
    Eye image = *this;
    for (Direction* vector : {&image.position, &image.right, &image.up, &image.forward})
        (*vector)[2] = -(*vector)[2];
    image.position[2] += 2 * level;
    return image;
}

void Camera::fit(const GroundModel& model, const std::optional<Direction>& facing) {
    is_walking_ = false;
    const Range heights = model.heights();
    if (model.grid().is_planet()) {
        target_ = normalised(facing.value_or(direction_of(LatLon{0.3, 0}))) * model.scale();
        target_height_ = heights.low;
        heading_ = 0;
        tilt_ = 0;
        distance_ = 2.75 * model.scale();
        return;
    }
    target_ = {};
    target_height_ = heights.low;
    heading_ = -0.35;
    tilt_ = 52 * radians_per_degree;
    distance_ = 4.4 * std::max(model.scale(), heights.span() * model.exaggeration());
}

Camera::Footing Camera::footing(const Grid& grid) const {
    const Bearings bearings = bearings_at(grid, target_);
    return {bearings.east * std::cos(heading_) + bearings.south * std::sin(heading_),
            bearings.east * std::sin(heading_) - bearings.south * std::cos(heading_), bearings.up};
}

void Camera::orbit(QPointF by, QSizeF size) {
    if (is_walking_) {
        heading_ += by.x() / walkers_focal_length(size);
        tilt_ = std::clamp(tilt_ - by.y() / walkers_focal_length(size), pi / 2 - walkers_pitch,
                           pi / 2 + walkers_pitch);
        return;
    }
    const double per_pixel = pi / std::max(400.0, std::min(size.width(), size.height()));
    heading_ -= by.x() * per_pixel;
    tilt_ = std::clamp(tilt_ - by.y() * per_pixel, 0.0, most_tilt);
}

void Camera::move_target(const Grid& grid, const Direction& place) {
    if (!grid.is_planet()) {
        target_ = {std::clamp(place[0], -grid.length_x() / 2, grid.length_x() / 2),
                   std::clamp(place[1], -grid.length_y() / 2, grid.length_y() / 2), 0};
        return;
    }
    LatLon angles = lat_lon_of(place);
    angles.latitude = std::clamp(angles.latitude, -most_target_latitude, most_target_latitude);
    target_ = direction_of(angles) * grid.radius;
}

void Camera::pan(const GroundModel& model, QPointF by, QSizeF size) {
    const Grid& grid = model.grid();
    const Footing level = footing(grid);
    const double per_pixel = distance_ / focal_length_for(size);
    const Direction step = level.right * (-by.x() * per_pixel) +
                           level.ahead * (by.y() * per_pixel / std::max(0.35, std::cos(tilt_)));
    if (!grid.is_planet()) return move_target(grid, target_ + step);

    const Bearings bearings = bearings_at(grid, target_);
    const LatLon angles = lat_lon_of(target_);
    const double parallel = grid.radius * std::max(0.3, std::cos(angles.latitude));
    move_target(grid, direction_of(LatLon{
                          std::clamp(angles.latitude - dot(step, bearings.south) / grid.radius,
                                     -most_target_latitude, most_target_latitude),
                          angles.longitude + dot(step, bearings.east) / parallel}));
}

void Camera::zoom(const GroundModel& model, QPointF point, double factor, QSizeF size) {
    const Eye before = eye(model, size);
    const double nearest = std::min(12 * model.grid().coarsest_cell(), model.scale() / 20);
    const double furthest =
        12 * std::max(model.scale(), model.heights().span() * model.exaggeration());
    const double distance = std::clamp(distance_ / factor, nearest, furthest);
    const double approach = 1 - distance / std::exchange(distance_, distance);
    const auto place = model.hit(before.position, before.ray_through(point), false);
    if (!place || approach <= 0) return;
    move_target(model.grid(), target_ + (*place - target_) * approach);
    target_height_ = lerp(target_height_, model.height_at(*place), approach);
}

double Camera::width_seen(QSizeF size) const {
    if (is_walking_) return walkers_horizon_m;
    // A slanted view sees far beyond its target.
    return distance_ * std::max(size.width(), size.height()) / focal_length_for(size) *
           (1 + std::sin(tilt_));
}

void Camera::look_at(const GroundModel& model, const Direction& place, double width, QSizeF size) {
    is_walking_ = is_walking_ && !model.grid().is_planet();
    move_target(model.grid(), place);
    target_height_ = model.height_at(target_);
    if (is_walking_) return;
    tilt_ = std::min(tilt_, most_tilt);
    distance_ *= width / width_seen(size);
}

void Camera::stand_at(const Grid& grid, const Direction& place) {
    if (!std::exchange(is_walking_, true)) tilt_ = pi / 2;
    move_target(grid, place);
}

void Camera::step_back(const GroundModel& model) {
    constexpr double distance_m = 400;
    is_walking_ = false;
    target_height_ = model.height_at(target_);
    tilt_ = 65 * radians_per_degree;
    distance_ =
        std::min(std::max(distance_m, 40 * model.grid().coarsest_cell()), 4 * model.scale());
}

void Camera::walk(const Grid& grid, double ahead, double right) {
    const Footing level = footing(grid);
    move_target(grid, target_ + level.ahead * ahead + level.right * right);
}

SavedView Camera::saved(const Grid& grid) const {
    return {.shape = grid.shape,
            .is_walking = is_walking_,
            .place = path_point_at(grid, target_),
            .height = target_height_,
            .distance = distance_,
            .heading = std::fmod(std::fmod(heading_ / radians_per_degree, 360) + 360, 360),
            .pitch = tilt_ / radians_per_degree - 90};
}

void Camera::restore(const Grid& grid, const SavedView& view) {
    is_walking_ = view.is_walking && !grid.is_planet();
    move_target(grid, place_of(grid, view.place));
    target_height_ = view.height;
    distance_ = view.distance;
    heading_ = view.heading * radians_per_degree;
    tilt_ = std::min((view.pitch + 90) * radians_per_degree, is_walking_ ? pi : most_tilt);
}

Eye Camera::eye(const GroundModel& model, QSizeF size) const {
    const Footing level = footing(model.grid());
    const Direction forward = level.ahead * std::sin(tilt_) - level.up * std::cos(tilt_);
    const Direction up = level.ahead * std::cos(tilt_) + level.up * std::sin(tilt_);
    if (is_walking_) {
        return {model.position_of(target_, model.footing_at(target_)) + level.up * eye_height,
                level.right,
                up,
                forward,
                size,
                walkers_focal_length(size),
                true};
    }
    Direction position = model.position_of(target_, target_height_) - forward * distance_;
    if (model.contains(position)) {
        const double lacking = std::max(0.0, distance_ / 25 - model.clearance(position));
        position = position + bearings_at(model.grid(), position).up * lacking;
    }
    return {position, level.right, up, forward, size, focal_length_for(size)};
}

} // namespace cratona::gui
