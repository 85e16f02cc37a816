// An 8192x4096 colour planet of 16 octaves, from nothing to a PNG on disk.
#include "base/portable_math.hpp"
#include "ratios.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <libnoise/noise.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <filesystem>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

namespace cratona::bench {
namespace {

constexpr int width = 8192;
constexpr int height = width / 2;

std::filesystem::path scratch_png() {
    return std::filesystem::temp_directory_path() / fmt::format("cratona-bench-{}.png", getpid());
}

/// The whole program, start-up included.
void planet(benchmark::State& state, const char* threads) {
    const auto file = scratch_png();
    const std::array<const char*, 12> command{
        CRATONA_CLI,        "render",    "planet", "--size", "8192",       "--set",
        "noise.octaves=16", "--threads", threads,  "-o",     file.c_str(), nullptr};
    while (state.KeepRunning()) {
        // Spawning would share this process's memory until exec, and count its peak as the child's.
        const pid_t child = fork();
        if (child == 0) _exit(execv(command[0], const_cast<char* const*>(command.data())));
        int status = -1;
        rusage usage{};
        wait4(child, &status, 0, &usage);
        if (status != 0) state.SkipWithError("cratona-cli failed");
        state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    }
    std::filesystem::remove(file);
}

/// With no shading, and colours from two plain ramps.
void libnoise_and_stb(benchmark::State& state) {
    const auto file = scratch_png();
    while (state.KeepRunning()) {
        noise::module::Perlin perlin;
        perlin.SetOctaveCount(16);
        std::vector<std::array<std::uint8_t, 3>> pixels;
        pixels.reserve(std::size_t{width} * height);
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
BENCHMARK(libnoise_and_stb)->UseRealTime()->Unit(benchmark::kSecond);

const bool planets_compared =
    compare({{"planet/one_thread", "libnoise_and_stb"}, {"planet/all_cores", "libnoise_and_stb"}});

} // namespace
} // namespace cratona::bench
