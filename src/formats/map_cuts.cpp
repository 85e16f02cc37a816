#include "formats/map_cuts.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"

#include <ogr_geometry.h>

#include <map>

namespace cratona {
namespace {

using MapShift = std::array<double, 2>;

/// A loop with less than this share of an outline's area is only a kink in a ragged shore.
constexpr double least_loop_share = 5e-4;

/// The number of the copy of the map that a coordinate lies in.
int copy_at(const Repetition& repetition, int axis, double at) {
    const double period = repetition.period.at(axis);
    return period == 0 ? 0
                       : static_cast<int>(std::floor((at - repetition.origin.at(axis)) / period));
}

DrawnPoint point_between(const DrawnPoint& from, const DrawnPoint& to, double share) {
    if (share == 1) return to;
    return {lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)};
}

/// The shares of a step at which it starts, crosses the edges of copies, and ends.
std::vector<double> crossings_of(const DrawnPoint& from, const DrawnPoint& to,
                                 const Repetition& repetition) {
    std::vector<double> shares{0, 1};
    for (const int axis : {0, 1}) {
        const int first = copy_at(repetition, axis, std::min(from[axis], to[axis]));
        const int last = copy_at(repetition, axis, std::max(from[axis], to[axis]));
        for (int copy = first + 1; copy <= last; ++copy) {
            const double edge = repetition.origin[axis] + copy * repetition.period[axis];
            shares.push_back((edge - from[axis]) / (to[axis] - from[axis]));
        }
    }
    std::ranges::sort(shares);
    shares.erase(std::unique(shares.begin(), shares.end()), shares.end());
    return shares;
}

MapShift shift_at(const DrawnPoint& point, const Repetition& repetition) {
    return {copy_at(repetition, 0, point[0]) * repetition.period[0],
            copy_at(repetition, 1, point[1]) * repetition.period[1]};
}

DrawnPoint shifted_back(const DrawnPoint& point, MapShift shift) {
    return {point[0] - shift[0], point[1] - shift[1], point[2]};
}

OGRPolygon flat_polygon(const DrawnShape& rings) {
    OGRPolygon polygon;
    for (const DrawnLine& ring : rings) {
        OGRLinearRing curve;
        for (const DrawnPoint& point : ring) curve.addPoint(point[0], point[1]);
        polygon.addRing(&curve);
    }
    return polygon;
}

/// Leaves out the lines and points that mending and cutting also give.
void collect_polygons(const OGRGeometry& geometry, OGRMultiPolygon& polygons) {
    const OGRwkbGeometryType type = wkbFlatten(geometry.getGeometryType());
    if (type == wkbPolygon && geometry.IsEmpty() == 0) polygons.addGeometry(&geometry);
    if (type != wkbMultiPolygon && type != wkbGeometryCollection) return;
    for (const OGRGeometry* part : *geometry.toGeometryCollection())
        collect_polygons(*part, polygons);
}

/// Takes over the result of one of OGR's operations.
OGRMultiPolygon area_from(OGRGeometry* result) {
    const OGRGeometryUniquePtr owned(result);
    if (!owned) fail("GDAL cannot make a polygon of a shape's outline.");
    OGRMultiPolygon polygons;
    collect_polygons(*owned, polygons);
    return polygons;
}

OGRMultiPolygon without_kinks(const OGRMultiPolygon& area) {
    const double least = least_loop_share * area.get_Area();
    OGRMultiPolygon kept;
    for (const OGRPolygon* polygon : area) {
        OGRPolygon rings;
        for (const OGRLinearRing* ring : *polygon) {
            if (ring->get_Area() >= least) rings.addRingDirectly(ring->clone());
        }
        if (rings.IsEmpty() == 0) kept.addGeometry(&rings);
    }
    return kept;
}

OGRMultiPolygon folded_area(const DrawnShape& rings, const Repetition& repetition) {
    OGREnvelope box;
    flat_polygon(rings).getEnvelope(&box);
    const auto& [origin, period] = repetition;
    const double left = period[0] != 0 ? origin[0] : box.MinX - 1;
    const double right = period[0] != 0 ? origin[0] + period[0] : box.MaxX + 1;
    const double top = period[1] != 0 ? origin[1] : box.MinY - 1;
    const double bottom = period[1] != 0 ? origin[1] + period[1] : box.MaxY + 1;
    const OGRPolygon window = flat_polygon(
        {{{left, top, 0}, {right, top, 0}, {right, bottom, 0}, {left, bottom, 0}, {left, top, 0}}});

    // Ground that an outline runs round twice lies inside it, and is no hole.
    constexpr std::array<const char*, 2> all_loops{"METHOD=STRUCTURE", nullptr};
    OGRMultiPolygon area;
    for (int y = copy_at(repetition, 1, box.MinY); y <= copy_at(repetition, 1, box.MaxY); ++y) {
        for (int x = copy_at(repetition, 0, box.MinX); x <= copy_at(repetition, 0, box.MaxX); ++x) {
            DrawnShape moved = rings;
            for (DrawnLine& ring : moved) {
                for (DrawnPoint& point : ring)
                    point = shifted_back(point, {x * period[0], y * period[1]});
            }
            const OGRMultiPolygon valid =
                without_kinks(area_from(flat_polygon(moved).MakeValid(all_loops.data())));
            const OGRMultiPolygon part = area_from(valid.Intersection(&window));
            area = area_from(area.Union(&part));
        }
    }
    return area;
}

/// Gives heights back to points that have been through OGR's operations.
class RingHeights {
public:
    RingHeights(const DrawnShape& rings, const Repetition& repetition) {
        for (const DrawnLine& ring : rings)
            std::ranges::copy(lines_within(ring, repetition), std::back_inserter(lines_));
        for (const DrawnLine& line : lines_) {
            for (const auto& [x, y, height] : line) known_[{x, y}] = height;
        }
    }

    [[nodiscard]] double at(double x, double y) const {
        if (const auto found = known_.find({x, y}); found != known_.end()) return found->second;
        std::pair<double, double> nearest(HUGE_VAL, 0);
        for (const DrawnLine& line : lines_) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                const DrawnPoint& from = line[i - 1];
                const double across = line[i][0] - from[0];
                const double down = line[i][1] - from[1];
                const double squared = across * across + down * down;
                if (squared == 0) continue;
                const double share = ((x - from[0]) * across + (y - from[1]) * down) / squared;
                const DrawnPoint foot = point_between(from, line[i], std::clamp(share, 0.0, 1.0));
                nearest = std::min(nearest, {std::hypot(foot[0] - x, foot[1] - y), foot[2]});
            }
        }
        return nearest.second;
    }

private:
    std::vector<DrawnLine> lines_;
    std::map<std::pair<double, double>, double> known_;
};

} // namespace

std::vector<DrawnLine> lines_within(const DrawnLine& line, const Repetition& repetition) {
    if (line.size() == 1) return {{shifted_back(line[0], shift_at(line[0], repetition))}};
    std::vector<DrawnLine> parts;
    std::optional<MapShift> shift_of_part;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto at = [&](double share) { return point_between(line[i - 1], line[i], share); };
        const std::vector<double> shares = crossings_of(line[i - 1], line[i], repetition);
        for (std::size_t end = 1; end < shares.size(); ++end) {
            const MapShift shift = shift_at(at((shares[end - 1] + shares[end]) / 2), repetition);
            if (shift != shift_of_part) parts.push_back({shifted_back(at(shares[end - 1]), shift)});
            parts.back().push_back(shifted_back(at(shares[end]), shift));
            shift_of_part = shift;
        }
    }
    return parts;
}

std::vector<DrawnShape> polygons_within(const DrawnShape& rings, const Repetition& repetition) {
    const RingHeights heights(rings, repetition);
    std::vector<DrawnShape> polygons;
    for (const OGRPolygon* polygon : folded_area(rings, repetition)) {
        DrawnShape& shape = polygons.emplace_back();
        for (const OGRLinearRing* ring : *polygon) {
            DrawnLine& line = shape.emplace_back();
            for (const OGRPoint& point : *ring)
                line.push_back(
                    {point.getX(), point.getY(), heights.at(point.getX(), point.getY())});
            if ((ring->isClockwise() != 0) == (shape.size() == 1))
                std::reverse(line.begin(), line.end());
        }
    }
    return polygons;
}

} // namespace cratona
