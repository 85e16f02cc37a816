// Troughs by geometry. Each glacier's bed is lowered in proportion to its width, so a small one
// hangs above a large one, and most at its head, which makes a cirque. A bowl is set on each place
// of the bed, and the land is cut to the lowest of them: where two meet, they leave an arête. Bowls
// spread from the lowest cell up, as in Dijkstra's method, so the time does not grow with their
// size.
#include "sim/glacier/troughs.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"

#include <queue>

namespace cratona {
namespace {

namespace trough {
/// As multiples of the usual depth: how far a bed may be lowered to keep it gentle, and at a head.
constexpr float deepest = 1.35F;
constexpr float deepest_cirque = 2.3F;
/// The slope that a bed tends to, as a share of the walls'.
constexpr float bed_slope = 0.07F;
constexpr float tarn_depth = 0.14F; ///< As a share of the usual depth.
constexpr float bowl_widths = 0.8F; ///< The radius at which the walls have their slope.
constexpr float reach_widths = 2.2F;
constexpr float least_bed_slope = 0.01F;
constexpr float fading_widths = 2;
constexpr float tarns_from = 0.5F; ///< In deviations of their noise.
constexpr double basin_widths = 4; ///< The length of that noise, and of a trough's swellings.
constexpr float log_width_by_noise = 0.13F;
constexpr double knob_widths = 2;
constexpr float knob_share = 0.35F; ///< Of the cut, which hard rock keeps as steps and knobs.
constexpr Transition knobs{-1.4F, 2.5F};
constexpr double blur_widths = 0.075;
constexpr Transition on_floor{0, 0.5F};
constexpr Transition smoothed{0, 0.35F}; ///< By `Troughs::floors`.
} // namespace trough

std::vector<float> bed_heights(const Job& job, const TroughRecipe& recipe, const FlowGraph& graph,
                               std::span<const IceNode> nodes, const Field& land) {
    std::vector<float> beds;
    std::vector<float> sills;   // The height over which each node's water leaves.
    std::vector<float> lengths; // From the glacier's end, towards which the trough fades.
    const auto grown = [&](int index) {
        return smoothstep(0.0F, trough::fading_widths * nodes[index].width, lengths[index]);
    };
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const IceNode& node = nodes[index];
        const bool is_end = node.below == index;
        const Cell next = graph.receiver[node.cell];
        const float step = graph.length[node.cell];
        const bool runs_out = graph.is_outlet(next);
        lengths.push_back(is_end ? (runs_out ? trough::fading_widths * node.width : 0)
                                 : lengths[node.below] + step);
        const float ground = land[node.cell];
        const float depth = recipe.depth * node.width / recipe.width * grown(index);
        const float lowest =
            ground - depth * lerp(trough::deepest, trough::deepest_cirque, node.youth);
        const float sill = is_end ? (runs_out ? no_sea : land[next]) : sills[node.below];
        float bed = ground - depth;
        if (!is_end)
            bed = std::max(lowest, std::min(bed, beds[node.below] +
                                                     trough::bed_slope * recipe.wall_slope * step));
        // Under the sea a bed may lie as deep as it likes, which makes a fjord.
        if (sill > recipe.sea_level)
            bed = std::max(bed, sill + trough::least_bed_slope * recipe.wall_slope * step);
        sills.push_back(std::max(sill, bed));
        beds.push_back(bed);
    }
    const Field basins =
        noise_field(job, land.grid(), hash_of(recipe.seed, "tarns"),
                    {.wavelength_m = trough::basin_widths * recipe.width, .count = 2});
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const IceNode& node = nodes[index];
        beds[index] -= trough::tarn_depth * recipe.depth * grown(index) *
                       std::max(0.0F, basins[node.cell] - trough::tarns_from + node.youth);
    }
    return beds;
}

struct BowlFront {
    float height;
    Cell cell;
    int node;

    bool operator<(const BowlFront& other) const {
        return std::tie(height, cell, node) > std::tie(other.height, other.cell, other.node);
    }
};

} // namespace

Troughs cut_troughs(const Job& job, const TroughRecipe& recipe, const FlowGraph& graph,
                    std::span<const IceNode> nodes, const Field& land) {
    const Cells& cells = graph.cells;
    const Grid& grid = land.grid();
    const SmoothLines lines =
        smoothed_along(cells, nodes, bed_heights(job, recipe, graph, nodes, land));
    const Field swells =
        noise_field(job, grid, hash_of(recipe.seed, "widths"),
                    {.wavelength_m = trough::basin_widths * recipe.width, .count = 3, .gain = 0.6});
    Field bowls(grid, std::numeric_limits<float>::max());
    Troughs troughs{land.copy(), Field(grid, 0)};
    std::priority_queue<BowlFront> fronts;
    const auto offer = [&](Cell cell, int node) {
        const float radius = trough::bowl_widths * nodes[node].width *
                             quick::exp(trough::log_width_by_noise * swells[cell]);
        const auto away =
            static_cast<float>(length_of(cells.between(lines.places[node], cells.position(cell)))) /
            radius;
        // Beyond its reach, a wall steepens until it leaves the land.
        const float beyond = std::max(0.0F, away - trough::reach_widths);
        const float rise = away < 1 ? away * away * away / 3 : away - 2.0F / 3 + beyond * beyond;
        const float height = lines.values[node] + recipe.wall_slope * radius * rise;
        if (height >= bowls[cell]) return;
        bowls[cell] = height;
        troughs.floors[cell] = std::max(0.0F, 1 - away);
        if (height < land[cell] || away < 1) fronts.push({height, cell, node});
    };
    for (int node = 0; node < std::ssize(nodes); ++node)
        offer(cells.nearest(lines.places[node]), node);
    while (!fronts.empty()) {
        const BowlFront front = fronts.top();
        fronts.pop();
        if (front.height > bowls[front.cell]) continue;
        job.throw_if_cancelled();
        const FaceCell place = cells.place_of(front.cell);
        for (int way = 0; way < std::ssize(ways); ++way) {
            if (const Cell beside = cells.neighbour(place, way); beside != no_cell)
                offer(beside, front.node);
        }
    }
    const Field knobs =
        noise_field(job, grid, hash_of(recipe.seed, "knobs"),
                    {.wavelength_m = trough::knob_widths * recipe.width, .count = 3, .gain = 0.6});
    rewrite(job, troughs.heights, [&](Cell cell) {
        const float cut = std::max(0.0F, land[cell] - bowls[cell]);
        // On the floor they do not follow the earlier land, or its V would show through.
        const float standing =
            lerp(cut, std::min(cut, recipe.depth), trough::on_floor(troughs.floors[cell]));
        return land[cell] - cut + standing * trough::knob_share * trough::knobs(knobs[cell]);
    });
    troughs.floors.fill_ghosts();
    troughs.floors = blurred(job, troughs.floors,
                             std::max(trough::blur_widths * recipe.width, grid.coarsest_cell()));
    const Field soft = blurred(job, troughs.heights, trough::blur_widths * recipe.width);
    rewrite(job, troughs.heights, [&](Cell cell) {
        return lerp(troughs.heights[cell], soft[cell], trough::smoothed(troughs.floors[cell]));
    });
    return troughs;
}

} // namespace cratona
