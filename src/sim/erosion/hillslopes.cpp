// Streams against soil creep, whose balance sets the spacing of valleys (Perron, Kirchner and
// Dietrich 2009). Creep is explicit. Incision is backward Euler, in one sweep from the outlets up
// (Braun and Willett 2013), and fills the hollows that it meets.
#include "sim/erosion/hillslopes.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/erosion/model.hpp"

namespace cratona {
namespace {

namespace soil {
/// Between these slopes soil thins to bare rock, which keeps only a share of the creep.
constexpr float thinning_from = 0.6F;
constexpr float thinning_to = 1.0F;
constexpr float creep_of_rock = 0.15F;
/// A stream carries off half of what creeps into it where it drains this many times A₀.
constexpr float flushing_heads = 50;
constexpr float least_stream_slope = 0.004F;
constexpr float least_filled_slope = 0.0005F;
/// Slides go on where nothing rises, as if it did at this rate.
constexpr float still_sliding = 0.6F;
} // namespace soil

} // namespace

Hillslopes::Hillslopes(const Grid& grid, const HillslopeLaw& law, std::uint64_t seed,
                       std::vector<Sink> sinks)
    : law_(law),
      seed_(seed),
      graph_(grid, Sorting::strips),
      areas_(grid, 0),
      kept_(grid, 0),
      crept_(grid) {
    graph_.sinks = std::move(sinks);
}

float Hillslopes::longest_step() const {
    constexpr double stable_share = 0.24; // Of a cell's area over D; the limit is a quarter.
    const Grid& grid = areas_.grid();
    const double cell = std::min(grid.cell_x, grid.cell_y);
    return static_cast<float>(stable_share * cell * cell / law_.diffusivity);
}

void Hillslopes::advance(const Job& job, float time, const HillslopeGround& ground,
                         Field& heights) {
    for (const Sink& sink : graph_.sinks) heights[sink.cell] = sink.level;
    heights.fill_ghosts();
    // A new draw in each step spreads the water over open slopes, where one draw would cut rills.
    graph_.route(job, heights, 0, hash_of(seed_, steps_++));
    graph_.drained_areas(job, nullptr, areas_.data());
    weigh_forces(job.silent(), time, ground, heights);
    incise(job, ground, heights);
    heights.fill_ghosts();
}

void Hillslopes::weigh_forces(const Job& job, float time, const HillslopeGround& ground,
                              const Field& heights) {
    const Grid& grid = heights.grid();
    const auto per_x = static_cast<float>(1 / grid.cell_x);
    const auto per_y = static_cast<float>(1 / grid.cell_y);
    const float aside = law_.diffusivity * time * per_x * per_x;
    const float above = law_.diffusivity * time * per_y * per_y;
    const float per_flushing = 1 / (soil::flushing_heads * law_.head_area);
    const auto down = static_cast<Cell>(heights.stride());
    const float concavity = law_.concavity;
    const float threshold = quick::pow(law_.head_area, concavity);
    graph_.cells.for_each(job, [=, this, &ground, &heights](Cell cell) {
        const auto across = [&](Cell middle) {
            return heights[middle] + aside * ((heights[middle - 1] - heights[middle]) +
                                              (heights[middle + 1] - heights[middle]));
        };
        const float here = across(cell);
        const float change = here - heights[cell] +
                             above * ((across(cell - down) - here) + (across(cell + down) - here));
        const float east = (heights[cell + 1] - heights[cell - 1]) * per_x / 2;
        const float south = (heights[cell + down] - heights[cell - down]) * per_y / 2;
        const float slope = std::sqrt(east * east + south * south);
        const float bareness = smoothstep(soil::thinning_from, soil::thinning_to, slope);
        const float limit = ground.limiting_slope[cell];
        const float wear =
            ground.erodibility[cell] *
                std::max(0.0F, quick::pow(areas_[cell], concavity) - threshold) +
            (ground.uplift[cell] + soil::still_sliding) * slope * slope / (limit * limit * limit);
        kept_[cell] = 1 / (1 + time * wear * graph_.slant[cell] / graph_.length[cell]);
        const float flushed = 1 + areas_[cell] * per_flushing;
        crept_[cell] = heights[cell] + time * ground.uplift[cell] +
                       ground.creep[cell] * lerp(1.0F, soil::creep_of_rock, bareness) * change /
                           (change > 0 ? flushed : 1);
    });
}

void Hillslopes::incise(const Job& job, const HillslopeGround& ground, Field& heights) const {
    graph_.for_each_upstream(job, [&](Cell cell) {
        const Cell receiver = graph_.receiver[cell];
        const float length = graph_.length[cell];
        const float below = std::max(heights[receiver], 0.0F);
        const float graded = below + std::max(soil::least_stream_slope * length,
                                              ground.grade[cell] - ground.grade[receiver]);
        const float cut = std::min(crept_[cell], graded + (crept_[cell] - graded) * kept_[cell]);
        heights[cell] =
            quick::clamp(below + soil::least_filled_slope * length, cut, cut + law_.deepest_fill);
    });
}

} // namespace cratona
