// Troughs are cut (troughs.cpp) and today's ice is laid (living_ice.cpp) on one grid, whose cells
// follow the glaciers' width and not the size that is asked for. The grid itself takes over the
// change, and loses its own detail where ice has ground it off. All is hand-tuned.
#include "sim/glacier/glacier.hpp"

#include "base/hash.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "grid/pyramid.hpp"
#include "sim/filter/blur.hpp"
#include "sim/glacier/living_ice.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/relief/summits.hpp"

#include <cmath>

namespace cratona {
namespace {

namespace glaciation {
constexpr double cells_in_width = 16;
constexpr int most_cells = 512;
constexpr float full_from_depth = 0.25F; ///< Below this, troughs also fade.
/// Near a summit, the cut is at most this many times the depth below it.
constexpr float cut_below_summits = 1.2F;
constexpr float cut_below_lowland = 3;
/// These are shares of the relief.
constexpr float usual_depth = 0.065F;
constexpr float cut_on_summits = 0.015F;
constexpr float cut_in_floors = 0.3F;
constexpr float lowland = 0.1F; ///< Above the sea. Nothing lower is spared.
constexpr float till_depth = 0.004F;
constexpr Transition walls_ground{0, 0.03F}; ///< By the cut.
constexpr Transition under_ice{-0.01F, 0.005F};
constexpr Transition scoured_above_snowline{-0.3F, 0};
/// These are by `Troughs::floors`.
constexpr Transition in_floor{0.2F, 0.9F};
constexpr Transition floor_ground{0, 0.33F};
constexpr Transition till_in_floor{0.1F, 0.6F};
constexpr Transition till_holds{0.25F, 0.05F}; ///< By the slope, as a share of the walls'.
constexpr float detail_lost_on_walls = 0.7F;
constexpr double till_radius_widths = 0.12;
constexpr double hummock_widths = 0.7;
constexpr float hummock_height = 0.3F; ///< As a share of the depth of the till.
} // namespace glaciation

Grid ice_grid(const Grid& grid, double width) {
    return Pyramid::level_near(grid, width / glaciation::cells_in_width, glaciation::most_cells);
}

/// What the ice has done, on its own grid.
struct IceWork {
    IceLand land;
    Field rock;       ///< The land after it.
    Field ground_off; ///< The share of the land's own detail.
    Field till;       ///< These two are thicknesses, which go below 0 where there is none.
    Field ice;
    Field scoured;

    [[nodiscard]] std::size_t byte_size() const { return 6 * rock.byte_size(); }
};

/// Summits stand above the ice. `strength` is the share of the cut that is left.
void spare_summits(const Job& job, const IceLand& land, float strength, Troughs& troughs) {
    const Field& before = land.heights();
    const Field below_tops = depths_below_summits(job, before, land.recipe().width);
    const float relief = land.relief();
    const float lowland = land.recipe().sea_level + glaciation::lowland * relief;
    rewrite(job, troughs.heights, [&, relief, lowland, strength](Cell cell) {
        const float cut = before[cell] - troughs.heights[cell];
        const float most =
            glaciation::cut_below_summits * below_tops[cell] +
            glaciation::cut_below_lowland * std::max(0.0F, lowland - before[cell]) +
            relief * (glaciation::cut_on_summits +
                      glaciation::cut_in_floors * glaciation::in_floor(troughs.floors[cell]));
        return before[cell] - strength * cut / std::sqrt(1 + cut * cut / (most * most));
    });
}

/// Hummocks of till cover the floors where the ice melted.
Field till_of(const Job& job, const IceLand& land, const Troughs& troughs, const Field& scoured,
              float strength) {
    const Field& rock = troughs.heights;
    Field till = blurred(job, rock, glaciation::till_radius_widths * land.recipe().width);
    const Field slopes = slopes_of(job, till);
    const Field hummocks =
        noise_field(job, rock.grid(), hash_of(land.recipe().seed, "hummocks"),
                    {.wavelength_m = glaciation::hummock_widths * land.recipe().width,
                     .count = 3,
                     .gain = 0.7});
    const float depth = glaciation::till_depth * land.relief();
    const float per_wall = 1 / land.wall_slope();
    rewrite(job, till, [&, depth, per_wall, strength](Cell cell) {
        const float share = strength * glaciation::till_in_floor(troughs.floors[cell]) *
                            (1 - scoured[cell]) * glaciation::till_holds(slopes[cell] * per_wall);
        return lerp(
            -4 * depth,
            till[cell] - rock[cell] + depth * glaciation::hummock_height * (1 + hummocks[cell]),
            share);
    });
    return till;
}

IceWork work_of(const Job& job, const IceLand& land) {
    const Job quiet = job.silent();
    const GlacierRecipe& recipe = land.recipe();
    const Field& before = land.heights();
    const Grid& grid = before.grid();
    const float relief = land.relief();
    const Field snow = land.above_snowline(quiet, 1);
    // Ice flows on over the sea floor.
    FlowGraph graph(grid);
    graph.route(quiet, before, no_sea, recipe.seed);
    job.report(0.2);
    Troughs troughs = cut_troughs(quiet,
                                  {.seed = recipe.seed,
                                   .width = recipe.width,
                                   .depth = recipe.depth * glaciation::usual_depth * relief,
                                   .wall_slope = land.wall_slope(),
                                   .sea_level = recipe.sea_level},
                                  graph, land.glaciers(quiet, graph, snow, recipe.width), before);
    job.report(0.7);
    const float strength = std::min(1.0F, recipe.depth / glaciation::full_from_depth);
    spare_summits(quiet, land, strength, troughs);
    const auto cut_at = [&](Cell cell) { return before[cell] - troughs.heights[cell]; };
    Field scoured = computed(quiet, grid, [&](Cell cell) {
        return strength * glaciation::floor_ground(troughs.floors[cell]) *
               glaciation::scoured_above_snowline((snow[cell] - cut_at(cell)) / relief);
    });
    Field till = till_of(quiet, land, troughs, scoured, strength);
    Field ice = living_ice(quiet, land, troughs);
    Field ground_off = computed(quiet, grid, [&](Cell cell) {
        const float walls =
            glaciation::detail_lost_on_walls * glaciation::walls_ground(cut_at(cell) / relief);
        return std::max(strength * std::max(glaciation::floor_ground(troughs.floors[cell]), walls),
                        glaciation::under_ice(ice[cell] / relief));
    });
    return {land,           std::move(troughs.heights), std::move(ground_off), std::move(till),
            std::move(ice), std::move(scoured)};
}

/// The finer land with the change, as far as its detail is not ground off.
Field worn_by_ice(const Job& job, const IceWork& work, const Field& fine) {
    const Grid& grid = fine.grid();
    const Field& before = work.land.heights();
    Field heights = regridded(
        job,
        computed(job, before.grid(), [&](Cell cell) { return work.rock[cell] - before[cell]; }),
        grid, Sampling::smooth);
    const Field rock = regridded(job, work.rock, grid, Sampling::smooth);
    const Field ground_off = regridded(job, work.ground_off, grid);
    rewrite(job, heights, [&](Cell cell) {
        return lerp(fine[cell] + heights[cell], rock[cell], ground_off[cell]);
    });
    return heights;
}

/// Raises the heights by a coarser thickness, and returns that on their grid.
Field covered_by(const Job& job, const Field& thickness, Field& heights) {
    Field depths = regridded(job, thickness, heights.grid(), Sampling::smooth);
    rewrite(job, depths, [&](Cell cell) { return std::max(0.0F, depths[cell]); });
    rewrite(job, heights, [&](Cell cell) { return heights[cell] + depths[cell]; });
    return depths;
}

} // namespace

std::vector<Grid> grids_glaciated(const Grid& grid, double width) {
    const Grid own = ice_grid(grid, width);
    return own == grid ? std::vector{grid} : std::vector{grid, own};
}

GlaciatedLand glaciate(const Job& job, const GlacierRecipe& recipe,
                       const std::function<Terrain(const Grid&)>& land, Cache& cache,
                       std::uint64_t key, const Grid& grid) {
    const Job quiet = job.silent();
    const Grid own = ice_grid(grid, recipe.width);
    const auto work = cache.obtain<IceWork>(hash_of(key, "ice", own.key()), [&] {
        return work_of(job.part(0, 0.5), IceLand(recipe, land(own).heights));
    });
    Field heights = worn_by_ice(quiet, *work, *land(grid).heights);
    job.report(0.7);
    Field till = covered_by(quiet, work->till, heights);
    Field ice = covered_by(quiet, work->ice, heights);
    open_crevasses(quiet, work->land, ice, heights);
    return {std::move(heights), std::move(ice), std::move(till),
            regridded(quiet, work->scoured, grid)};
}

} // namespace cratona
