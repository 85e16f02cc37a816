// The command line at large sizes, and with many layers. These take minutes and up to 7 GB.
#include "programs.hpp"
#include "ratios.hpp"

namespace cratona::bench {
namespace {

using Words = std::vector<std::string>;

void large(benchmark::State& state, const Words& arguments, const char* extension) {
    time_render(state, arguments, extension);
}

/// Each has 16 times the samples at the larger size.
void growth(benchmark::State& state, const char* preset, const char* size) {
    time_render(state, {preset, "--size", size}, ".png");
}

void stack(benchmark::State& state, const char* type, int layers, const char* size) {
    Words arguments{"simplex", "--size", size};
    for (int layer = 0; layer < layers; ++layer) arguments.insert(arguments.end(), {"--add", type});
    time_render(state, arguments, ".r32");
}

void single_run(benchmark::internal::Benchmark* timed) {
    timed->UseRealTime()->Unit(benchmark::kSecond)->Iterations(1);
}

BENCHMARK_CAPTURE(large, planet_png, Words({"planet", "--size", "32768"}), ".png")
    ->Apply(single_run);
BENCHMARK_CAPTURE(large, terrain_png, Words({"simplex", "--size", "16385"}), ".png")
    ->Apply(single_run);
BENCHMARK_CAPTURE(large, terrain_tif, Words({"simplex", "--size", "16385"}), ".tif")
    ->Apply(single_run);
BENCHMARK_CAPTURE(large, terrain_tiles, Words({"simplex", "--size", "16385", "--tiles", "4x4"}),
                  "_{x}_{y}.png")
    ->Apply(single_run);
BENCHMARK_CAPTURE(growth, simplex_2049, "simplex", "2049")->Apply(single_run);
BENCHMARK_CAPTURE(growth, simplex_8193, "simplex", "8193")->Apply(single_run);
BENCHMARK_CAPTURE(growth, mountains_2049, "mountains", "2049")->Apply(single_run);
BENCHMARK_CAPTURE(growth, mountains_8193, "mountains", "8193")->Apply(single_run);
BENCHMARK_CAPTURE(stack, erosion_1, "erosion", 1, "513")->Apply(single_run);
BENCHMARK_CAPTURE(stack, erosion_4, "erosion", 4, "513")->Apply(single_run);
BENCHMARK_CAPTURE(stack, erosion_12, "erosion", 12, "513")->Apply(single_run);
BENCHMARK_CAPTURE(stack, noise_4, "noise", 4, "2049")->Apply(single_run);
BENCHMARK_CAPTURE(stack, noise_64, "noise", 64, "2049")->Apply(single_run);

const bool sizes_compared = compare({{"growth/simplex_2049", "growth/simplex_8193"},
                                     {"growth/mountains_2049", "growth/mountains_8193"},
                                     {"stack/erosion_4", "stack/erosion_12"},
                                     {"stack/noise_4", "stack/noise_64"}});

} // namespace
} // namespace cratona::bench
