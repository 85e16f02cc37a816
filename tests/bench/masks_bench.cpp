// What the window does for a term's handle and a group's ring on 2049² samples, and what terms
// cost.

#include "api/layer_edits.hpp"
#include "api/placing.hpp"
#include "api/presets.hpp"
#include "base/text.hpp"
#include "gui/model/frame.hpp"
#include "gui/model/pacing.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace cratona::bench {
namespace {

/// Three ridges with terraces on their steep, dry, convex ground, in a group on top of a preset.
Document terraced_group(const char* preset) {
    Document document = find_named(presets(), preset, "preset").document();
    document.set("world.size", "2049");
    const std::string sculpt = document.add_layer(layer_type("sculpt")).id;
    document.add_layer(layer_type("terrace"));
    const double step = document.world().extent / 10;
    std::string strokes;
    for (const int row : {-1, 0, 1})
        strokes += fmt::format(
            "{{brush = 'ridge', size = {0}, amount = {1}, path = [[-{0}, {2}], [{0}, 0]]}},",
            2 * step, step / 2, row * step);
    document.set(sculpt + ".strokes", "[" + strokes + "]");
    document.set("terrace.masks",
                 "[{by = 'slope', from = 25}, {by = 'water_distance', from = 30}, {by = "
                 "'curvature', from = 0}]");
    group_layers(document, {sculpt, "terrace"});
    return document;
}

/// Each move of a drag, up to its first picture. `side` is the mean size of those pictures.
void dragging(benchmark::State& state, const char* preset, bool by_the_ring) {
    Evaluator evaluator(std::size_t{1} << 30);
    gui::Pacing pacing;
    const Document gripped = terraced_group(preset);
    const gui::Viewing viewing{.layout = LayoutChoice(), .tinted = by_the_ring ? "" : "terrace"};
    for (const int side : pacing.sides_to_show(evaluator, gripped, false))
        std::ignore = gui::render_frame(Job(), evaluator, gripped, side, viewing);
    double sides = 0;
    for (double moves = 1; state.KeepRunning(); ++moves) {
        const auto start = std::chrono::steady_clock::now();
        Document document = gripped;
        if (by_the_ring) {
            slide_ring(document, "group", {}, {3 * moves, 0, 0});
        } else {
            document.set_value("terrace.masks.1.from", 25 + moves / 10);
        }
        const int side = pacing.sides_to_show(evaluator, document, true).front();
        std::ignore = gui::render_frame(Job(), evaluator, document, side, viewing);
        pacing.note_first_picture(std::chrono::steady_clock::now() - start);
        sides += side;
    }
    state.counters["side"] = benchmark::Counter(sides, benchmark::Counter::kAvgIterations);
}

/// With no cache, as on the command line.
void terms_by_flow(benchmark::State& state, int count) {
    Document document = presets().front().document();
    document.set("world.size", "2049");
    document.add_layer(layer_type("terrace"));
    std::string terms;
    for (int term = 1; term <= count; ++term)
        terms += fmt::format("{{by = 'flow', from = {}, join = 'add'}},", 100 * term);
    document.set("terrace.masks", "[" + terms + "]");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            Evaluator(0).mask(Job(), document, "terrace", document.world().grid()));
}

void for_a_drag(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kMillisecond)->Iterations(40);
}

BENCHMARK_CAPTURE(dragging, handle_on_island, "island", false)->Apply(for_a_drag);
BENCHMARK_CAPTURE(dragging, ring_on_island, "island", true)->Apply(for_a_drag);
BENCHMARK_CAPTURE(dragging, handle_on_mountains, "mountains", false)->Apply(for_a_drag);
BENCHMARK_CAPTURE(dragging, ring_on_mountains, "mountains", true)->Apply(for_a_drag);
BENCHMARK_CAPTURE(terms_by_flow, one, 1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(terms_by_flow, ten, 10)->UseRealTime()->Unit(benchmark::kMillisecond);

const bool masks_compared = compare({{"terms_by_flow/one", "terms_by_flow/ten"},
                                     {"dragging/handle_on_island", "dragging/ring_on_island"}});

} // namespace
} // namespace cratona::bench
