#include "document/reshaping.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Enough to come back to the same digits after a change there and back.
constexpr int kept_digits = 9;
/// On a planet a stroke follows great circles, which stray from the map's lines over more degrees.
constexpr double longest_step = 15;
constexpr double most_steps_between_points = 48;

PathPoint between(const PathPoint& from, const PathPoint& to, double share) {
    return {lerp(from.x, to.x, share), lerp(from.y, to.y, share),
            rounded(lerp(from.pressure, to.pressure, share), 2)};
}

} // namespace

Reshaping::Reshaping(const World& before, const World& after) : before_(before), after_(after) {
    const Grid flat = (makes_a_planet() ? before : after).grid();
    const double radius = after.radius;
    east_per_degree_ = flat.length_x() / 360;
    south_per_degree_ = flat.length_y() / -180;
    const double to_planet = radius * std::sqrt(4 * pi / (flat.length_x() * flat.length_y()));
    growth_ = moves_a_frame() ? 1 : makes_a_planet() ? to_planet : 1 / to_planet;
}

PathPoint Reshaping::moved(const PathPoint& point) const {
    // Adding zero turns -0 into +0.
    const auto tidy = [](double number) { return rounded(number, kept_digits) + 0.0; };
    if (before_.footprint && after_.footprint) {
        const Direction place =
            after_.footprint->local_of(before_.footprint->in_parent({point.x, point.y, 0}));
        // To a tenth of a millimetre, so that a move there and back gives the same digits.
        const auto settled = [&](double metres) { return tidy(std::round(metres * 1e4) / 1e4); };
        return {settled(place[0]), settled(place[1]), point.pressure};
    }
    if (makes_a_planet()) {
        return {tidy(std::remainder(point.x / east_per_degree_, 360)),
                tidy(std::clamp(point.y / south_per_degree_, -90.0, 90.0)), point.pressure};
    }
    return {tidy(std::remainder(point.x, 360) * east_per_degree_),
            tidy(point.y * south_per_degree_), point.pressure};
}

double Reshaping::scaled(double metres) const {
    return rounded(metres * growth_, kept_digits);
}

std::vector<PathPoint> Reshaping::onto_planet(const std::vector<PathPoint>& path) const {
    std::vector points{moved(path.front())};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double degrees = std::max(std::abs((path[i].x - path[i - 1].x) / east_per_degree_),
                                        std::abs((path[i].y - path[i - 1].y) / south_per_degree_));
        const auto steps = static_cast<int>(
            std::min(std::ceil(degrees / longest_step), most_steps_between_points));
        for (int step = 1; step < steps; ++step)
            points.push_back(moved(between(path[i - 1], path[i], 1.0 * step / steps)));
        points.push_back(moved(path[i]));
    }
    return points;
}

/// A path that crosses the date line leaves by one edge of the map and comes back by the other.
std::vector<std::vector<PathPoint>> Reshaping::onto_map(const std::vector<PathPoint>& path) const {
    std::vector<std::vector<PathPoint>> parts{{moved(path.front())}};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double from = std::remainder(path[i - 1].x, 360);
        const double jump = std::remainder(path[i].x, 360) - from;
        if (std::abs(jump) > 180) {
            const double step = std::remainder(jump, 360);
            const double edge = std::copysign(180, from);
            PathPoint crossing =
                between(path[i - 1], path[i], step == 0 ? 0 : (edge - from) / step);
            crossing.x = edge;
            parts.back().push_back(moved(crossing));
            crossing.x = -edge;
            parts.push_back({moved(crossing)});
        }
        parts.back().push_back(moved(path[i]));
    }
    return parts;
}

Strokes Reshaping::moved(const Strokes& strokes) const {
    const Shape shape = makes_a_planet() ? Shape::planet : Shape::flat;
    Strokes all;
    for (const Stroke* drawn : strokes.in_order()) {
        Stroke stroke = *drawn;
        if (stroke.shape == shape && moves_a_frame()) {
            if (has_a_grain(stroke.brush))
                stroke.drawn_at = drawn->drawn_at.value_or(drawn->path.front());
            for (PathPoint& point : stroke.path) point = moved(point);
            if (stroke.drawn_at == stroke.path.front()) stroke.drawn_at.reset();
        }
        if (stroke.shape == shape || moves_a_frame()) {
            all = all.with(stroke);
            continue;
        }
        stroke.shape = shape;
        stroke.size =
            std::clamp(scaled(stroke.size), stroke_size_limits.low, stroke_size_limits.high);
        if (stroke.drawn_at) stroke.drawn_at = moved(*stroke.drawn_at);
        for (std::vector<PathPoint>& part :
             makes_a_planet() ? std::vector(1, onto_planet(drawn->path)) : onto_map(drawn->path)) {
            stroke.path = std::move(part);
            all = all.with(stroke);
        }
    }
    return all;
}

} // namespace cratona
