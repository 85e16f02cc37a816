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

Direction spiral_direction(int number, int count) {
    constexpr double golden_angle = 2.399963229728653;
    const double up = 1 - (2 * number + 1.0) / count;
    const double ring = std::sqrt(1 - up * up);
    return {ring * portable::sin(golden_angle * number), up,
            ring * portable::cos(golden_angle * number)};
}

Bearings bearings_at(const Grid& grid, const Direction& place) {
    if (!grid.is_planet()) return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const Direction up = normalised(place);
    const Direction sideways = cross({0, 1, 0}, up);
    const Direction east = length_of(sideways) > 1e-9 ? normalised(sideways) : Direction{1, 0, 0};
    return {east, cross(east, up), up};
}

} // namespace cratona
