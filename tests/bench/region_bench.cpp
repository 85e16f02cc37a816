// What the window does for a region of a planet that it shows already.
#include "api/presets.hpp"
#include "base/text.hpp"
#include "gui/model/frame.hpp"
#include "layers/region_document.hpp"
#include "programs.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace cratona::bench {
namespace {

constexpr std::size_t window_budget = 1'000'000'000;

Document preset_named(const char* name) {
    return find_named(presets(), name, "preset").document();
}

/// A span of 0 stands for `mountains`.
void flat_picture(benchmark::State& state, double span, int side) {
    const Document planet = preset_named("earthlike");
    Document land = span > 0 ? cut_region(planet, {-12, 54, span}) : preset_named("mountains");
    land.set("world.size", "2049");
    while (state.KeepRunning()) {
        state.PauseTiming();
        Evaluator evaluator(window_budget);
        if (span > 0) std::ignore = evaluator.render(Job(), planet, planet.world().grid());
        state.ResumeTiming();
        std::ignore = gui::render_frame(Job(), evaluator, land, side, {LayoutChoice()});
    }
}

/// Heights alone, at cells of 2 m. Nothing of the tiles is cached, but the parent is rendered.
void heights(benchmark::State& state, bool of_a_region, int side) {
    Document planet = preset_named("earthlike");
    planet.set("world.size", "2048");
    Document land =
        of_a_region ? cut_region(planet, {-12, 54, (side - 1) * 0.002}) : preset_named("mountains");
    land.set("world.size", std::to_string(side));
    while (state.KeepRunning()) {
        state.PauseTiming();
        Evaluator evaluator(window_budget);
        if (of_a_region) std::ignore = evaluator.render(Job(), planet, planet.world().grid());
        state.ResumeTiming();
        std::ignore = evaluator.render(Job(), land, land.world().grid());
    }
    state.SetItemsProcessed(std::int64_t{side} * side);
}

/// The command line, in tiles of 2049 with cells of 2 m.
void streamed(benchmark::State& state, int tiles) {
    const int side = 2048 * tiles + 1;
    time_render(state,
                {"earthlike", "--region", fmt::format("-12,54,{}", 4.096 * tiles), "--size",
                 std::to_string(side), "--map", "height", "--tiles", std::to_string(tiles)},
                "_{x}_{y}.png");
    state.SetItemsProcessed(std::int64_t{side} * side);
}

void once(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kSecond)->Iterations(1);
}

BENCHMARK_CAPTURE(flat_picture, region_30_first, 30, 257)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_2000_first, 2000, 257)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_30, 30, 2049)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_2000, 2000, 2049)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, mountains, 0, 2049)->Apply(once);

BENCHMARK_CAPTURE(heights, region_1025, true, 1025)->Apply(once);
BENCHMARK_CAPTURE(heights, region_4097, true, 4097)->Apply(once);
BENCHMARK_CAPTURE(heights, mountains_1025, false, 1025)->Apply(once);
BENCHMARK_CAPTURE(heights, mountains_2049, false, 2049)->Apply(once);
BENCHMARK_CAPTURE(streamed, tiles_8193, 4)->Apply(once);
BENCHMARK_CAPTURE(streamed, tiles_32769, 16)->Apply(once);

const bool regions_compared = compare({{"heights/region_1025", "heights/mountains_1025"},
                                       {"streamed/tiles_8193", "streamed/tiles_32769"},
                                       {"flat_picture/mountains", "flat_picture/region_30"},
                                       {"flat_picture/mountains", "flat_picture/region_2000"}});

} // namespace
} // namespace cratona::bench
