#include "grid/ground.hpp"

#include "base/portable_math.hpp"

namespace cratona {

Direction on_the_ground(const Grid& grid, const Direction& place) {
    return grid.is_planet() ? normalised(place) * grid.radius : Direction{place[0], place[1], 0};
}

double ground_distance(const Grid& grid, const Direction& from, const Direction& to) {
    if (!grid.is_planet()) return length_of(to - from);
    return grid.radius * portable::atan2(length_of(cross(from, to)), dot(from, to));
}

Direction travelled(const Grid& grid, const Direction& from, const Direction& heading,
                    double metres) {
    if (!grid.is_planet()) return from + heading * metres;
    const double angle = metres / grid.radius;
    return (normalised(from) * portable::cos(angle) + heading * portable::sin(angle)) * grid.radius;
}

void bring_near(const Grid& grid, const Direction& centre, Points& points) {
    for (int i = 0; i < points.count; ++i) {
        const Direction away = points.at(i) - centre;
        points.put(i, points.at(i) -
                          Direction{std::round(away[0] / grid.length_x()) * grid.length_x(),
                                    std::round(away[1] / grid.length_y()) * grid.length_y(), 0});
    }
}

Direction carried_along(const Grid& grid, const Direction& place, const Direction& from,
                        const Direction& to) {
    if (!grid.is_planet()) return place + to - from;
    // Two reflections make the rotation.
    const auto reflected = [](const Direction& vector, const Direction& normal) {
        return vector - normal * (2 * dot(vector, normal));
    };
    return reflected(reflected(place, normalised(from)),
                     normalised(normalised(from) + normalised(to)));
}

Direction spiral_direction(int number, int count) {
    constexpr double golden_angle = 2.399963229728653;
    const double up = 1 - (2 * number + 1.0) / count;
    const double ring = std::sqrt(1 - up * up);
    return {ring * portable::sin(golden_angle * number), up,
            ring * portable::cos(golden_angle * number)};
}

Bearings turned(const Bearings& axes, double degrees) {
    if (degrees == 0) return axes;
    const double cosine = portable::cos(degrees * radians_per_degree);
    const double sine = portable::sin(degrees * radians_per_degree);
    return {axes.east * cosine + axes.south * sine, axes.south * cosine - axes.east * sine,
            axes.up};
}

Bearings bearings_at(const Grid& grid, const Direction& place) {
    if (!grid.is_planet()) return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const Direction up = normalised(place);
    const Direction sideways = cross({0, 1, 0}, up);
    const Direction east = length_of(sideways) > 1e-9 ? normalised(sideways) : Direction{1, 0, 0};
    return {east, cross(east, up), up};
}

} // namespace cratona
