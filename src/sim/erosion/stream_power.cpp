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
#include "sim/erosion/gorges.hpp"
#include "sim/erosion/model.hpp"

namespace cratona {
namespace {

struct StreamSize {
    float power; ///< The drained area, to the power of the concavity.
    float width; ///< Half that of its valley's floor, or 0 if that is too narrow to show.
};

float log_power(const ErosionStep& step, float area) {
    return step.concavity * quick::log(area * per_square_km);
}

StreamSize stream_size(const ErosionStep& step, float narrowest, float power) {
    const float width = step.floor_width * power * std::sqrt(std::sqrt(power));
    return {power, width < narrowest ? 0 : width};
}

} // namespace

StreamPower::StreamPower(const Rock& rock, const Field* runoff, std::uint64_t seed,
                         std::vector<Sink> sinks)
    : rock_(rock), runoff_(runoff), seed_(seed), graph_(rock.grid(), Sorting::strips) {
    graph_.sinks = std::move(sinks);
}

void StreamPower::advance(const Job& job, const ErosionStep& step, Field& heights) {
    for (const Sink& sink : graph_.sinks) heights.data()[sink.cell] = sink.level;
    if (!graph_.sinks.empty()) heights.fill_ghosts();
    // Routing needs memory of its own for a while, so the areas make way.
    areas_ = Buffer<float>(0);
    graph_.route(job, heights, 0, seed_);
    areas_ = Buffer<float>(graph_.cells.storage_size());
    graph_.drained_areas(job, runoff_, areas_.data());
    incise(job, step, heights);
    heights.fill_ghosts();
    if (step.blur > 0) smooth(job.silent(), step, heights);
}

void StreamPower::breach(const Job& job, float depth, Field& heights) {
    cut_gorges(job, graph_, areas_.data(), depth, heights);
}

void StreamPower::incise(const Job& job, const ErosionStep& step, Field& heights) {
    constexpr double narrowest_floor_cells = 0.4;
    const double cell_width = graph_.cells.grid().coarsest_cell();
    graph_.order.for_each_run_upstream(job, [&, step](std::span<const Cell> run) {
        const auto narrowest = static_cast<float>(narrowest_floor_cells * cell_width);
        const auto per_cell = static_cast<float>(1 / cell_width);
        static_assert(FlowOrder::longest_run <= batch_size);
        RockBatch rock;
        rock_.read(run, rock);
        Batch powers;
        Batch widths;
        for (std::size_t i = 0; i < run.size(); ++i) powers[i] = areas_[run[i]];
        // As one loop, these would be a chain too long for the processor to overlap its turns.
        run_wide([&] {
            for (std::size_t i = 0; i < run.size(); ++i) powers[i] = log_power(step, powers[i]);
            for (std::size_t i = 0; i < run.size(); ++i) powers[i] = quick::exp(powers[i]);
            for (std::size_t i = 0; i < run.size(); ++i)
                widths[i] = stream_size(step, narrowest, powers[i]).width;
        });
        // A cell that is done leaves its size to its donors, in place of its length and slant.
        float* const lengths = graph_.length.data();
        float* const slants = graph_.slant.data();
        for (std::size_t i = run.size(); i-- > 0;) {
            const Cell cell = run[i];
            const Cell receiver = graph_.receiver[cell];
            const float length = lengths[cell];
            const StreamSize next =
                graph_.is_outlet(receiver)
                    ? stream_size(step, narrowest, quick::exp(log_power(step, areas_[receiver])))
                    : StreamSize{lengths[receiver], slants[receiver]};
            StreamSize own{powers[i], widths[i]};
            // Ground within a river's width is worn with the river's power, which makes a floor.
            if (const float left = next.width - length; left > own.width)
                own = {lerp(own.power, next.power, std::min(1.0F, left * per_cell)), left};
            const float rise = step.uplift * rock.uplift[i];
            const float limit = rock.limiting_slope[i];
            const float wear =
                (rock.erodibility[i] * own.power * limit + rise) * slants[cell] * step.years;
            const float reach = length * limit;
            const float below = std::max(heights[receiver], 0.0F);
            const float above =
                (heights[cell] + rise * step.years - below) * (reach / (reach + wear));
            heights[cell] = below + std::min(above, step.steepest * reach);
            lengths[cell] = own.power;
            slants[cell] = own.width;
        }
    });
}

void StreamPower::smooth(const Job& job, const ErosionStep& step, Field& heights) {
    // The drained area from which a stream outruns full creep.
    constexpr int channel_cells = 20;
    const Grid& grid = heights.grid();
    const float side = step.blur * step.blur / 2;
    const auto channel_area = static_cast<float>(channel_cells * grid.cell_x * grid.cell_y);
    graph_.cells.for_each(job, [=, from = heights.data(), to = graph_.slant.data(),
                                creep = rock_.creep(job, graph_.length.data()),
                                areas = areas_.data(),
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
    graph_.cells.for_each(job, [from = graph_.slant.data(), to = heights.data()](Cell cell) {
        to[cell] = from[cell];
    });
    heights.fill_ghosts();
}

} // namespace cratona
