// The land decides where there is sand: on gentle and low ground, out of the lee of hills. That
// sand is a sheet which evens out the ground and climbs the foot of what stands in it, with rows of
// dunes (dune_rows.cpp) on top, and smaller ones on their backs. All is hand-tuned, and lengths are
// in spacings.
#include "sim/dunes/dunes.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "grid/pyramid.hpp"
#include "sim/dunes/dune_field.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

namespace erg {
constexpr float height = 0.1F;
constexpr float tallest_m = 250;
constexpr double survey_cell = 0.125;
constexpr double evening_radius = 0.2;
constexpr double surroundings_radius = 2.5;
constexpr double drift_length = 16;
constexpr double supply_radius = 0.3;
constexpr double sheet_radius = 0.1;
/// By the slope: dunes give out first, and then all sand.
constexpr Transition dunes_hold{0.26F, 0.09F};
constexpr Transition sheet_holds{0.55F, 0.25F};
/// The wind does not reach ground that lies under a line of 15° from a hill upwind. It drops its
/// sand there.
constexpr Transition in_lee{0.09F, 0.27F};
constexpr std::array lee_distances{0.6F, 1.2F, 2.2F, 3.5F};
/// In heights of a dune. Hills stay bare, and so do summits, unless the land is no higher than a
/// few dunes.
constexpr Transition above_surroundings{3.5F, 1};
constexpr Transition below_summit{1, 3};
constexpr float least_relief = 6;
constexpr float sheet_depth = 0.9F;
constexpr float lee_drift = 0.5F;
constexpr float rounding = 0.03F;
/// The supply: from which the sheet covers the ground, below which all fades, and its changes.
constexpr float covering_supply = 0.4F;
constexpr float least_full_supply = 0.1F;
constexpr float supply_by_noise = 0.9F;
constexpr float supply_in_basins = 0.1F;
} // namespace erg

/// The sheet and its supply, on a grid of their own.
struct SandSheet {
    Field supply;
    Field top;
    Field reach; ///< From 0 where the ground stays bare to 1.
};

/// The steepest slope up to the ground upwind.
Field shelter_of(const Job& job, const DuneRecipe& recipe, const Field& ground) {
    Field shelter(ground.grid(), 0);
    for_each_point(job, shelter, [&](const Points& points, std::span<float> values) {
        const float* here = &ground[shelter.cell_of(values.front())];
        const Points wind = downwind(ground.grid(), recipe.wind, points);
        for (const float spacings : erg::lee_distances) {
            const float distance = spacings * static_cast<float>(recipe.spacing);
            Batch upwind;
            const Points places = stepped(points, wind, -distance);
            Probe(ground.grid(), places).read(ground, upwind);
            for (int i = 0; i < points.count; ++i)
                values[i] = std::max(values[i], (upwind[i] - here[i]) / distance);
        }
    });
    return shelter;
}

SandSheet sheet_of(const Job& job, const DuneRecipe& recipe, float height, const Field& ground) {
    const Grid grid = Pyramid::level_near(ground.grid(), erg::survey_cell * recipe.spacing);
    const Field even =
        regridded(job, blurred(job, ground, erg::evening_radius * recipe.spacing), grid);
    const Field around = blurred(job, even, erg::surroundings_radius * recipe.spacing);
    const Field slopes = slopes_of(job, even);
    const Field shelter = shelter_of(job, recipe, even);
    const float plenty = recipe.supply;
    const auto rise_at = [&](Cell cell) { return (even[cell] - around[cell]) / height; };
    Field gathered =
        noise_field(job, grid, hash_of(recipe.seed, "drifts"),
                    {.wavelength_m = erg::drift_length * recipe.spacing, .count = 2, .gain = 0.6});
    rewrite(job, gathered, [&](Cell cell) {
        const float change =
            erg::supply_by_noise * (1 + erg::least_full_supply - plenty) * gathered[cell] -
            erg::supply_in_basins * quick::clamp(rise_at(cell), -1, 1);
        return quick::clamp(plenty * (1 + change), 0, 1);
    });
    const auto summit = static_cast<float>(
        std::max(recipe.land.high, recipe.land.low + erg::least_relief * height));
    const Field reach = computed(job, grid, [&](Cell cell) {
        return erg::sheet_holds(slopes[cell]) * erg::above_surroundings(rise_at(cell)) *
               erg::below_summit((summit - even[cell]) / height) *
               quick::clamp((even[cell] - recipe.sea_level) / height, 0, 1) *
               std::min(1.0F, plenty / erg::least_full_supply);
    });
    const Field supply = computed(job, grid, [&](Cell cell) {
        return gathered[cell] * reach[cell] * erg::dunes_hold(slopes[cell]) *
               (1 - erg::in_lee(shelter[cell]));
    });
    const Field top = computed(job, grid, [&](Cell cell) {
        // With little sand the sheet lies just under the ground, over which barchans then travel.
        const float depth = quick::smooth_max(gathered[cell] - erg::covering_supply,
                                              -erg::least_full_supply, erg::covering_supply);
        return even[cell] + height * (erg::sheet_depth * depth +
                                      erg::lee_drift * plenty * erg::in_lee(shelter[cell]));
    });
    return {blurred(job, supply, erg::supply_radius * recipe.spacing),
            blurred(job, top, erg::sheet_radius * recipe.spacing),
            blurred(job, reach, erg::sheet_radius * recipe.spacing)};
}

} // namespace

Field blown_sand(const Job& job, const DuneRecipe& recipe, const Field& ground) {
    const float height = std::min(erg::tallest_m, erg::height * static_cast<float>(recipe.spacing));
    const SandSheet sheet = sheet_of(job.silent(), recipe, height, ground);
    const DuneField field(ground.grid(), recipe, height, sheet.supply, sheet.top);
    const float rounding = erg::rounding * height;
    Field sand(ground.grid(), 0);
    for_each_point(job, sand, [&](const Points& points, std::span<float> values) {
        const Probe probe(sheet.top.grid(), points);
        Batch reach;
        probe.read_smooth(sheet.reach, reach);
        if (std::all_of(reach.begin(), reach.begin() + points.count,
                        [](float its) { return its <= 0; }))
            return;
        Batch top;
        probe.read_smooth(sheet.top, top);
        const Batch dunes = field.heights_at(points);
        const float* below = &ground[sand.cell_of(values.front())];
        for (int i = 0; i < points.count; ++i) {
            const float dry = quick::clamp((below[i] - recipe.sea_level) / rounding, 0, 1);
            values[i] = dry * quick::clamp(reach[i], 0, 1) *
                        quick::smooth_max(top[i] + dunes[i] - below[i], 0, rounding);
        }
    });
    sand.fill_ghosts();
    return sand;
}

} // namespace cratona
