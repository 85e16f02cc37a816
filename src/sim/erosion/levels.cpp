// One level of the pyramid: a fixed schedule of stream-power steps (stream_power.cpp) on rock that
// varies by noise (rock.cpp). On the coarsest level, the uplift is fitted by feedback, so that the
// eroded land keeps the large shapes of the given land. Each finer level starts from a warped
// interpolation of the coarser one. The schedule and the fit are hand-tuned.
#include "sim/erosion/levels.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "sim/erosion/refining.hpp"
#include "sim/erosion/stream_power.hpp"
#include "sim/filter/blur.hpp"

#include <utility>

namespace cratona {
namespace {

/// Metres: the blurs of the shapes that the uplift is fitted to, and of those that are restored.
constexpr float fitting_radius = 1000;
constexpr float restoring_radius = 800;

/// The most that a stream of a square kilometre cuts through a sill on one level, in metres.
constexpr float gorge_depth = 130;

/// Bounds on the fitted uplift, as multiples of the usual. Low land may start below the least.
constexpr float least_uplift = 0.08F;
constexpr float most_uplift = 2.2F;

struct Schedule {
    int steps;
    float years;       ///< The length of each step.
    float blur;        ///< In cells.
    float floor_width; ///< As in `ErosionStep`.
    float warp;        ///< In cells of the level before.
};

Schedule schedule_of(int level) {
    // The columns are steps, years, blur, floor width and warp.
    constexpr std::array<Schedule, 5> first{{{50, 60e3, 0.3F, 0, 0},
                                             {24, 25e3, 0.45F, 22, 0.5F},
                                             {12, 10e3, 0.55F, 20, 0.7F},
                                             {6, 7e3, 0.7F, 15, 0.6F},
                                             {3, 3e3, 0.7F, 15, 0.4F}}};
    if (level < std::ssize(first)) return first[level];
    constexpr float years_before_halving = 32e3F;
    return {.steps = 2,
            .years = years_before_halving / static_cast<float>(1 << level),
            .blur = 0.7F,
            .floor_width = 15,
            .warp = 0.3F};
}

/// A small amount leaves the large valleys almost alone, and cuts only gullies.
float share_of_time(const ErosionRecipe& recipe, int level) {
    constexpr float coarsest_exponent = 3.5F;
    constexpr float exponent_drop_per_level = 0.75F;
    return quick::pow(static_cast<float>(recipe.amount),
                      std::max(1.0F, coarsest_exponent - exponent_drop_per_level * level));
}

ErosionStep step_of(const ErosionRecipe& recipe, int level) {
    const Schedule schedule = schedule_of(level);
    const float regrowth = regrowth_of(recipe);
    // With no uplift, the whole time would wear all land down to a plain.
    const float time_without_uplift = level == 0 ? 0.04F : 0.2F;
    constexpr float steepest_when_regrown = 1.5F; // As a multiple of the limiting slope.
    return {.years = schedule.years * share_of_time(recipe, level) *
                     quick::pow(time_without_uplift, static_cast<float>(1 - recipe.uplift)),
            .concavity = static_cast<float>(recipe.concavity),
            .uplift = usual_uplift * static_cast<float>(recipe.uplift) * std::sqrt(regrowth),
            .floor_width = schedule.floor_width,
            .blur = schedule.blur * std::sqrt(regrowth),
            .steepest = steepest_when_regrown /
                        std::max(regrowth * static_cast<float>(recipe.uplift), 1e-6F)};
}

std::optional<Field> runoff_on(const Job& job, const Field* runoff, const Grid& grid) {
    return runoff == nullptr ? std::nullopt : std::optional(regridded(job, *runoff, grid));
}

/// How far the eroded heights lie below the given land, blurred over `radius`.
Field shortfall_of(const Job& job, const Cells& cells, const Field& given, const Field& worn,
                   double radius) {
    Field shortfall(cells.grid());
    cells.for_each(job,
                   [to = shortfall.data(), land = given.data(), heights = worn.data()](Cell cell) {
                       to[cell] = land[cell] < 0 ? 0 : land[cell] - heights[cell];
                   });
    shortfall.fill_ghosts();
    return blurred(job, shortfall, radius);
}

/// Raises the uplift where the land falls short. The uplift is also drawn towards `prior`, or
/// islands would get steep rims and flat middles.
void fit_uplift(const Job& job, const Cells& cells, const Field& prior, ErosionLevel& level) {
    // The share of the way in each step, in logarithms.
    constexpr float pull_to_prior = 0.1F;
    const Field shortfall = shortfall_of(job, cells, level.land, level.heights, fitting_radius);
    cells.for_each(job, [=, uplift = level.uplift.data(), wanted = prior.data(),
                         lack = shortfall.data()](Cell cell) {
        const float change =
            lack[cell] / model_relief - pull_to_prior * quick::log(uplift[cell] / wanted[cell]);
        uplift[cell] = quick::clamp(uplift[cell] * quick::exp(change),
                                    std::min(wanted[cell], least_uplift), most_uplift);
    });
}

/// A border that kept its height would become a wall, so an outlet sinks while its basin stands
/// too high.
void lower_outlets(const Job& job, const StreamPower& streams, ErosionLevel& level) {
    constexpr float sinking_share = 0.1F; // Of the basin's mean excess, in each step.
    const Cells& cells = streams.graph().cells;
    if (!cells.has_border()) return;
    Field excess(cells.grid());
    const auto cell_area = static_cast<float>(cells.grid().cell_x * cells.grid().cell_y);
    float* const heights = level.heights.data();
    cells.for_each(job, [&](Cell cell) {
        excess.data()[cell] = (heights[cell] - level.land.data()[cell]) * cell_area;
    });
    streams.graph().accumulate(job, excess.data());
    cells.for_each(job, [&](Cell cell) {
        if (!streams.graph().is_outlet(cell) || heights[cell] < 0) return;
        const float mean = excess.data()[cell] / std::max(streams.areas()[cell], cell_area);
        heights[cell] = std::max(0.0F, heights[cell] - sinking_share * std::max(mean, 0.0F));
    });
}

/// Puts back a part of the large shapes that the fitted uplift could not hold. Rivers are not
/// raised, or their gorges would be dammed: only the slopes above them grow.
void restore_shape(const Job& job, const ErosionRecipe& recipe, const StreamPower& streams,
                   const Field& land, Field& worn) {
    constexpr float river_area = 4e6; // Square metres.
    constexpr float most_tilt = 0.7F; // The share by which a cell's fall may change.
    const FlowGraph& graph = streams.graph();
    Field change = shortfall_of(job, graph.cells, land, worn, restoring_radius);
    const auto share = static_cast<float>(recipe.keep_shape * recipe.uplift);
    float* const heights = worn.data();
    float* const lift = change.data();
    graph.cells.for_each(
        job, [&](Cell cell) { lift[cell] = graph.is_outlet(cell) ? 0 : share * lift[cell]; });
    graph.for_each_upstream(job, [&](Cell cell) {
        const Cell receiver = graph.receiver[cell];
        const float fall = std::max(0.0F, heights[cell] - heights[receiver]);
        const float most = streams.areas()[cell] > river_area ? 0 : most_tilt * fall;
        lift[cell] =
            quick::clamp(lift[cell], lift[receiver] - most_tilt * fall, lift[receiver] + most);
    });
    graph.cells.for_each(job, [&](Cell cell) {
        heights[cell] =
            heights[cell] < 0 ? heights[cell] : std::max(0.0F, heights[cell] + lift[cell]);
    });
    worn.fill_ghosts();
}

} // namespace

float regrowth_of(const ErosionRecipe& recipe) {
    // Up to this amount, the land is only weathered.
    constexpr double weathering_amount = 0.1;
    return static_cast<float>(smoothstep(weathering_amount, 1.0, recipe.amount));
}

float sediment_load_of(const ErosionRecipe& recipe) {
    constexpr float load_by_amount = 1.5F; // The load is full from an amount of two thirds.
    return static_cast<float>(2 * recipe.sediment) *
           std::min(1.0F, load_by_amount * static_cast<float>(recipe.amount));
}

float draining_of(const ErosionRecipe& recipe) {
    // Rivers drain at full strength from an amount of a quarter.
    constexpr int urge_by_amount = 4;
    const double urge = (1 - recipe.lakes) * std::min(1.0, urge_by_amount * recipe.amount);
    return static_cast<float>(urge * urge);
}

ErosionLevel coarsest_level(const Job& job, const ErosionRecipe& recipe, Field land,
                            const Field* runoff, std::vector<Sink> sinks) {
    const Job quiet = job.silent();
    Field heights = land.copy();
    transform(quiet, heights, [](float height) { return height < 0 ? model_sea : height; });
    heights.fill_ghosts();
    constexpr int prior_radius_m = 600;
    Field prior = blurred(quiet, heights, prior_radius_m);
    transform(quiet, prior, [](float height) {
        const float share = std::max(height / model_relief, 1e-6F);
        return std::max(share * std::sqrt(share), std::min(least_uplift, share));
    });
    ErosionLevel level{std::move(land), std::move(heights), prior.copy()};

    const auto rock = varied_rock(quiet, recipe, level.heights, level.uplift);
    const auto own_runoff = runoff_on(quiet, runoff, prior.grid());
    StreamPower streams(*rock, own_runoff ? &*own_runoff : nullptr, hash_of(recipe.seed, 0),
                        std::move(sinks));
    const Cells& cells = streams.graph().cells;
    const int steps = schedule_of(0).steps;
    for (int step = 0; step < steps; ++step) {
        streams.advance(job, step_of(recipe, 0), level.heights);
        if (step == 0) streams.breach(job, gorge_depth * draining_of(recipe), level.heights);
        fit_uplift(quiet, cells, prior, level);
        lower_outlets(quiet, streams, level);
        job.report((step + 1.0) / steps);
    }
    restore_shape(quiet, recipe, streams, level.land, level.heights);
    level.uplift.fill_ghosts();
    level.heights.finish();
    constexpr float peak_growth = 0.04F;
    // Finer levels sharpen the peaks, which adds a little more.
    const float sharpening =
        1 + peak_growth * regrowth_of(recipe) * static_cast<float>(recipe.uplift);
    level.overgrowth =
        std::max(1.0F, static_cast<float>(level.heights.range().high) * sharpening / model_relief);
    return level;
}

ErosionLevel finer_level(const Job& job, const ErosionRecipe& recipe, int level,
                         std::shared_ptr<const ErosionLevel> coarser,
                         const std::function<Field()>& land, const Field* runoff,
                         std::vector<Sink> sinks) {
    constexpr float unevenness = 0.5F; // As a share of the step in height between cells.
    constexpr int last_restored_level = 2;
    const Job quiet = job.silent();
    const Refining refining{.seed = hash_of(recipe.seed, "warp", level),
                            .kept = detail_kept(recipe),
                            .warp = schedule_of(level).warp * regrowth_of(recipe)};
    Field heights =
        seeded(quiet, refined_heights(quiet, refining, coarser->heights, coarser->land, land()),
               hash_of(recipe.seed, "gullies", level),
               unevenness * std::min(1.0F, 2 * share_of_time(recipe, level)));
    const int steps = schedule_of(level).steps;
    // The finest levels hold the most memory and take the fewest steps, so they store the least.
    constexpr int most_recomputed_steps = 2;
    Field uplift = steps > most_recomputed_steps ? regridded(quiet, coarser->uplift, heights.grid())
                                                 : coarser->uplift.copy();
    const float overgrowth = std::exchange(coarser, nullptr)->overgrowth;
    {
        const auto rock = varied_rock(quiet, recipe, heights, uplift);
        const auto own_runoff = runoff_on(quiet, runoff, heights.grid());
        StreamPower streams(*rock, own_runoff ? &*own_runoff : nullptr, hash_of(recipe.seed, level),
                            std::move(sinks));
        for (int step = 0; step < steps; ++step) {
            streams.advance(job, step_of(recipe, level), heights);
            if (step == 0) streams.breach(job, gorge_depth * draining_of(recipe), heights);
            if (level <= last_restored_level && step == steps / 2)
                restore_shape(quiet, recipe, streams, land(), heights);
            job.report((step + 1.0) / steps);
        }
    }
    if (uplift.grid() != heights.grid()) uplift = regridded(quiet, uplift, heights.grid());
    return {land(), std::move(heights), std::move(uplift), overgrowth};
}

} // namespace cratona
