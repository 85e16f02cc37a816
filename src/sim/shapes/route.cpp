// A road's route. Each leg is sought from its higher end, where the land leaves the fewest choices:
// first on a coarse lattice, and then on a fine one within a corridor about that draft. The legs do
// not depend on one another, so an edit of one waypoint leaves all but the nearest as they were.
#include "sim/shapes/route.hpp"

#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/route_search.hpp"

namespace cratona {
namespace {

namespace routing {
constexpr double usual_width_m = 7;
constexpr double step_widths = 1.4;
/// Smoothing shortens the road, so it is sought at this share of its grade.
constexpr float grade_share = 0.9F;
constexpr float clearance_m = 2.5F;

/// The room beside a leg: in its lengths, in the lengths that its climb needs, and in steps.
constexpr double room_by_length = 0.6;
constexpr double room_by_climb = 0.2;
constexpr double least_room = 16;

/// The most steps along a side of that room.
constexpr double draft_steps = 170;
constexpr double final_steps = 1300;
constexpr double ground_steps = 520;
constexpr float draft_haste = 1.7F;
constexpr float final_haste = 1.15F;
constexpr int corridor_nodes = 2;

/// Tolls for a metre, in metres of level road.
constexpr float side_slope_toll = 1.3F; ///< By the square of the ground's slope.
constexpr float river_toll = 7;
constexpr float water_toll = 40;
constexpr float frozen_toll = 4;
constexpr double river_margin_widths = 2.5;

constexpr double line_step = 0.4; ///< In steps.
constexpr int smoothing_steps = 4;
constexpr double most_line_spots = 30000;
} // namespace routing

/// `step` doubled until the length has at most this many.
double doubled_to_fit(double step, double length, double most_steps) {
    while (length / step > most_steps) step *= 2;
    return step;
}

RouteGround route_ground(const Figure& figure, const RoadRecipe& recipe, const Terrain& land,
                         const SpotLattice& lattice) {
    const Spots spots = lattice.spots();
    RouteGround ground{lattice, heights_at(*land.heights, figure.plane, spots)};
    const auto near = [&](FeatureKind kind, double margin) {
        return feature_heights(land.features, kind, figure.plane, spots, margin);
    };
    const auto rivers = near(FeatureKind::river, routing::river_margin_widths * recipe.width);
    const auto lakes = near(FeatureKind::lake, recipe.width);
    const auto frozen = near(FeatureKind::freeze, 0);
    const float sea = figure.sea_level ? static_cast<float>(*figure.sea_level) : no_feature;
    const float clearance = deck_clearance(recipe.width);
    for (int node = 0; node < lattice.size(); ++node) {
        const auto rise = [&](int right, int down) {
            const int next = lattice.beside(node, right, down);
            return next < 0 ? 0 : (ground.heights[next] - ground.heights[node]) / lattice.step();
        };
        const Spot slope{rise(1, 0), rise(0, 1)};
        const bool is_wet = lakes[node] != no_feature || ground.heights[node] < sea;
        ground.tolls.push_back(routing::side_slope_toll *
                                   static_cast<float>(std::min(inner(slope, slope), 9.0)) +
                               (rivers[node] != no_feature ? routing::river_toll : 0) +
                               (frozen[node] != no_feature ? routing::frozen_toll : 0) +
                               (is_wet ? routing::water_toll : 0));
    }
    for (int node = 0; node < lattice.size(); ++node) {
        ground.heights[node] = std::max(
            {ground.heights[node], sea, rivers[node] + clearance, lakes[node] + clearance});
    }
    return ground;
}

std::vector<bool> corridor_about(std::span<const Spot> draft, const SpotLattice& lattice) {
    constexpr int reach = routing::corridor_nodes;
    std::vector<bool> corridor(lattice.size());
    for (const Spot spot : evenly_spaced(draft, lattice.step() / 2)) {
        for (int index = 0; index < (2 * reach + 1) * (2 * reach + 1); ++index) {
            const int right = index % (2 * reach + 1) - reach;
            const int down = index / (2 * reach + 1) - reach;
            const int node = lattice.beside(lattice.nearest(spot), right, down);
            if (node >= 0 && right * right + down * down <= reach * reach + 1)
                corridor[node] = true;
        }
    }
    return corridor;
}

/// The room to wind in. On bounded land it ends at the border, unless a waypoint lies beyond.
SpotBox room_for(const Figure& figure, const RouteLeg& leg, double climb, double step) {
    const SpotBox ends = SpotBox::around(std::array{leg.start, leg.goal});
    const double wanted =
        std::max({routing::room_by_length * norm(leg.goal - leg.start),
                  routing::room_by_climb * climb / leg.grade, routing::least_room * step});
    SpotBox room = ends.grown(std::min(wanted, figure.world_span / 3));
    const Grid& world = figure.plane.ground();
    if (!world.has_border()) return room;
    const Spot half{world.length_x() / 2 - leg.width, world.length_y() / 2 - leg.width};
    const SpotBox land = SpotBox{half * -1, half}.with(ends);
    return {{std::max(room.low.x, land.low.x), std::max(room.low.y, land.low.y)},
            {std::min(room.high.x, land.high.x), std::min(room.high.y, land.high.y)}};
}

struct FoundLeg {
    Spots corners;
    double step;
};

FoundLeg find_leg(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                  const Terrain& land, std::size_t first) {
    const Spots& points = figure.points;
    const auto through = [&](std::size_t index) {
        return index == 0 || index + 1 == points.size() ? std::nullopt
                                                        : std::optional(heading_at(points, index));
    };
    RouteLeg leg{.start = points[first],
                 .goal = points[first + 1],
                 .leaving = through(first),
                 .arriving = through(first + 1),
                 .grade = routing::grade_share * static_cast<float>(recipe.grade),
                 .width = recipe.width};
    const auto ends = heights_at(*land.heights, figure.plane, std::span(points).subspan(first, 2));
    const bool climbs = ends[1] > ends[0];
    if (climbs) {
        const auto reversed = [](std::optional<Spot> way) {
            return way ? std::optional(*way * -1) : way;
        };
        leg = {leg.goal,  leg.start, reversed(leg.arriving), reversed(leg.leaving), {},
               leg.grade, leg.width};
    }
    // The survey shows nothing that is much finer than its cells.
    const double finest =
        doubled_to_fit(routing::step_widths * recipe.width, land.grid().coarsest_cell(), 4);
    leg.bounds = room_for(figure, leg, std::abs(ends[1] - ends[0]), finest);
    const double side = leg.bounds.longer_side();
    const double step = doubled_to_fit(finest, side, routing::final_steps);
    const double draft_step = doubled_to_fit(2 * step, side, routing::draft_steps);
    const RouteGround ground = route_ground(
        figure, recipe, land,
        {leg.bounds.grown(2 * draft_step), doubled_to_fit(step, side, routing::ground_steps)});
    const RouteEstimate estimate(ground, leg, 1.5 * draft_step);

    FoundLeg found{search_route(job, ground, leg, estimate, {draft_step, routing::draft_haste}),
                   step};
    if (found.corners.empty()) found.corners = {leg.start, leg.goal};
    Spots fine =
        search_route(job, ground, leg, estimate,
                     {step, routing::final_haste, corridor_about(found.corners, estimate.lattice)});
    if (!fine.empty()) found.corners = std::move(fine);
    if (climbs) std::ranges::reverse(found.corners);
    return found;
}

} // namespace

float deck_clearance(double road_width) {
    return routing::clearance_m * Gauge::of(road_width / routing::usual_width_m).up;
}

Route find_route(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                 const Terrain& land) {
    std::vector<FoundLeg> legs(figure.points.size() - 1);
    for_each_band(job, {static_cast<int>(legs.size()), 1}, [&](Band band) {
        legs[band.index] = find_leg(job, figure, recipe, land, band.index);
    });
    Spots corners{figure.points.front()};
    double finest = legs.front().step;
    double coarsest = finest;
    for (const FoundLeg& leg : legs) {
        corners.insert(corners.end(), leg.corners.begin() + 1, leg.corners.end());
        finest = std::min(finest, leg.step);
        coarsest = std::max(coarsest, leg.step);
    }
    const double step =
        std::max(routing::line_step * finest, length_along(corners) / routing::most_line_spots);
    return {evenly_spaced(smoothed(evenly_spaced(corners, step), routing::smoothing_steps), step),
            roughness_at(coarsest)};
}

} // namespace cratona
