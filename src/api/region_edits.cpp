#include "api/region_edits.hpp"

#include "base/text.hpp"
#include "grid/ground.hpp"

namespace cratona {

namespace {

/// A click on a planet cuts so many kilometres, and one on flat land this share of it.
constexpr double span_of_a_click = 500;
constexpr double share_of_a_click = 0.25;

namespace exploring {
/// A square has so many samples along a side, and is at least this many times as wide as the view.
constexpr int side = 2049;
constexpr double least_margin = 1.2;
constexpr double least_span_m = 512;
/// It shows more than the world only if its cells are at most this share of the world's.
constexpr double coarsest_cell_share = 0.6;
} // namespace exploring

/// About a place of the parent.
Footprint footprint_at(const World& parent, const Direction& place) {
    return RegionSquare::around(parent, path_point_at(parent.grid(), place), 0)
        .footprint_in(parent);
}

} // namespace

bool can_cut_a_region(const Document& document) {
    return largest_region_span(document.world()) >= region_span_limits.low &&
           region_depth(document) < deepest_regions;
}

RegionSquare square_as_typed(const World& parent, double first, double second, double kilometres) {
    return RegionSquare::around(
        parent, parent.is_planet() ? PathPoint{second, first} : PathPoint{first, second},
        kilometres);
}

RegionSquare square_near(const World& parent, const Direction& middle, double metres) {
    const double largest = std::floor(1000 * largest_region_span(parent)) / 1000;
    const double span = std::max(region_span_limits.low, std::min(metres / 1000, largest));
    const Grid grid = parent.grid();
    PathPoint point = path_point_at(grid, middle);
    // Round numbers are easier to type for a neighbour. The step is far below what one can aim at.
    const double degrees = span / (parent.span() / 1000) * 180;
    const double step =
        std::pow(10, std::floor(std::log10((parent.is_planet() ? degrees : 1000 * span) / 200)));
    const auto tidy = [step](double number) {
        return rounded(std::round(number / step) * step, 12);
    };
    point = {tidy(point.x), tidy(point.y)};
    if (!parent.is_planet()) {
        const auto within = [span](double number, double length) {
            const double room = std::max(0.0, length / 2 - 500 * span);
            return std::clamp(number, -room, room);
        };
        point = {within(point.x, grid.length_x()), within(point.y, grid.length_y())};
    }
    return RegionSquare::around(parent, point, span);
}

RegionSquare square_between(const World& parent, const Direction& from, const Direction& to) {
    const Footprint around_start = footprint_at(parent, from);
    const Direction way = from == to ? Direction() : around_start.local_of(to);
    const double dragged = std::max(std::abs(way[0]), std::abs(way[1]));
    const double usual =
        parent.is_planet() ? 1000 * span_of_a_click : share_of_a_click * parent.extent;
    const double metres =
        1000 * square_near(parent, from, rounded(dragged > 0 ? dragged : usual, 2)).span;
    const double half = dragged > 0 ? metres / 2 : 0;
    return square_near(
        parent,
        around_start.in_parent({std::copysign(half, way[0]), std::copysign(half, way[1]), 0}),
        metres);
}

GroundLine outline_of(const RegionSquare& square, const World& parent) {
    constexpr int steps = 16;
    const Footprint footprint = square.footprint_in(parent);
    const std::array<Direction, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    GroundLine outline;
    for (int step = 0; step <= 4 * steps; ++step) {
        const int side = std::min(step / steps, 3);
        const Direction local = corners.at(side) + (corners.at(side + 1) - corners.at(side)) *
                                                       (1.0 * step / steps - side);
        outline.push_back(footprint.in_parent(local * (500 * square.span)));
    }
    return outline;
}

void slide_region(Document& parent, const std::string& name, const Direction& from,
                  const Direction& to) {
    const World world = parent.world();
    Document region = opened(parent, name);
    const RegionSquare square = square_of(region);
    const Direction middle =
        carried_along(world.grid(), square.footprint_in(world).centre(), from, to);
    move_region(region, square_near(world, middle, 1000 * square.span));
    parent = closed(region);
}

std::optional<RegionSquare> square_to_explore(const World& world, const Direction& place,
                                              double metres,
                                              const std::optional<RegionSquare>& present) {
    const double wanted = std::max(exploring::least_span_m, exploring::least_margin * metres);
    const double span = std::exp2(std::ceil(std::log2(wanted)));
    const double largest = 1000 * largest_region_span(world);
    const double own_cell = world.grid().coarsest_cell();
    if (wanted > std::max(largest, exploring::least_span_m) ||
        span / exploring::side > exploring::coarsest_cell_share * own_cell)
        return std::nullopt;
    const RegionSquare square = square_near(world, place, span);
    if (!present || present->span != square.span) return square;
    const Direction off =
        present->footprint_in(world).local_of(square.footprint_in(world).centre());
    const double room = std::min(span / 4, (span - metres) / 2);
    return std::max(std::abs(off[0]), std::abs(off[1])) <= room ? present : square;
}

Document explored_region(const Document& parent, const RegionSquare& square) {
    Document alone = parent;
    alone.regions.clear();
    Document region = cut_region(alone, square);
    region.set_value("world.size", Size{exploring::side, 0});
    return region;
}

} // namespace cratona
