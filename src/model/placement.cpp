#include "model/placement.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/cube.hpp"

#include <algorithm>

namespace cratona {
namespace {

/// East comes from the longitude alone, so that the axes do not flip on the way over a pole.
Bearings turned_axes(const Grid& ground, const PathPoint& point, double degrees) {
    Bearings axes = bearings_at(ground, place_of(ground, point));
    if (ground.is_planet()) {
        axes.east = direction_of(LatLon{0, (point.x + 90) * radians_per_degree});
        axes.south = cross(axes.east, axes.up);
    }
    return turned(axes, degrees);
}

/// The factor on lengths of a stereographic scaling, where the angle from its pivot has this
/// cosine.
double stretch_on_sphere(double scale, double cosine) {
    return 2 * scale / (1 + cosine + scale * scale * (1 - cosine));
}

} // namespace

Placement::Placement(const Grid& ground, const Move& move) : ground_(ground) {
    if (move.x == 0 && move.y == 0 && move.rotation == 0 && move.scale == 1) return;
    const PathPoint goal{move.pivot.x + move.x, move.pivot.y + move.y};
    steps_.push_back({{place_of(ground, move.pivot), turned_axes(ground, move.pivot, 0)},
                      {place_of(ground, goal), turned_axes(ground, goal, move.rotation)},
                      move.scale});
}

Placement Placement::within(const Placement& outer) const {
    if (is_identity()) return outer;
    Placement both = *this;
    both.steps_.insert(both.steps_.end(), outer.steps_.begin(), outer.steps_.end());
    return both;
}

Placement Placement::inverse() const {
    Placement back = *this;
    std::ranges::reverse(back.steps_);
    for (Step& step : back.steps_) step = {step.to, step.from, 1 / step.scale};
    return back;
}

Placement Placement::for_whole_world() const {
    if (is_identity() || !ground_.wrap) return *this;
    const Direction pivot = steps_.front().from.origin;
    const Direction shift = to_world(pivot) - pivot;
    return {ground_, {.x = shift[0], .y = shift[1]}};
}

Direction Placement::carried(const Direction& place, const Frame& from, const Frame& to,
                             double scale) const {
    const auto level = [&](const Direction& away) {
        return to.axes.east * dot(away, from.axes.east) +
               to.axes.south * dot(away, from.axes.south);
    };
    if (!ground_.is_planet()) return to.origin + level(place - from.origin) * scale;

    const Direction unit = normalised(place);
    const double cosine = dot(unit, from.axes.up);
    const double stretch = stretch_on_sphere(scale, cosine);
    return (level(unit) * stretch + to.axes.up * (stretch / scale * (1 + cosine) - 1)) *
           ground_.radius;
}

Direction Placement::to_world(const Direction& own) const {
    Direction place = own;
    for (const Step& step : steps_) place = carried(place, step.from, step.to, step.scale);
    return place;
}

Direction Placement::to_own(const Direction& place) const {
    Direction own = place;
    for (std::size_t i = steps_.size(); i-- > 0;)
        own = carried(own, steps_[i].to, steps_[i].from, 1 / steps_[i].scale);
    return own;
}

Points Placement::to_own(const Points& places) const {
    Points own = places;
    for (int i = 0; !is_identity() && i < places.count; ++i) own.put(i, to_own(places.at(i)));
    return own;
}

PathPoint Placement::to_world(const PathPoint& own) const {
    if (is_identity()) return own;
    const PathPoint point = path_point_at(ground_, to_world(place_of(ground_, own)));
    return {point.x, point.y, own.pressure};
}

Stroke Placement::to_world(Stroke stroke) const {
    if (is_identity()) return stroke;
    stroke.size *= scale_at(place_of(ground_, stroke.path.front()));
    for (PathPoint& point : stroke.path) point = to_world(point);
    return stroke;
}

double Placement::scale() const {
    double product = 1;
    for (const Step& step : steps_) product *= step.scale;
    return product;
}

double Placement::scale_at(const Direction& own) const {
    if (!ground_.is_planet()) return scale();
    double product = 1;
    Direction place = own;
    for (const Step& step : steps_) {
        product *= stretch_on_sphere(step.scale, dot(normalised(place), step.from.axes.up));
        place = carried(place, step.from, step.to, step.scale);
    }
    return product;
}

double Placement::turn_at(const Direction& own) const {
    if (is_identity()) return 0;
    constexpr double short_arc = 1e-7; // Radians.
    const double step = ground_.is_planet() ? short_arc * ground_.radius : 1;
    const Direction place = to_world(own);
    const Direction east = to_world(own + bearings_at(ground_, own).east * step) - place;
    const Bearings axes = bearings_at(ground_, place);
    return portable::atan2(dot(east, axes.south), dot(east, axes.east)) / radians_per_degree;
}

std::uint64_t Placement::key() const {
    std::uint64_t key = 0;
    for (const Step& step : steps_) {
        key = hash_with(key, step.scale);
        for (const Direction& vector :
             {step.from.origin, step.from.axes.east, step.to.origin, step.to.axes.east})
            key = hash_of(key, vector[0], vector[1], vector[2]);
    }
    return key;
}

Placement to_part_of(const Grid& grid) {
    return {grid, {.x = -grid.shift_x, .y = -grid.shift_y}};
}

bool moves_on(const Grid& grid, const Placement& placement) {
    return placement.key() != to_part_of(grid).key();
}

Placement placement_since_drawn(const Grid& ground, const Stroke& stroke) {
    if (!stroke.drawn_at || stroke.path.empty()) return {};
    const PathPoint& start = stroke.path.front();
    return {ground, {*stroke.drawn_at, start.x - stroke.drawn_at->x, start.y - stroke.drawn_at->y}};
}

} // namespace cratona
