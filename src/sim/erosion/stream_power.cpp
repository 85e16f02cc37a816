// Detachment-limited stream-power erosion with a slope exponent of 1:
//
//     dh/dt = U - (K a^m + U / Sc) S
//
// U is the uplift, K the erodibility, a the drained area in square kilometres, m the concavity, S
// the slope and Sc the limiting slope. The term U / Sc keeps steady hillslopes below Sc. Each step
// is backward Euler, solved in one sweep from the outlets up (Braun and Willett 2013), so it is
// stable for any length of step. Outlets keep their heights, and no sediment is carried.
//
// Soil creep follows as one explicit pass of diffusion. Valley floors and gorges are heuristics.
#include "sim/erosion/stream_power.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/erosion/model.hpp"

namespace cratona {

StreamPower::StreamPower(const Rock& rock, const Field* runoff, std::uint64_t seed,
                         std::vector<Sink> sinks)
    : rock_(rock),
      runoff_(runoff),
      seed_(seed),
      graph_(rock.creep.grid()),
      areas_(graph_.cells.storage_size()),
      widths_(graph_.cells.storage_size()),
      scratch_(rock.creep.grid()) {
    graph_.sinks = std::move(sinks);
}

void StreamPower::advance(const Job& job, const ErosionStep& step, const Field& uplift,
                          Field& heights) {
    for (const Sink& sink : graph_.sinks) heights.data()[sink.cell] = sink.level;
    if (!graph_.sinks.empty()) heights.fill_ghosts();
    graph_.route(job, heights, 0, seed_);
    graph_.drained_areas(job, runoff_, areas_.data());
    measure_streams(job.silent(), step);
    incise(job, step, uplift, heights);
    heights.fill_ghosts();
    if (step.blur > 0) smooth(job.silent(), step, heights);
}

void StreamPower::measure_streams(const Job& job, const ErosionStep& step) {
    constexpr double narrowest_floor_cells = 0.4;
    const auto narrowest =
        static_cast<float>(narrowest_floor_cells * graph_.cells.grid().coarsest_cell());
    graph_.cells.for_each(job, [=, areas = areas_.data(), powers = scratch_.data(),
                                widths = widths_.data()](Cell cell) {
        const float power = quick::pow(areas[cell] * per_square_km, step.concavity);
        const float width = step.floor_width * power * std::sqrt(std::sqrt(power));
        powers[cell] = power;
        widths[cell] = width < narrowest ? 0 : width;
    });
}

void StreamPower::incise(const Job& job, const ErosionStep& step, const Field& uplift,
                         Field& heights) {
    const auto per_cell = static_cast<float>(1 / graph_.cells.grid().coarsest_cell());
    float* const ground = heights.data();
    float* const powers = scratch_.data();
    for (const Cell cell : graph_.upstream(job)) {
        const Cell receiver = graph_.receiver[cell];
        const float length = graph_.length[cell];
        // Ground within a river's width is worn with the river's power, which makes a floor.
        if (const float left = widths_[receiver] - length; left > widths_[cell]) {
            widths_[cell] = left;
            powers[cell] = lerp(powers[cell], powers[receiver], std::min(1.0F, left * per_cell));
        }
        const float rise = step.uplift * uplift.data()[cell];
        const float limit = rock_.limiting_slope.data()[cell];
        const float wear = (rock_.erodibility.data()[cell] * powers[cell] * limit + rise) *
                           graph_.slant[cell] * step.years;
        const float run = length * limit;
        const float below = std::max(ground[receiver], 0.0F);
        const float above = (ground[cell] + rise * step.years - below) * (run / (run + wear));
        ground[cell] = below + std::min(above, step.steepest * run);
    }
}

void StreamPower::smooth(const Job& job, const ErosionStep& step, Field& heights) {
    // The drained area from which a stream outruns full creep.
    constexpr int channel_cells = 20;
    const Grid& grid = heights.grid();
    const float side = step.blur * step.blur / 2;
    const auto channel_area = static_cast<float>(channel_cells * grid.cell_x * grid.cell_y);
    graph_.cells.for_each(job, [=, from = heights.data(), to = scratch_.data(),
                                creep = rock_.creep.data(), areas = areas_.data(),
                                stride = static_cast<int>(heights.stride())](Cell cell) {
        const auto across = [&](Cell middle) {
            return from[middle] + side * (from[middle - 1] + from[middle + 1] - 2 * from[middle]);
        };
        const float here = across(cell);
        const float mean = here + side * (across(cell - stride) + across(cell + stride) - 2 * here);
        const float change = creep[cell] * (mean - from[cell]);
        // A stream carries off what creeps into it.
        const float kept =
            areas[cell] > channel_area * creep[cell] ? std::min(change, 0.0F) : change;
        to[cell] = from[cell] < 0 ? from[cell] : std::max(from[cell] + kept, 0.0F);
    });
    std::swap(heights, scratch_);
    heights.fill_ghosts();
}

} // namespace cratona
