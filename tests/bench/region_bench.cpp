// What the window does for a region of a planet that it shows already.
#include "api/presets.hpp"
#include "base/text.hpp"
#include "gui/model/frame.hpp"
#include "layers/region_document.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>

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

void once(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kSecond)->Iterations(1);
}

BENCHMARK_CAPTURE(flat_picture, region_30_first, 30, 257)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_2000_first, 2000, 257)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_30, 30, 2049)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, region_2000, 2000, 2049)->Apply(once);
BENCHMARK_CAPTURE(flat_picture, mountains, 0, 2049)->Apply(once);

const bool regions_compared = compare({{"flat_picture/mountains", "flat_picture/region_30"},
                                       {"flat_picture/mountains", "flat_picture/region_2000"}});

} // namespace
} // namespace cratona::bench
