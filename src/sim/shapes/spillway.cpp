// The outlet of standing water: Dijkstra's shortest path, where a metre costs more the deeper it
// must be dug, to the first ground that lies clearly lower. The bed falls evenly along it.
#include "sim/shapes/spillway.hpp"

#include "base/hash.hpp"
#include "grid/cells.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/curves.hpp"

#include <limits>

namespace cratona {
namespace {

namespace spillway {
constexpr float deepest_m = 22;
constexpr float least_drop_m = 0.4F;
constexpr float sure_drop_m = 8;    ///< A smaller drop may be a hollow, which would fill.
constexpr float level_cost_m = 1;   ///< A metre of way costs as much as digging it this deep.
constexpr float unevenness = 0.85F; ///< Of the cost from node to node, which makes the way wander.
constexpr float side_slope = 0.2F;
constexpr float side_knee_m = 6;
} // namespace spillway

std::vector<int> way_back(std::span<const int> from, int node) {
    std::vector<int> way;
    for (; node >= 0; node = from[node]) way.push_back(node);
    std::ranges::reverse(way);
    return way;
}

bool is_wet(const Spillway::Request& request, int node) {
    return !request.is_wet.empty() && request.is_wet[node];
}

float cost_of_step(const Spillway::Request& request, CellStep step, int to) {
    constexpr float barred = std::numeric_limits<float>::infinity();
    if (to < 0 || is_wet(request, to)) return barred;
    const float dug = std::max(0.0F, request.ground[to] - request.level) / request.gauge.up;
    const float length = step.x * step.y == 0 ? 1 : std::numbers::sqrt2_v<float>;
    return dug > spillway::deepest_m ? barred
                                     : length * (spillway::level_cost_m + dug) *
                                           (1 + spillway::unevenness * signed_unit(hash_of(to)));
}

/// The nodes from a start to lower ground. Empty if there is none.
std::vector<int> cheapest_way_down(const Spillway::Request& request) {
    const SpotLattice& lattice = request.lattice;
    const float up = request.gauge.up;
    std::vector costs(lattice.size(), std::numeric_limits<float>::max());
    std::vector from(lattice.size(), -1);
    CheapestFirst open;
    for (const Spot start : request.starts) {
        if (std::exchange(costs[lattice.nearest(start)], 0) > 0)
            open.emplace(0, lattice.nearest(start));
    }

    int first_low = -1;
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        if (cost > costs[node]) continue;
        const float drop = is_wet(request, node) ? 0 : (request.level - request.ground[node]) / up;
        const bool is_at_the_edge =
            lattice.beside(node, 1, 1) < 0 || lattice.beside(node, -1, -1) < 0;
        if (drop > (is_at_the_edge ? spillway::least_drop_m : spillway::sure_drop_m))
            return way_back(from, node);
        if (drop > spillway::least_drop_m && first_low < 0) first_low = node;
        for (const CellStep step : ways) {
            const int next = lattice.beside(node, step.x, step.y);
            const float total = cost + cost_of_step(request, step, next);
            if (next < 0 || total >= costs[next]) continue;
            costs[next] = total;
            from[next] = node;
            open.emplace(total, next);
        }
    }
    return way_back(from, first_low);
}

} // namespace

Spillway::Spillway(Spots line, std::vector<float> bed, float deepest, Gauge gauge)
    : line_(std::move(line), false), bed_(std::move(bed)), deepest_(deepest), gauge_(gauge) {}

std::optional<Spillway> Spillway::find(const Request& request) {
    const std::vector<int> way = cheapest_way_down(request);
    if (way.empty()) return std::nullopt;
    const Spot first = request.lattice.spot(way.front());
    Spots line{
        std::ranges::min(request.starts, {}, [&](Spot start) { return norm(start - first); })};
    float deepest = 0;
    for (const int node : way) {
        line.push_back(request.lattice.spot(node));
        deepest = std::max(deepest, request.ground[node] - request.level);
    }
    line = smoothed(evenly_spaced(line, request.lattice.step() / 2), 4);
    std::vector<float> bed;
    for (std::size_t i = 0; i < line.size(); ++i) {
        bed.push_back(request.level - spillway::least_drop_m * request.gauge.up *
                                          static_cast<float>(i) /
                                          static_cast<float>(line.size() - 1));
    }
    return Spillway(std::move(line), std::move(bed), deepest + request.gauge.up, request.gauge);
}

float Spillway::reach(float cell) const {
    return cell + 3 * deepest_ / (spillway::side_slope * gauge_.slope()) +
           4 * spillway::side_knee_m * gauge_.across;
}

void Spillway::carve(const Points& spots, float cell, Batch& heights) const {
    const float limit = reach(cell);
    if (!box(cell).meets(box_of(spots, 0, spots.count))) return;
    const Trace::Nearest near = line_.nearest(spots, limit);
    for (int i = 0; i < spots.count; ++i) {
        // Samples within three quarters of a cell of a line touch one another.
        const float run = std::max(0.0F, near.distance[i] - 0.75F * cell);
        const float cap = spillway::side_slope * gauge_.slope() * run * run /
                          (run + spillway::side_knee_m * gauge_.across) *
                          freeing(near.distance[i] / limit);
        heights[i] = std::min(heights[i], eased(heights[i], value_along(bed_, near.along[i]), cap));
    }
}

} // namespace cratona
