// A road's route. Each leg is sought by itself, from its higher end, where the land leaves the
// fewest choices. A mountain has many ways up that cost nearly the same, so a free search would
// jump between them at the least edit. It is therefore kept to a corridor: about the road's earlier
// route while that is still good, or else about the direct way, where it climbs in hairpins. Only
// if that cannot keep the grade does a coarse search range freely for a detour.
#include "sim/shapes/route.hpp"

#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/ponds.hpp"
#include "sim/shapes/route_search.hpp"

namespace cratona {
namespace {

namespace routing {
constexpr double usual_width_m = 7;
constexpr double step_widths = 1.8;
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
constexpr float final_haste = 1.4F;
constexpr double estimate_steps = 1.5; ///< In steps of the draft.

/// The radius of a corridor, in steps of the estimate.
constexpr double corridor_nodes = 2.05;

constexpr double earlier_nodes = 2.3;
constexpr double nodes_per_winding = 1;
constexpr double widest_corridor = 3.7;

/// An earlier route is kept while its ends lie within this share of the leg from the waypoints, and
/// while it costs at most this many times the estimate and this many metres for each that it must
/// run to climb.
constexpr double furthest_earlier_end = 0.3;
constexpr float earlier_by_estimate = 1.2F;
constexpr float earlier_by_climb = 6;

/// The profile makes up for this much strain with deeper cuts.
constexpr float bearable_strain_m = 8;

/// Tolls for a metre, in metres of level road.
constexpr float side_slope_toll = 1.3F; ///< By the square of the ground's slope.
constexpr float river_toll = 7;
constexpr float water_toll = 40;
constexpr float frozen_toll = 4;
/// For a hollow that water would stand in. It grows between these two depths.
constexpr float pond_toll = 5;
constexpr float puddle_m = 0.3F;
constexpr float pond_m = 1;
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

RouteGround route_ground(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                         const Terrain& land, const RouteLeg& leg, const SpotLattice& lattice) {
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
    const auto is_wet = [&](int node) {
        return lakes[node] != no_feature || ground.heights[node] < sea;
    };
    std::vector<bool> is_outlet(lattice.size());
    for (int node = 0; node < lattice.size(); ++node)
        is_outlet[node] = is_wet(node) || rivers[node] != no_feature;
    // A waypoint in a hollow drains it, so the road need not flee a basin that it is meant for.
    is_outlet[lattice.nearest(leg.start)] = is_outlet[lattice.nearest(leg.goal)] = true;
    const std::vector<float> ponds = pond_depths(job, lattice, ground.heights, is_outlet);
    for (int node = 0; node < lattice.size(); ++node) {
        const auto rise = [&](int right, int down) {
            const int next = lattice.beside(node, right, down);
            return next < 0 ? 0 : (ground.heights[next] - ground.heights[node]) / lattice.step();
        };
        const Spot slope{rise(1, 0), rise(0, 1)};
        ground.tolls.push_back(
            routing::side_slope_toll * static_cast<float>(std::min(inner(slope, slope), 9.0)) +
            (rivers[node] != no_feature ? routing::river_toll : 0) +
            (frozen[node] != no_feature ? routing::frozen_toll : 0) +
            (is_wet(node) ? routing::water_toll : 0) +
            routing::pond_toll * smoothstep(routing::puddle_m, routing::pond_m, ponds[node]));
    }
    for (int node = 0; node < lattice.size(); ++node) {
        ground.heights[node] = std::max(
            {ground.heights[node], sea, rivers[node] + clearance, lakes[node] + clearance});
    }
    return ground;
}

void open_around(const SpotLattice& lattice, Spot spot, double radius,
                 std::vector<bool>& corridor) {
    const int reach = static_cast<int>(radius);
    for (int down = -reach; down <= reach; ++down) {
        for (int right = -reach; right <= reach; ++right) {
            const int node = lattice.beside(lattice.nearest(spot), right, down);
            if (node >= 0 && right * right + down * down <= radius * radius) corridor[node] = true;
        }
    }
}

std::vector<bool> corridor_about(std::span<const Spot> draft, const SpotLattice& lattice) {
    std::vector<bool> corridor(lattice.size());
    for (const Spot spot : evenly_spaced(draft, lattice.step() / 2))
        open_around(lattice, spot, routing::corridor_nodes, corridor);
    return corridor;
}

/// About the estimate's own way, and wider where that is too steep, to make room for hairpins.
std::vector<bool> direct_corridor(const RouteEstimate& estimate, const RouteLeg& leg) {
    const SpotLattice& lattice = estimate.lattice;
    std::vector<bool> corridor(lattice.size());
    for (int node = lattice.nearest(leg.start); node >= 0; node = estimate.towards[node]) {
        const int next = estimate.towards[node] >= 0 ? estimate.towards[node] : node;
        const double climb = std::abs(estimate.heights[next] - estimate.heights[node]) / leg.grade;
        const double winding =
            climb / std::max(norm(lattice.spot(next) - lattice.spot(node)), lattice.step());
        open_around(lattice, lattice.spot(node),
                    std::min(routing::corridor_nodes + routing::nodes_per_winding * winding,
                             routing::widest_corridor),
                    corridor);
    }
    return corridor;
}

/// About the stretch of an earlier route that lies between the leg's ends. None if it is far off.
std::optional<std::vector<bool>> earlier_corridor(std::span<const Spot> earlier,
                                                  const RouteEstimate& estimate,
                                                  const RouteLeg& leg) {
    constexpr double room_by_gap = 1.5;
    const SpotLattice& lattice = estimate.lattice;
    if (earlier.size() < 2) return std::nullopt;
    const Spots line = evenly_spaced(
        earlier, std::max(lattice.step() / 2, length_along(earlier) / routing::most_line_spots));
    const auto nearest = [&](Spot end) {
        return std::ranges::min_element(line, {}, [&](Spot spot) { return norm(spot - end); });
    };
    const auto from = nearest(leg.start);
    const auto to = nearest(leg.goal);
    if (std::max(norm(*from - leg.start), norm(*to - leg.goal)) >
        routing::furthest_earlier_end * norm(leg.goal - leg.start))
        return std::nullopt;
    std::vector<bool> corridor(lattice.size());
    for (const Spot spot : std::span(std::min(from, to), std::max(from, to) + 1))
        open_around(lattice, spot, routing::earlier_nodes, corridor);
    for (const auto& [end, was] : {std::pair{leg.start, *from}, {leg.goal, *to}}) {
        // An end that has moved uphill needs room to wind.
        const double climb =
            std::abs(lattice.read(estimate.heights, end) - lattice.read(estimate.heights, was));
        const double room =
            room_by_gap * norm(end - was) + routing::room_by_climb * climb / leg.grade;
        open_around(
            lattice, end,
            routing::corridor_nodes + std::min(room, leg.bounds.longer_side()) / lattice.step(),
            corridor);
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
    const Spot half{world.length_x() / 2 - step, world.length_y() / 2 - step};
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
                 .grade = static_cast<float>(recipe.grade)};
    const auto ends = heights_at(*land.heights, figure.plane, std::span(points).subspan(first, 2));
    const bool climbs = ends[1] > ends[0];
    if (climbs) {
        const auto reversed = [](std::optional<Spot> way) {
            return way ? std::optional(*way * -1) : way;
        };
        leg = {leg.goal, leg.start, reversed(leg.arriving), reversed(leg.leaving), {}, leg.grade};
    }
    // The survey shows nothing that is much finer than its cells.
    const double finest =
        doubled_to_fit(routing::step_widths * recipe.width, land.grid().coarsest_cell(), 4);
    leg.bounds = room_for(figure, leg, std::abs(ends[1] - ends[0]), finest);
    const double side = leg.bounds.longer_side();
    const double step = doubled_to_fit(finest, side, routing::final_steps);
    const double draft_step = doubled_to_fit(2 * step, side, routing::draft_steps);
    const RouteGround ground = route_ground(
        job.silent(), figure, recipe, land, leg,
        {leg.bounds.grown(2 * draft_step), doubled_to_fit(step, side, routing::ground_steps)});
    const RouteEstimate estimate(ground, leg, routing::estimate_steps * draft_step);
    const auto search = [&](std::vector<bool> corridor) {
        return search_route(job, ground, leg, estimate,
                            {step, routing::final_haste, std::move(corridor)});
    };

    RouteFound best;
    if (auto corridor = earlier_corridor(recipe.earlier, estimate, leg)) {
        RouteFound kept = search(*std::move(corridor));
        if (kept.cost <=
            routing::earlier_by_estimate * estimate.costs[estimate.lattice.nearest(leg.start)] +
                routing::earlier_by_climb * std::abs(ends[1] - ends[0]) / leg.grade +
                routing::least_room * step)
            best = std::move(kept);
    }
    const auto consider = [&](RouteFound other) {
        if (other.cost < best.cost) best = std::move(other);
    };
    if (best.strain > routing::bearable_strain_m) consider(search(direct_corridor(estimate, leg)));
    if (best.strain > routing::bearable_strain_m) {
        const Spots draft =
            search_route(job, ground, leg, estimate, {draft_step, routing::draft_haste}).corners;
        if (!draft.empty()) consider(search(corridor_about(draft, estimate.lattice)));
    }
    FoundLeg found{best.corners.empty() ? Spots{leg.start, leg.goal} : std::move(best.corners),
                   step};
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
