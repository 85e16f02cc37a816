// Glaciers are found on the cut land under a higher snowline. Their centre lines are blurred into
// bands, and those swell into tongues on a smoothed bed. Crevasses are the valleys of noise that is
// squeezed in height. All is hand-tuned.
#include "sim/glacier/living_ice.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/relief/summits.hpp"

#include <cmath>

namespace cratona {
namespace {

namespace tongue {
/// In widths of an ice age's glacier.
constexpr float width = 0.5F;
constexpr double band_radius = 0.3;
constexpr double bed_radius = 0.15;
/// In shares of the relief.
constexpr float thickness = 0.03F;
constexpr Transition firn{-0.05F, 0.1F}; ///< By the height above the snowline.
constexpr float above_summits = 0.015F;
/// The cover is about 1 in the middle of a tongue, and these are shares of that.
constexpr float cover_of_line = 6.6F;
constexpr float cover_of_firn = 0.7F;
constexpr float most_cover = 1.2F;
constexpr float cover_at_edge = 0.26F;
constexpr Transition on_smooth_bed{0.1F, 0.4F};
constexpr float log_cover_by_noise = 0.25F;
constexpr float swelling = 1.6F;
constexpr Transition in_trough{0, 0.15F};
constexpr Transition holds{0.8F, 0.4F}; ///< By the slope, as a share of the walls'.
} // namespace tongue

namespace crevasse {
constexpr float spacing_widths = 0.16F;
constexpr float depth_spacings = 0.07F;
constexpr float squeezing = 7; ///< How much closer they lie down a slope of 1 than along it.
constexpr Transition shown_cells{4, 12};
constexpr Transition open{0.55F, 0}; ///< These two are by their noise.
constexpr Transition in_icefall{-0.6F, 0.8F};
constexpr float hummocks = 0.3F; ///< As a share of their depth.
} // namespace crevasse

Field cover_of_glaciers(const Job& job, const IceLand& land, const Field& rock, const Field& snow) {
    const GlacierRecipe& recipe = land.recipe();
    const Grid& grid = rock.grid();
    FlowGraph graph(grid);
    graph.route(job, rock, recipe.sea_level, recipe.seed);
    const double radius = std::max(tongue::band_radius * recipe.width, grid.coarsest_cell());
    const auto weight = static_cast<float>(tongue::cover_of_line * radius / grid.coarsest_cell());
    Field cover(grid, 0);
    for (const IceNode& node : land.glaciers(job, graph, snow, tongue::width * recipe.width))
        cover[node.cell] = weight * node.width / recipe.width;
    cover.fill_ghosts();
    return blurred(job, cover, radius);
}

} // namespace

Field living_ice(const Job& job, const IceLand& land, const Troughs& troughs) {
    const GlacierRecipe& recipe = land.recipe();
    const Field& rock = troughs.heights;
    const float relief = land.relief();
    if (recipe.ice == 0) return {rock.grid(), -relief};
    // Snow that slides off the faces gathers at their feet, as if those lay as high as they did.
    const Field snow = land.above_snowline(job, recipe.ice);
    Field ice = cover_of_glaciers(job, land, rock, snow);
    const Field bed = blurred(job, rock, tongue::bed_radius * recipe.width);
    const Field slopes = slopes_of(job, bed);
    const Field below_tops = depths_below_summits(job, rock, recipe.width);
    const Field lobes = noise_field(job, rock.grid(), hash_of(recipe.seed, "lobes"),
                                    {.wavelength_m = recipe.width, .count = 3, .gain = 0.6});
    const float thickness = tongue::thickness * relief;
    const float per_wall = 1 / land.wall_slope();
    rewrite(job, ice, [&](Cell cell) {
        const float fed =
            std::max(ice[cell], tongue::cover_of_firn * tongue::firn(snow[cell] / relief));
        const float cover = std::min(tongue::most_cover,
                                     fed * quick::exp(tongue::log_cover_by_noise * lobes[cell])) *
                            tongue::in_trough(troughs.floors[cell]) *
                            tongue::holds(slopes[cell] * per_wall) *
                            smoothstep(-thickness, 0.0F, rock[cell] - recipe.sea_level);
        const float evening = bed[cell] - rock[cell];
        // The square root gives a steep edge and a level middle.
        const float depth =
            lerp(std::min(evening, 0.0F), evening, tongue::on_smooth_bed(cover)) +
            thickness * tongue::swelling * (std::sqrt(cover) - std::sqrt(tongue::cover_at_edge));
        return std::min(depth, below_tops[cell] + tongue::above_summits * relief);
    });
    return ice;
}

void open_crevasses(const Job& job, const IceLand& land, Field& ice, Field& heights) {
    const GlacierRecipe& recipe = land.recipe();
    if (recipe.ice == 0) return;
    const Grid& grid = heights.grid();
    const float spacing = crevasse::spacing_widths * recipe.width;
    const Noise cracks = ground_noise(grid, hash_of(recipe.seed, "crevasses"), {2.0 * spacing});
    const Noise falls = ground_noise(grid, hash_of(recipe.seed, "icefalls"),
                                     {.wavelength_m = recipe.width, .count = 5, .gain = 0.45});
    const float depth = crevasse::depth_spacings * spacing * std::min(1.0F, land.wall_slope()) *
                        crevasse::shown_cells(spacing / static_cast<float>(grid.coarsest_cell()));
    // The plane of a tile's noise may not be left, or it would not repeat.
    const float squeezing = grid.wrap ? 0 : crevasse::squeezing;
    for_each_point(job, heights, [&](const Points& points, std::span<float> values) {
        float* thickness = &ice[heights.cell_of(values.front())];
        if (std::all_of(thickness, thickness + points.count, [](float its) { return its == 0; }))
            return;
        Points places = points;
        for (int i = 0; i < points.count; ++i) places.z[i] += squeezing * values[i];
        Batch crack;
        Batch fall;
        cracks.evaluate(places, crack);
        falls.evaluate(points, fall);
        for (int i = 0; i < points.count; ++i) {
            const float open = crevasse::open(std::abs(crack[i])) * crevasse::in_icefall(fall[i]);
            const float cut = quick::clamp(depth * (open + crevasse::hummocks * (2 + fall[i])), 0,
                                           thickness[i] / 2);
            values[i] -= cut;
            thickness[i] -= cut;
        }
    });
    heights.fill_ghosts();
    ice.fill_ghosts();
}

} // namespace cratona
