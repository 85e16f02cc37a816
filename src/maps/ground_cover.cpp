#include "maps/ground_cover.hpp"

#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

/// From the slope at which soil starts to slide to that of a bare cliff.
constexpr float soil_slope = 0.72F;
constexpr float cliff_slope = 1.05F;
/// Where a process has said what is bare, only ground that is this much steeper is bare anyway.
constexpr float known_rock_margin = 0.3F;

/// What breaks off cliffs slides down for a while.
Field likely_scree(const Job& job, const Surface& surface) {
    constexpr float longest_run_m = 300;
    constexpr float runs_in_view = 60;
    constexpr float braking_slope = 0.35F;
    const Grid& grid = surface.grid();
    const auto drainage = drainage_of(job, surface);
    const FlowGraph& graph = drainage->graph;
    const Field slopes = slopes_of(job, *surface.terrain().heights);
    const float scale = slope_scale_of(grid);
    Field scree = computed(job, grid, [&, scale](Cell cell) {
        return smoothstep(soil_slope + 0.15F, cliff_slope + 0.1F, scale * slopes[cell]);
    });
    const float per_run =
        1 / std::min(static_cast<float>(viewed_span(grid)) / runs_in_view, longest_run_m);
    for (const Cell cell : graph.downstream(job)) {
        const Cell below = graph.receiver[cell];
        const float braking = scale * slopes[below] > braking_slope ? 1 : 3;
        scree[below] = std::max(scree[below], scree[cell] - braking * graph.length[cell] * per_run);
    }
    scree.fill_ghosts();
    return blurred(job, scree, 0.7 * grid.coarsest_cell());
}

} // namespace

float slope_scale_of(const Grid& grid) {
    return quick::pow(static_cast<float>(std::max(1.0, grid.coarsest_cell() / 25)), 0.3F);
}

GroundCover::GroundCover(const Job& job, const Surface& surface)
    : rock_(surface.mirror() ? nullptr : surface.channel(rock_channel)),
      scree_(surface.channel(scree_channel)),
      sediment_(surface.channel(sediment_channel)),
      sand_(surface.channel(sand_channel)),
      ice_(surface.channel(ice_channel)),
      slope_scale_(slope_scale_of(surface.grid())) {
    // Depths are shares of the land's height, so that they suit a model and a planet.
    constexpr double hiding_share = 1.0 / 1500;
    constexpr double alluvial_share = 1.0 / 150;
    constexpr double alluvial_cells = 0.25;
    const double relief = surface.relief();
    hiding_depth_ = static_cast<float>(hiding_share * relief);
    alluvial_depth_ = static_cast<float>(std::min(
        alluvial_share * relief, std::max(1.0, alluvial_cells * surface.grid().coarsest_cell())));
    if (!scree_) {
        likely_scree_ = surface.derived<Field>(hash_of("scree", drainage_key(surface)),
                                               [&] { return likely_scree(job.silent(), surface); });
    }
}

CoverShares GroundCover::at(const Probe& probe, const Batch& slopes) const {
    CoverShares shares{.rock = read_or_zero(rock_, probe),
                       .scree = read_or_zero(scree_, probe),
                       .soil = read_or_zero(likely_scree_, probe),
                       .alluvium = read_or_zero(sediment_, probe),
                       .sand = read_or_zero(sand_, probe),
                       .ice = read_or_zero(ice_, probe)};
    const float margin = scree_ ? known_rock_margin : 0;
    for (int i = 0; i < probe.count(); ++i) {
        float left = 1;
        const auto take = [&](float share) {
            const float taken = left * quick::clamp(share, 0, 1);
            left -= taken;
            return taken;
        };
        const float cliff = smoothstep(soil_slope, cliff_slope, slopes[i] * slope_scale_ - margin);
        shares.ice[i] = take(shares.ice[i] / hiding_depth_);
        shares.sand[i] = take(shares.sand[i] / hiding_depth_);
        shares.scree[i] = take(shares.scree[i] / hiding_depth_ * (1 - cliff));
        shares.alluvium[i] =
            take(smoothstep(0.0F, alluvial_depth_, shares.alluvium[i]) * (1 - cliff));
        shares.rock[i] = take(std::max(shares.rock[i], cliff));
        shares.scree[i] += take(shares.soil[i]);
        shares.soil[i] = left;
    }
    return shares;
}

} // namespace cratona
