// Eight octaves of 3D noise at the same points of a sphere, none of them faded out.
#include "ratios.hpp"
#include "sim/noise/noise.hpp"

#include <benchmark/benchmark.h>
#include <libnoise/noise.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

namespace cratona::bench {
namespace {

constexpr int octaves = 8;

template <class Work>
void time_on_sphere(benchmark::State& state, int threads, const Work& work) {
    Field field(Grid::cube(batch_size, 1));
    with_threads(threads, [&] {
        while (state.KeepRunning()) for_each_point(Job(), field, work);
    });
    state.SetItemsProcessed(state.iterations() * static_cast<int>(field.grid().samples()) *
                            octaves);
}

void noise(benchmark::State& state, NoiseBasis basis, int threads) {
    const Noise sum({.basis = basis, .octaves = octaves}, 1e-9);
    if (sum.octaves_evaluated() != octaves) state.SkipWithError("An octave has faded out");
    time_on_sphere(state, threads, [&](const Points& points, std::span<float> values) {
        Batch batch;
        sum.evaluate(points, batch);
        std::copy_n(batch.begin(), values.size(), values.begin());
    });
}

void libnoise_perlin(benchmark::State& state) {
    ::noise::module::Perlin perlin;
    perlin.SetOctaveCount(octaves);
    time_on_sphere(state, 1, [&](const Points& points, std::span<float> values) {
        for (int i = 0; i < points.count; ++i) {
            values[i] = static_cast<float>(perlin.GetValue(points.x[i], points.y[i], points.z[i]));
        }
    });
}

void stb_perlin(benchmark::State& state) {
    time_on_sphere(state, 1, [&](const Points& points, std::span<float> values) {
        for (int i = 0; i < points.count; ++i) {
            values[i] =
                stb_perlin_fbm_noise3(points.x[i], points.y[i], points.z[i], 2, 0.5, octaves);
        }
    });
}

BENCHMARK_CAPTURE(noise, opensimplex2, NoiseBasis::opensimplex2, 1)->UseRealTime();
BENCHMARK_CAPTURE(noise, opensimplex2s, NoiseBasis::opensimplex2s, 1)->UseRealTime();
BENCHMARK_CAPTURE(noise, perlin, NoiseBasis::perlin, 1)->UseRealTime();
BENCHMARK_CAPTURE(noise, all_cores, NoiseBasis::opensimplex2, core_count())->UseRealTime();
BENCHMARK(libnoise_perlin)->UseRealTime();
BENCHMARK(stb_perlin)->UseRealTime();

const bool compared = compare({{"noise/opensimplex2", "libnoise_perlin"},
                               {"noise/opensimplex2", "stb_perlin"},
                               {"noise/all_cores", "noise/opensimplex2"}});

} // namespace
} // namespace cratona::bench
