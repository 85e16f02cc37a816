// Fastscape and RichDEM are Python packages. PEER_PYTHON names an interpreter that has them.
#include "api/presets.hpp"
#include "base/text.hpp"
#include "document/evaluator.hpp"
#include "programs.hpp"
#include "ratios.hpp"
#include "sim/water/drainage.hpp"

#include <fmt/format.h>

#include <fstream>

namespace cratona::bench {
namespace {

/// The noise that `mountains` starts from, which is full of pits.
const Field& unworn_land() {
    static const FieldPtr land = [] {
        Document document = find_named(presets(), "mountains", "preset").document();
        document.layers = {document.layers.front()};
        document.set("world.size", "2049");
        return Evaluator(0).render(Job(), document, document.world().grid()).heights;
    }();
    return *land;
}

void mountains(benchmark::State& state, const char* extension) {
    time_render(state, {"mountains", "--size", "2049"}, extension);
}

void alpine(benchmark::State& state) {
    time_render(state, {"alpine", "--size", "2049"}, ".tif");
}

/// With all that lies below the top layer in the cache.
void alpine_top_layer(benchmark::State& state) {
    Document document = find_named(presets(), "alpine", "preset").document();
    document.set("world.size", "2049");
    Evaluator evaluator(std::size_t{1} << 30);
    const auto render = [&] { return evaluator.render(Job(), document, document.world().grid()); };
    render();
    for (int change = 0; state.KeepRunning(); ++change) {
        document.set("weathering.seed", std::to_string(change));
        benchmark::DoNotOptimize(render());
    }
}

void fill_and_accumulate(benchmark::State& state) {
    const Field& land = unworn_land();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(Drainage(Job(), land, std::nullopt, nullptr));
}

void python_peer(benchmark::State& state, const char* name) {
    const char* python = std::getenv("PEER_PYTHON");
    if (python == nullptr) return state.SkipWithError("PEER_PYTHON is not set");
    const auto heights = scratch_file(".r32");
    const auto answer = scratch_file(".txt");
    {
        std::ofstream file(heights, std::ios::binary);
        for (int row = 0; row < unworn_land().grid().height; ++row) {
            const auto values = unworn_land().row(row);
            file.write(reinterpret_cast<const char*>(values.data()),
                       static_cast<std::streamsize>(values.size_bytes()));
        }
    }
    const std::string command =
        fmt::format("'{}' -W ignore '{}' {} '{}' '{}' >/dev/null 2>&1", python, CRATONA_PEERS, name,
                    heights.string(), answer.string());
    while (state.KeepRunning()) {
        if (std::system(command.c_str()) != 0) state.SkipWithError("The peer failed");
        double seconds = 0;
        std::ifstream(answer) >> seconds;
        state.SetIterationTime(seconds);
    }
    std::filesystem::remove(heights);
    std::filesystem::remove(answer);
}

BENCHMARK_CAPTURE(mountains, heights, ".tif")->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(mountains, colours, ".png")->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(alpine)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(alpine_top_layer)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(fill_and_accumulate)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(python_peer, fastscape_two_steps, "fastscape")
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(python_peer, richdem, "richdem")
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

const bool erosion_compared = compare({{"mountains/heights", "python_peer/fastscape_two_steps"},
                                       {"mountains/colours", "python_peer/fastscape_two_steps"},
                                       {"alpine", "python_peer/fastscape_two_steps"},
                                       {"alpine_top_layer", "alpine"},
                                       {"fill_and_accumulate", "python_peer/richdem"}});

} // namespace
} // namespace cratona::bench
