#include "sim/noise/noise.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

constexpr double fine_spacing = 1e-9;

/// The noise at 32,768 scattered places of the plane z = 0, each moved by `dx` and `dy`.
std::vector<float> scattered(const Noise& noise, float reach, double dx = 0, double dy = 0) {
    std::vector<float> values;
    Points points{.count = batch_size};
    for (int batch = 0; batch < 128; ++batch) {
        for (int i = 0; i < batch_size; ++i) {
            points.x[i] = reach * signed_unit(hash_of(batch, i, "x")) + static_cast<float>(dx);
            points.y[i] = reach * signed_unit(hash_of(batch, i, "y")) + static_cast<float>(dy);
        }
        Batch found;
        noise.evaluate(points, found);
        values.insert(values.end(), found.begin(), found.end());
    }
    return values;
}

double moment(const std::vector<float>& values, int power) {
    double sum = 0;
    for (const float value : values) sum += std::pow(value, power);
    return sum / static_cast<double>(values.size());
}

class EveryBasis : public testing::TestWithParam<NoiseBasis> {};
INSTANTIATE_TEST_SUITE_P(Noise, EveryBasis,
                         testing::Values(NoiseBasis::opensimplex2, NoiseBasis::opensimplex2s,
                                         NoiseBasis::perlin));

TEST_P(EveryBasis, HasMeanZeroAndDeviationOne) {
    const auto values = scattered(Noise({.basis = GetParam()}, fine_spacing), 100);
    EXPECT_NEAR(moment(values, 1), 0, 0.03);
    EXPECT_NEAR(moment(values, 2), 1, 0.06);
}

TEST_P(EveryBasis, HasNoSteps) {
    const Noise noise({.basis = GetParam()}, fine_spacing);
    // A second difference cancels the slope, and leaves any jump at its full size.
    const double step = 5e-4;
    const auto before = scattered(noise, 3, -step);
    const auto after = scattered(noise, 3, step);
    std::vector<float> between;
    for (std::size_t i = 0; i < before.size(); ++i) between.push_back((before[i] + after[i]) / 2);
    EXPECT_LT(largest_difference(between, scattered(noise, 3)), 1e-4);
}

TEST_P(EveryBasis, IsAsRoughInEveryDirection) {
    const Noise noise({.seed = 5, .basis = GetParam(), .octaves = 6}, fine_spacing);
    const auto here = scattered(noise, 60);
    std::vector<double> roughness;
    for (int turn = 0; turn < 12; ++turn) {
        const auto there =
            scattered(noise, 60, 0.02 * std::cos(turn * pi / 12), 0.02 * std::sin(turn * pi / 12));
        roughness.push_back(std::sqrt(1 - correlation(here, there)));
    }
    EXPECT_LT(std::ranges::max(roughness) / std::ranges::min(roughness), 1.05);
}

TEST_P(EveryBasis, RepeatsAtItsPeriodAndNoSooner) {
    const Noise noise({.basis = GetParam(), .octaves = 4, .period = NoisePeriod{7, 4.5}},
                      fine_spacing);
    const auto here = scattered(noise, 4);
    EXPECT_LT(largest_difference(here, scattered(noise, 4, 7, 0)), 1e-3);
    EXPECT_LT(largest_difference(here, scattered(noise, 4, 0, -4.5)), 1e-3);
    EXPECT_LT(correlation(here, scattered(noise, 4, 3.5, 2.25)), 0.5);
}

TEST_P(EveryBasis, GivesTheSameBitsOnEveryInstructionSet) {
    for (const NoiseStyle style : {NoiseStyle::fbm, NoiseStyle::ridged, NoiseStyle::billow}) {
        const Noise noise({.basis = GetParam(), .style = style, .octaves = 16}, fine_spacing);
        const auto widest = scattered(noise, 50);
        for (const Simd set : {Simd::scalar, Simd::sse4, Simd::avx2, Simd::avx512}) {
            limit_simd(set);
            EXPECT_TRUE(scattered(noise, 50) == widest) << simd_in_use();
        }
    }
}

TEST(Batches, GiveTheSameNoiseAndTapsAtAnyAddress) {
    static_assert(alignof(Points) <= alignof(std::max_align_t));
    static_assert(alignof(Probe) <= alignof(std::max_align_t));
    // Its size is an odd number of floats, so that 16 in a row start at every place in a vector.
    struct Shifted {
        Points points{.count = batch_size};
        Batch values;
    };
    static_assert(sizeof(Shifted) / sizeof(float) % 2 == 1);
    std::vector<Shifted> all(simd_block);
    const Grid cube = Grid::cube(8, 1);
    for (const NoiseStyle style : {NoiseStyle::fbm, NoiseStyle::ridged}) {
        const Noise noise({.style = style, .octaves = 2}, fine_spacing);
        Field field(cube);
        for_each_point(Job(), field, [&](const Points& points, std::span<float> values) {
            std::copy_n(noise_at(noise, points).begin(), values.size(), values.begin());
        });
        for (Shifted& one : all) {
            GridPoints(Grid::cube(batch_size, 1)).fill(100, 0, one.points);
            noise.evaluate(one.points, one.values);
            EXPECT_TRUE(one.values == noise_at(noise, all.front().points));
            Probe(cube, one.points).read(field, one.values);
            EXPECT_TRUE(one.values == all.front().values);
        }
    }
}

TEST(Noise, RidgedAndBillowAreCreasedAtTheZeros) {
    auto folded = scattered(Noise({}, fine_spacing), 50);
    for (float& value : folded) value = std::abs(value);
    EXPECT_GT(
        correlation(folded, scattered(Noise({.style = NoiseStyle::billow}, fine_spacing), 50)),
        0.999);
    EXPECT_LT(
        correlation(folded, scattered(Noise({.style = NoiseStyle::ridged}, fine_spacing), 50)),
        -0.9);
}

TEST(Noise, GainSetsTheShareOfEachOctave) {
    const auto values = scattered(Noise({.octaves = 3, .gain = 0.7}, fine_spacing), 100);
    EXPECT_NEAR(moment(values, 2), 1 + 0.49 + 0.49 * 0.49, 0.08);
}

TEST(Noise, OctavesFinerThanTheSamplesFadeOut) {
    const NoiseRecipe recipe{.feature_size = 64, .octaves = 16};
    EXPECT_EQ(Noise(recipe, fine_spacing).octaves_evaluated(), 16);
    // Wavelengths of 64 down to 4 samples remain, and they are the same octaves.
    EXPECT_TRUE(scattered(Noise(recipe, 1), 999) ==
                scattered(Noise({.feature_size = 64, .octaves = 5}, fine_spacing), 999));
    EXPECT_LT(largest_difference(scattered(Noise(recipe, 0.999), 999),
                                 scattered(Noise(recipe, 1.001), 999)),
              1e-3);
}

} // namespace
} // namespace cratona::test
