// Each level adds an octave of ridged noise to the rock, and cuts couloirs into it by a few
// implicit steps of stream power. What they cut is given back, blurred, which sharpens the ribs
// between them and keeps the mean height. A couloir's power ends at a small drained area and pits
// are left alone, so a place depends on little beyond its own slope. All is hand-tuned.
#include "sim/weathering/crags.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/strata/bedded_rock.hpp"

namespace cratona {
namespace {

namespace couloir {
constexpr int steps = 3;
/// Drained areas, in cells, at which a couloir starts and has its full power.
constexpr float head_cells = 5;
constexpr float full_cells = 200;
constexpr float given_back = 0.85F;
constexpr double giving_radius_cells = 3;
/// Its bed tends to this share of the slope at which rock shows.
constexpr float bed_slope = 0.5F;
/// A step cuts towards a bed that lies no deeper than the greater of these: in cells, and as a
/// share of the drop from one cell to the next. A deeper cut would be a slot that the grid cannot
/// show.
constexpr double deepest_cells = 1.1;
constexpr float deepest_drop = 0.8F;
constexpr double blur_cells = 0.5;
constexpr float power = 0.45F;
constexpr float power_by_cell = 0.6F; ///< The power of the cells' width: finer couloirs are weaker.
constexpr float log_power_by_noise = 0.5F;
/// By the rockiness.
constexpr Transition in_rock{0.7F, 1.15F};
constexpr Transition in_soil{0.08F, 0.35F};
/// Soil has only the larger gullies: by the width of a cell, as a share of the largest blocks.
constexpr Transition soil_by_cell{0.04F, 0.13F};
constexpr float soil_share = 0.9F;
constexpr double creep_cells = 0.7;
constexpr Transition no_creep{0.6F, 1};
} // namespace couloir

namespace rib {
constexpr double spacing_cells = 6;
constexpr double widest_blocks = 4;
constexpr int first_octaves = 3;
constexpr double height = 0.02; ///< As a share of the spacing.
constexpr float mean_noise = 0.8F;
constexpr Transition in_rock{0.5F, 1.3F};
} // namespace rib

namespace baring {
/// Soil is thin on a crest: ground that stands a block above that around it counts this much
/// steeper.
constexpr float slope_by_crest = 2;
constexpr double crest_radius_blocks = 0.45;
/// Logarithms of factors, for a unit of noise and of a bed's hardness.
constexpr float log_by_noise = 0.11F;
constexpr float log_by_bed = 0.35F;
constexpr float of_bare_rock = 1.1F; ///< The rockiness of what a layer below has bared.
constexpr double blur_cells = 0.7;
} // namespace baring

/// Ice thickens so fast from its edge that the rock would end in a step.
constexpr float ice_over_cover = 8;
constexpr float shore_over_cover = 4;

Field first_rockiness(const Job& job, const WeatheringRecipe& recipe, const Terrain& land) {
    const Field& heights = *land.heights;
    const Grid& grid = heights.grid();
    Field slopes = slopes_of(job, heights);
    const auto rock = bedded_rock_of(job, land);
    const Field patches =
        noise_field(job, grid, hash_of(recipe.seed, "outcrops"),
                    {.wavelength_m = 3.0 * recipe.size, .count = 3, .gain = 0.75});
    const Field around = blurred(job, heights, baring::crest_radius_blocks * recipe.size);
    const FieldPtr bared = land.channel(rock_channel);
    const float crest = baring::slope_by_crest / recipe.size;
    rewrite(job, slopes, [&](Cell cell) {
        const float steepness = slopes[cell] + crest * std::max(0.0F, heights[cell] - around[cell]);
        const float hardness = rock ? std::min(1.0F, rock->hardness(cell, heights[cell])) : 0;
        const float own =
            steepness / recipe.rock_slope *
            quick::exp(baring::log_by_noise * patches[cell] + baring::log_by_bed * hardness);
        return std::max(own, bared ? (*bared)[cell] * baring::of_bare_rock *
                                         (1 + baring::log_by_noise * patches[cell])
                                   : 0);
    });
    return blurred(job, slopes, baring::blur_cells * grid.coarsest_cell());
}

/// `powers` say how fast a couloir cuts, with 1 for half of the way at four times its first area.
void cut_couloirs(const Job& job, const WeatheringRecipe& recipe, const Field& powers,
                  Field& heights) {
    const Grid& grid = heights.grid();
    FlowGraph graph(grid, Sorting::strips);
    Field areas(grid, 0);
    const auto per_cell = static_cast<float>(1 / (grid.cell_x * grid.cell_y));
    const float head = std::sqrt(couloir::head_cells);
    for (int step = 0; step < couloir::steps; ++step) {
        graph.route_into_pits(job, heights, recipe.sea_level, hash_of(recipe.seed, grid.width));
        graph.drained_areas(job, nullptr, areas.data());
        rewrite(job, areas, [&, per_cell, head](Cell cell) {
            const float cells = std::min(areas[cell] * per_cell, couloir::full_cells);
            return 1 / (1 + powers[cell] * std::max(0.0F, std::sqrt(cells) / head - 1));
        });
        Field cuts(grid, 0);
        const auto deepest = static_cast<float>(couloir::deepest_cells * grid.coarsest_cell());
        const float bed = couloir::bed_slope * recipe.rock_slope;
        graph.for_each_upstream(job, [&](Cell cell) {
            const Cell receiver = graph.receiver[cell];
            const float above = heights[cell] - (heights[receiver] - cuts[receiver]) -
                                bed * graph.length[cell] * std::min(1.0F, powers[cell]);
            cuts[cell] = std::min(std::max(above, 0.0F),
                                  std::max(deepest, couloir::deepest_drop *
                                                        (heights[cell] - heights[receiver]))) *
                         (1 - areas[cell]);
        });
        cuts.fill_ghosts();
        cuts = blurred(job, cuts, couloir::blur_cells * grid.coarsest_cell());
        const Field lift = blurred(job, cuts, couloir::giving_radius_cells * grid.coarsest_cell());
        rewrite(job, heights, [&](Cell cell) {
            return heights[cell] - cuts[cell] +
                   couloir::given_back * lift[cell] * std::min(1.0F, 4 * powers[cell]);
        });
    }
}

void add_ribs(const Job& job, const WeatheringRecipe& recipe, double spacing, const Field& weights,
              Field& heights) {
    if (spacing > rib::widest_blocks * recipe.size) return;
    const Field ribs = noise_field(job, heights.grid(),
                                   hash_of(recipe.seed, "ribs", heights.grid().width,
                                           std::lround(spacing / heights.grid().coarsest_cell())),
                                   {spacing});
    const float height =
        static_cast<float>(rib::height * spacing) * recipe.amount * recipe.steepness();
    rewrite(job, heights, [&, height](Cell cell) {
        return heights[cell] + height * (rib::mean_noise - std::abs(ribs[cell])) * weights[cell];
    });
}

/// The change so far on a finer grid. Creep widens the gullies in soil.
Field refined_change(const Job& job, const Crags& coarser, const Field& rockiness) {
    const Grid& grid = rockiness.grid();
    Field change = regridded(job, coarser.change, grid, Sampling::smooth);
    const Field crept = blurred(job, change, couloir::creep_cells * grid.coarsest_cell());
    rewrite(job, change, [&](Cell cell) {
        return lerp(crept[cell], change[cell], couloir::no_creep(rockiness[cell]));
    });
    return change;
}

} // namespace

Field exposure_of(const Job& job, const WeatheringRecipe& recipe, const Terrain& land) {
    const float per_cover = 1 / recipe.hiding_depth();
    const Field& heights = *land.heights;
    const float shore = recipe.sea_level;
    Field exposure = computed(job, land.grid(), [&, per_cover, shore](Cell cell) {
        return quick::clamp((heights[cell] - shore) * per_cover / shore_over_cover, 0, 1);
    });
    for (const ChannelType* type : {&sediment_channel, &sand_channel, &ice_channel}) {
        const FieldPtr cover = land.channel(*type);
        if (!cover) continue;
        const float per_depth = type == &ice_channel ? per_cover / ice_over_cover : per_cover;
        rewrite(job, exposure, [&exposure, &depths = *cover, per_depth](Cell cell) {
            return exposure[cell] * smoothstep(1.0F, 0.0F, depths[cell] * per_depth);
        });
    }
    return exposure;
}

Field couloir_patches(const Job& job, const WeatheringRecipe& recipe, const Grid& grid) {
    return noise_field(job, grid, hash_of(recipe.seed, "couloirs"),
                       {.wavelength_m = 4.0 * recipe.size, .count = 2, .gain = 0.7});
}

Crags crags_of(const Job& job, const WeatheringRecipe& recipe, const Terrain& land,
               const Crags* coarser) {
    const Grid& grid = land.grid();
    const Job quiet = job.silent();
    const auto width = static_cast<float>(grid.coarsest_cell());
    const bool is_first = coarser == nullptr;
    Field rockiness = is_first ? first_rockiness(quiet, recipe, land)
                               : regridded(quiet, coarser->rockiness, grid);
    Field heights = is_first ? Field(grid, 0) : refined_change(quiet, *coarser, rockiness);
    const Field exposure =
        blurred(quiet, exposure_of(quiet, recipe, land), baring::blur_cells * width);
    const float on_soil = couloir::soil_share * couloir::soil_by_cell(width / recipe.size);
    {
        const Field ribbed = computed(quiet, grid, [&, on_soil](Cell cell) {
            return exposure[cell] * std::max(rib::in_rock(rockiness[cell]),
                                             on_soil * std::min(rockiness[cell], 1.0F));
        });
        for (int octave = 0; octave < (is_first ? rib::first_octaves : 1); ++octave)
            add_ribs(quiet, recipe, rib::spacing_cells * width * (1 << octave), ribbed, heights);
    }
    const Field& plain = *land.heights;
    rewrite(quiet, heights, [&](Cell cell) { return heights[cell] + plain[cell]; });

    Field powers = couloir_patches(quiet, recipe, grid);
    const float power =
        couloir::power * recipe.amount *
        quick::pow(std::min(1.0F, width / recipe.size / static_cast<float>(first_crag_cell)),
                   couloir::power_by_cell);
    rewrite(quiet, powers, [&, power, on_soil](Cell cell) {
        return power * quick::exp(couloir::log_power_by_noise * powers[cell]) * exposure[cell] *
               std::max(couloir::in_rock(rockiness[cell]),
                        on_soil * couloir::in_soil(rockiness[cell]));
    });
    cut_couloirs(quiet, recipe, powers, heights);
    rewrite(quiet, heights, [&](Cell cell) { return heights[cell] - plain[cell]; });
    job.report(1);
    return {std::move(heights), std::move(rockiness)};
}

} // namespace cratona
