// Colour planets, those of noise with 16 octaves, from nothing to a PNG on disk.
#include "base/portable_math.hpp"
#include "programs.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <libnoise/noise.h>

#include <array>
#include <cmath>
#include <filesystem>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

namespace cratona::bench {
namespace {

void planet(benchmark::State& state, const char* threads) {
    time_render(state,
                {"planet", "--size", "8192", "--set", "noise.octaves=16", "--threads", threads},
                ".png");
}

void earthlike(benchmark::State& state) {
    time_render(state, {"earthlike", "--size", "4096"}, ".png");
}

void texture_set(benchmark::State& state) {
    time_render(state, {"earthlike", "--size", "4096", "--for", "blender"}, "_{map}.png");
}

void blender_folder(benchmark::State& state) {
    time_render(state, {"earthlike", "--size", "4096", "--for", "blender"}, "/");
}

/// With no shading, and colours from two plain ramps.
void libnoise_and_stb(benchmark::State& state, int width) {
    const int height = width / 2;
    const auto file = scratch_file(".png");
    while (state.KeepRunning()) {
        noise::module::Perlin perlin;
        perlin.SetOctaveCount(16);
        std::vector<std::array<std::uint8_t, 3>> pixels;
        pixels.reserve(static_cast<std::size_t>(width) * height);
        for (int y = 0; y < height; ++y) {
            const double latitude = pi * (0.5 - (y + 0.5) / height);
            const double ring = std::cos(latitude);
            const double up = std::sin(latitude);
            for (int x = 0; x < width; ++x) {
                const double longitude = 2 * pi * (x + 0.5) / width;
                const double value =
                    perlin.GetValue(ring * std::sin(longitude), up, ring * std::cos(longitude));
                const auto ramp = [&](double from, double to) {
                    return static_cast<std::uint8_t>(
                        lerp(from, to, std::min(1.0, std::abs(value))));
                };
                pixels.push_back(value < 0
                                     ? std::array{ramp(90, 10), ramp(170, 40), ramp(200, 100)}
                                     : std::array{ramp(60, 230), ramp(120, 210), ramp(60, 180)});
            }
        }
        if (stbi_write_png(file.c_str(), width, height, 3, pixels.data(), 0) == 0) {
            state.SkipWithError("stb_image_write failed");
        }
    }
    std::filesystem::remove(file);
}

BENCHMARK_CAPTURE(planet, one_thread, "1")->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(planet, all_cores, "4096")->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(earthlike)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(texture_set)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK(blender_folder)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(libnoise_and_stb, 8192, 8192)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(libnoise_and_stb, 4096, 4096)->UseRealTime()->Unit(benchmark::kSecond);

const bool planets_compared = compare({{"planet/one_thread", "libnoise_and_stb/8192"},
                                       {"planet/all_cores", "libnoise_and_stb/8192"},
                                       {"earthlike", "libnoise_and_stb/4096"},
                                       {"texture_set", "libnoise_and_stb/4096"},
                                       {"blender_folder", "libnoise_and_stb/4096"}});

} // namespace
} // namespace cratona::bench
