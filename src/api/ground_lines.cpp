#include "api/ground_lines.hpp"

#include <set>

namespace cratona {
namespace {

Direction nearest_on_leg(const Grid& grid, const Direction& from, const Direction& to,
                         const Direction& place) {
    const Direction way = to - from;
    if (dot(way, way) == 0) return from;
    if (!grid.is_planet())
        return from + way * std::clamp(dot(place - from, way) / dot(way, way), 0.0, 1.0);
    const Direction pole = normalised(cross(from, to));
    if (dot(cross(from, place), pole) > 0 && dot(cross(place, to), pole) > 0)
        return on_the_ground(grid, place - pole * dot(place, pole));
    return dot(place, way) > 0 ? to : from;
}

} // namespace

GroundLine joined_up(GroundLine line, bool is_closed) {
    if (is_closed && !line.empty()) line.push_back(line.front());
    return line;
}

Direction part_way(const Grid& grid, const Direction& from, const Direction& to, double share) {
    if (!grid.is_planet()) return from + (to - from) * share;
    // Every way leads to the opposite side of a planet.
    const Direction pole = cross(from, to);
    const Direction heading =
        pole == Direction{} ? bearings_at(grid, from).east : normalised(cross(pole, from));
    return travelled(grid, from, heading, share * ground_distance(grid, from, to));
}

double length_along(const Grid& grid, const GroundLine& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += ground_distance(grid, line[i - 1], line[i]);
    return length;
}

GroundLine in_steps(const Grid& grid, const GroundLine& line, double step, std::size_t most_added) {
    if (line.empty()) return {};
    step = std::max(step, length_along(grid, line) / static_cast<double>(most_added));
    GroundLine places{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto steps =
            static_cast<int>(std::ceil(ground_distance(grid, line[i - 1], line[i]) / step));
        for (int done = 1; done < steps; ++done)
            places.push_back(part_way(grid, line[i - 1], line[i], 1.0 * done / steps));
        if (steps > 0) places.push_back(line[i]);
    }
    return places;
}

double distance_to_chord(const Direction& place, const Direction& from, const Direction& to) {
    const Direction chord = to - from;
    const double squared = dot(chord, chord);
    const double share = squared > 0 ? std::clamp(dot(place - from, chord) / squared, 0.0, 1.0) : 0;
    return length_of(place - from - chord * share);
}

NearestOnLine nearest_on(const Grid& grid, const GroundLine& line, const Direction& place) {
    NearestOnLine nearest{line.front(), 0};
    for (std::size_t leg = 0; leg + 1 < line.size(); ++leg) {
        const Direction found = nearest_on_leg(grid, line[leg], line[leg + 1], place);
        if (length_of(found - place) < length_of(nearest.place - place)) nearest = {found, leg};
    }
    return nearest;
}

GroundLine telling_places(const Grid& grid, const GroundLine& line, double tolerance,
                          std::size_t most) {
    if (line.empty()) return {};
    std::set<std::size_t> kept{0, line.size() - 1};
    while (kept.size() < most) {
        std::size_t furthest = 0;
        double astray = tolerance;
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const auto next = kept.lower_bound(i);
            const double away = length_of(
                line[i] - nearest_on_leg(grid, line[*std::prev(next)], line[*next], line[i]));
            if (away <= astray) continue;
            astray = away;
            furthest = i;
        }
        if (!kept.insert(furthest).second) break;
    }
    GroundLine places;
    for (const std::size_t index : kept) places.push_back(line[index]);
    return places;
}

} // namespace cratona
