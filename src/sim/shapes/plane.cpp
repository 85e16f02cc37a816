// Lambert's azimuthal equal-area projection, which needs only square roots and holds a whole planet
// within a disc.
#include "sim/shapes/plane.hpp"

namespace cratona {
namespace {

/// A shape that covers a tiling world more often than this along one axis is cut off there.
constexpr double most_copies_aside = 2;

/// Keeps the projection finite at the far side of a planet.
constexpr double least_facing = 1e-9;

template <class Place, class Convert>
void in_batches(std::span<const Place> all, const Convert& convert,
                const std::function<void(const Points&, std::size_t)>& work) {
    Points points;
    for (std::size_t first = 0; first < all.size(); first += batch_size) {
        points.count = static_cast<int>(std::min<std::size_t>(batch_size, all.size() - first));
        for (int i = 0; i < points.count; ++i) points.put(i, convert(all[first + i]));
        work(points, first);
    }
}

} // namespace

ShapePlane::ShapePlane(const Grid& ground, const Direction& origin, double turn)
    : ground_(ground), origin_(origin), axes_(turned(bearings_at(ground, origin), turn)) {}

ShapePlane ShapePlane::around(const Grid& ground, std::span<const Direction> places, double turn) {
    if (!ground.is_planet()) return {ground, places.front(), turn};
    // Weighted by length, so that crowded points do not pull the middle towards them.
    Direction sum = places.front();
    for (std::size_t i = 1; i < places.size(); ++i)
        sum = sum + (places[i - 1] + places[i]) * length_of(places[i] - places[i - 1]);
    return {ground, on_the_ground(ground, length_of(sum) > 0 ? sum : places.front()), turn};
}

Spot ShapePlane::spot_of(const Direction& place) const {
    if (!ground_.is_planet())
        return {dot(place - origin_, axes_.east), dot(place - origin_, axes_.south)};
    const Direction up = normalised(place);
    const double scale =
        ground_.radius * std::sqrt(2 / std::max(least_facing, 1 + dot(up, axes_.up)));
    return {dot(up, axes_.east) * scale, dot(up, axes_.south) * scale};
}

Spots ShapePlane::spots_of(std::span<const Direction> places) const {
    Spots spots;
    spots.reserve(places.size());
    for (const Direction& place : places) spots.push_back(spot_of(place));
    return spots;
}

Points ShapePlane::spots_of(const Points& places) const {
    Points spots{.count = places.count};
    if (ground_.is_planet()) {
        for (int i = 0; i < places.count; ++i) {
            const Spot spot = spot_of(places.at(i));
            spots.put(i, {spot.x, spot.y, 0});
        }
        return spots;
    }
    const Ruler east(origin_, axes_.east);
    const Ruler south(origin_, axes_.south);
    for (int i = 0; i < places.count; ++i) {
        spots.x[i] = east(places, i);
        spots.y[i] = south(places, i);
    }
    return spots;
}

Direction ShapePlane::place_of(Spot spot) const {
    const Direction level = axes_.east * spot.x + axes_.south * spot.y;
    if (!ground_.is_planet()) return origin_ + level;
    const double squared = std::min(1.0, inner(spot, spot) / (4 * ground_.radius * ground_.radius));
    return level * std::sqrt(1 - squared) + axes_.up * (ground_.radius * (1 - 2 * squared));
}

std::vector<Direction> ShapePlane::places_of(std::span<const Spot> spots) const {
    std::vector<Direction> places;
    places.reserve(spots.size());
    for (const Spot spot : spots) places.push_back(place_of(spot));
    return places;
}

Disc ShapePlane::ground_of(const SpotBox& box) const {
    if (!ground_.is_planet()) return {place_of(box.middle()), box.radius()};
    // No length is shortened by more than at the furthest spot.
    const double out = (norm(box.middle()) + box.radius()) / (2 * ground_.radius);
    const double stretch = 1 / std::sqrt(std::max(least_facing, 1 - out * out));
    return {place_of(box.middle()), std::min(box.radius() * stretch, 4 * ground_.radius)};
}

void ShapePlane::for_each_copy(const Points& places, const SpotBox& box,
                               const std::function<void(const Points&)>& work) const {
    Points spots = spots_of(places);
    const SpotBox own = box_of(spots, 0, spots.count);
    if (!ground_.wrap) {
        if (own.meets(box)) work(spots);
        return;
    }
    const Direction away = place_of(box.middle()) - place_of(own.middle());
    const auto copies = [&](double metres, double period) {
        const double reach =
            (std::min(box.radius(), most_copies_aside * period) + own.radius()) / period;
        return std::pair(std::ceil(metres / period - reach), std::floor(metres / period + reach));
    };
    const auto [left, right] = copies(away[0], ground_.length_x());
    const auto [top, bottom] = copies(away[1], ground_.length_y());
    Points moved = spots;
    for (int row = 0; row <= bottom - top; ++row) {
        for (int column = 0; column <= right - left; ++column) {
            const Spot shift = spot_of(origin_ + Direction{(left + column) * ground_.length_x(),
                                                           (top + row) * ground_.length_y(), 0});
            if (!box.meets({own.low + shift, own.high + shift})) continue;
            for (int i = 0; i < spots.count; ++i)
                moved.put(i, spots.at(i) + Direction{shift.x, shift.y, 0});
            work(moved);
        }
    }
}

SpotBox box_of(const Points& spots, int first, int count) {
    float left = spots.x[first];
    float top = spots.y[first];
    float right = left;
    float bottom = top;
    for (int i = first; i < first + count; ++i) {
        left = std::min(left, spots.x[i]);
        right = std::max(right, spots.x[i]);
        top = std::min(top, spots.y[i]);
        bottom = std::max(bottom, spots.y[i]);
    }
    return {{left, top}, {right, bottom}};
}

void for_each_batch(std::span<const Direction> places,
                    const std::function<void(const Points&, std::size_t)>& work) {
    in_batches(places, std::identity(), work);
}

void for_each_batch(std::span<const Spot> spots,
                    const std::function<void(const Points&, std::size_t)>& work) {
    in_batches(
        spots,
        [](Spot spot) {
            return Direction{spot.x, spot.y, 0};
        },
        work);
}

} // namespace cratona
