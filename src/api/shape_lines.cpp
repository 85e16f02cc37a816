#include "api/shape_lines.hpp"

#include "api/ground_lines.hpp"

namespace cratona {
namespace {

/// Up to this many points were each put there on purpose.
constexpr std::size_t most_sparse_points = 16;
/// A small shape keeps its form to this share of its size.
constexpr double thinning_share = 1.0 / 200;

/// Says which places are the same ground.
struct SameGround {
    Grid grid;
    double slack;

    [[nodiscard]] bool operator()(const LinePoint& a, const LinePoint& b) const {
        Direction step = b.place - a.place;
        if (grid.wrap)
            step = {std::remainder(step[0], grid.length_x()),
                    std::remainder(step[1], grid.length_y()), 0};
        return a.is_on_a_cut && b.is_on_a_cut && length_of(step) <= slack;
    }
};

using CutSide = std::pair<const LinePoint*, const LinePoint*>;

CutSide side_after(const PlacedLine& ring, std::size_t index) {
    return {&ring.points[index], &ring.points[(index + 1) % ring.points.size()]};
}

std::vector<CutSide> sides_on_cuts(const std::vector<PlacedLine>& lines) {
    std::vector<CutSide> sides;
    for (const PlacedLine& line : lines) {
        for (std::size_t i = 0; line.is_closed && i < line.points.size(); ++i) {
            const CutSide side = side_after(line, i);
            if (side.first->is_on_a_cut && side.second->is_on_a_cut) sides.push_back(side);
        }
    }
    return sides;
}

/// What is left of a ring without the sides that a cut has given it. Those are the ones that some
/// side runs back along, on the other shore of the cut.
std::vector<PlacedLine> opened_at_cuts(const PlacedLine& ring, const std::vector<CutSide>& sides,
                                       const SameGround& meet) {
    const std::size_t count = ring.points.size();
    std::vector<bool> is_cut(count);
    for (std::size_t i = 0; ring.is_closed && i < count; ++i) {
        const CutSide side = side_after(ring, i);
        is_cut[i] =
            side.first->is_on_a_cut && std::ranges::any_of(sides, [&](const CutSide& other) {
                return meet(*side.first, *other.second) && meet(*side.second, *other.first) &&
                       (other != side ||
                        length_of(side.first->place - side.second->place) <= meet.slack);
            });
    }
    const std::size_t first = std::find(is_cut.begin(), is_cut.end(), true) - is_cut.begin();
    if (first == count) return {ring};
    std::vector<PlacedLine> parts;
    for (std::size_t i = first; i < first + count; ++i) {
        if (is_cut[i % count]) parts.emplace_back();
        parts.back().points.push_back(ring.points[(i + 1) % count]);
    }
    std::erase_if(parts, [](const PlacedLine& part) { return part.points.size() < 2; });
    return parts;
}

} // namespace

std::vector<PlacedLine> rejoined(const Job& job, const Grid& grid, std::vector<PlacedLine> lines,
                                 double slack) {
    const SameGround meet{grid, slack};
    const std::vector<CutSide> sides = sides_on_cuts(lines);
    std::vector<PlacedLine> parts;
    for (const PlacedLine& line : lines) {
        job.throw_if_cancelled();
        std::ranges::move(opened_at_cuts(line, sides, meet), std::back_inserter(parts));
    }
    lines.clear();
    while (!parts.empty()) {
        PlacedLine& line = lines.emplace_back(std::move(parts.front()));
        parts.erase(parts.begin());
        while (!line.is_closed && line.points.size() > 1) {
            const LinePoint end = line.points.back();
            const auto next = std::ranges::find_if(parts, [&](const PlacedLine& part) {
                return !part.is_closed && meet(end, part.points.front());
            });
            if (next == parts.end()) break;
            const Direction shift =
                grid.wrap ? end.place - next->points.front().place : Direction{};
            for (LinePoint& point : next->points) point.place = point.place + shift;
            line.points.insert(line.points.end(), next->points.begin() + 1, next->points.end());
            parts.erase(next);
        }
        // Ends that meet only a tile apart are those of a line round the world.
        if (!line.is_closed && line.points.size() > 3 &&
            length_of(line.points.back().place - line.points.front().place) <= slack) {
            line.points.pop_back();
            line.is_closed = true;
        }
    }
    return lines;
}

/// By Douglas and Peucker. On a planet a chord runs under the ground, which keeps long steps short.
std::vector<Direction> thinned_out(const Job& job, const PlacedLine& line, double tolerance,
                                   std::size_t most) {
    std::vector<Direction> places;
    double size = 0;
    for (const LinePoint& point : line.points) {
        places.push_back(point.place);
        size = std::max(size, length_of(point.place - places.front()));
    }
    if (places.size() <= most_sparse_points) return places;
    tolerance = std::min(tolerance, thinning_share * size);
    if (line.is_closed) {
        // The first point always stays, so it had better be a corner, as the furthest from any is.
        const auto away = [first = places.front()](const Direction& place) {
            return length_of(place - first);
        };
        std::rotate(places.begin(), std::ranges::max_element(places, {}, away), places.end());
        places.push_back(places.front());
    }

    std::vector<Direction> kept{places.front()};
    std::vector<std::size_t> ends{places.size() - 1};
    for (std::size_t from = 0; !ends.empty();) {
        job.throw_if_cancelled();
        if (kept.size() + ends.size() > most + 1) return places;
        std::pair<double, std::size_t> furthest(0, 0);
        for (std::size_t i = from + 1; i < ends.back(); ++i)
            furthest = std::max(
                furthest, {distance_to_chord(places[i], places[from], places[ends.back()]), i});
        if (furthest.first > tolerance) {
            ends.push_back(furthest.second);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(places[from]);
    }
    if (line.is_closed) kept.pop_back();
    return kept;
}

std::vector<Direction> thinned_about_summit(const Job& job, const PlacedLine& crest,
                                            double tolerance, std::size_t most) {
    const auto summit = std::ranges::max_element(crest.points, {}, &LinePoint::height);
    std::vector<Direction> up =
        thinned_out(job, {{crest.points.begin(), summit + 1}}, tolerance, most);
    std::vector<Direction> down = thinned_out(job, {{summit, crest.points.end()}}, tolerance, most);
    // Of two points in the middle, the earlier is the summit.
    if (up.size() == 1 && down.size() > 1) return {down.front(), down.back()};
    while (up.size() != down.size() && down.size() > 1 &&
           std::max(up.size(), down.size()) <= most) {
        std::vector<Direction>& fewer = up.size() < down.size() ? up : down;
        std::pair<double, std::size_t> longest(0, 1);
        for (std::size_t i = 1; i < fewer.size(); ++i)
            longest = std::max(longest, {length_of(fewer[i] - fewer[i - 1]), i});
        const auto end = fewer.begin() + longest.second;
        fewer.insert(end, (end[-1] + end[0]) * 0.5);
    }
    up.insert(up.end(), down.begin() + 1, down.end());
    return up;
}

} // namespace cratona
