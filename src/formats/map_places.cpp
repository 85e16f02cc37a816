#include "formats/map_places.hpp"

#include "base/portable_math.hpp"

#include <ogr_spatialref.h>

namespace cratona {

MapPlaces::MapPlaces(const Georeference& place) : transform_(place.transform) {
    OGRSpatialReference own;
    own.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    if (place.system.empty()) return;
    own.SetFromUserInput(place.system.c_str(),
                         OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get());
    if (own.IsGeographic() == 0 && own.IsProjected() == 0) return;
    if (own.IsGeographic() != 0) turn_ = 2 * pi / own.GetAngularUnits();

    // A sphere is a planet of its own, even if it has the Earth's size.
    const bool is_earth = std::abs(own.GetSemiMajor() / SRS_WGS84_SEMIMAJOR - 1) < 1e-3 &&
                          own.GetInvFlattening() != 0;
    OGRSpatialReference degrees;
    degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    if (is_earth) {
        degrees.SetWellKnownGeogCS("WGS84");
    } else {
        degrees.SetGeogCS("Planet", "Planet", "Planet", own.GetSemiMajor(), own.GetInvFlattening());
    }
    to_degrees_.reset(OGRCreateCoordinateTransformation(&own, &degrees));
    in_degrees_ = to_degrees_ || own.IsGeographic() != 0;
}

void MapPlaces::place(DrawnLine& line, std::optional<double> near) const {
    const auto& t = transform_;
    for (auto& [x, y, height] : line) {
        std::tie(x, y) = std::pair(t[0] + x * t[1] + y * t[2], t[3] + x * t[4] + y * t[5]);
        if (!in_degrees_) continue;
        // The outer pixels of a grid whose samples lie on the poles reach past them.
        if (!to_degrees_ || to_degrees_->GetSourceCS()->IsGeographic() != 0) {
            const double unit =
                to_degrees_ ? to_degrees_->GetSourceCS()->GetAngularUnits() : radians_per_degree;
            y = std::clamp(y, -pi / 2 / unit, pi / 2 / unit);
        }
        if (to_degrees_) to_degrees_->Transform(1, &x, &y);
        x -= 360 * std::round((x - near.value_or(0)) / 360);
        near = x;
    }
}

DrawnPoint MapPlaces::pixel_at(DrawnPoint point, double middle_x, double middle_y) const {
    if (to_degrees_ && !from_degrees_) from_degrees_.reset(to_degrees_->GetInverse());
    auto& [x, y, height] = point;
    if (to_degrees_ && (!from_degrees_ || from_degrees_->Transform(1, &x, &y) == 0)) x = HUGE_VAL;
    const auto& t = transform_;
    if (is_geographic())
        x -= turn_ * std::round((x - t[0] - middle_x * t[1] - middle_y * t[2]) / turn_);
    const double area = t[1] * t[5] - t[2] * t[4];
    return {((x - t[0]) * t[5] - (y - t[3]) * t[2]) / area,
            ((y - t[3]) * t[1] - (x - t[0]) * t[4]) / area, height};
}

std::vector<DrawnLine> MapPlaces::lines_of(DrawnLine line) const {
    place(line, std::nullopt);
    if (!in_degrees_) return {line};
    std::vector<DrawnLine> parts;
    double turn_of_part = 0;
    const auto add_step = [&](DrawnPoint from, DrawnPoint to) {
        const double turn = std::round((from[0] + to[0]) / 720);
        for (DrawnPoint* point : {&from, &to})
            (*point)[0] = std::clamp((*point)[0] - 360 * turn, -180.0, 180.0);
        if (parts.empty() || turn != turn_of_part) parts.push_back({from});
        parts.back().push_back(to);
        turn_of_part = turn;
    };
    // In degrees: a point as near as this lies on the date line, and does not cross it.
    constexpr double slack = 1e-8;
    for (std::size_t i = 1; i < line.size(); ++i) {
        DrawnPoint from = line[i - 1];
        const DrawnPoint& to = line[i];
        const double edge = 360 * std::round(((from[0] + to[0]) / 2 - 180) / 360) + 180;
        if (std::min(from[0], to[0]) < edge - slack && std::max(from[0], to[0]) > edge + slack) {
            const double share = (edge - from[0]) / (to[0] - from[0]);
            const DrawnPoint crossing{edge, lerp(from[1], to[1], share),
                                      lerp(from[2], to[2], share)};
            add_step(from, crossing);
            from = crossing;
        }
        add_step(from, to);
    }
    return parts;
}

DrawnShape MapPlaces::shape_of(DrawnShape shape) const {
    place(shape.front(), std::nullopt);
    const auto [west, east] = std::ranges::minmax(shape.front());
    for (std::size_t hole = 1; hole < shape.size(); ++hole)
        place(shape[hole], (west[0] + east[0]) / 2);
    // A ring round a pole ends a turn from where it started, and is closed over the pole.
    for (DrawnLine& ring : shape) {
        if (!in_degrees_ || std::abs(ring.back()[0] - ring.front()[0]) < 180) continue;
        // With few enough digits, its two ends are exactly a turn apart, and meet again once it is
        // cut.
        constexpr double steps = 1 << 24;
        for (DrawnPoint* end : {&ring.front(), &ring.back()})
            (*end)[0] = std::round((*end)[0] * steps) / steps;
        const DrawnPoint first = ring.front();
        const DrawnPoint last = ring.back();
        const double pole = std::copysign(90, first[1]);
        ring.insert(ring.end(), {{last[0], pole, last[2]}, {first[0], pole, first[2]}, first});
    }
    return shape;
}

DrawnShape MapPlaces::area_of(DrawnLine ring) const {
    DrawnLine placed = ring;
    place(placed, std::nullopt);
    const double turn = placed.back()[0] - placed.front()[0];
    if (!in_degrees_ || std::abs(turn) < 180) return {placed};
    // It holds the pole of the smaller side. From its point nearest to that, the way to the pole
    // crosses no other part of it.
    double northward = 0;
    for (std::size_t i = 1; i < placed.size(); ++i)
        northward += (placed[i][0] - placed[i - 1][0]) / turn *
                     portable::sin(placed[i][1] * radians_per_degree);
    const auto nearest = std::ranges::max_element(
        placed, {}, [&](const DrawnPoint& point) { return point[1] * northward; });
    ring.pop_back();
    std::rotate(ring.begin(), ring.begin() + (nearest - placed.begin()), ring.end());
    ring.push_back(ring.front());
    return shape_of({ring});
}

} // namespace cratona
