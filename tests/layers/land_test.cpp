#include "base/portable_math.hpp"
#include "grid/resample.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

double share_of_sea(const Heightmap& map) {
    double sea = 0;
    double all = 0;
    for (int i = 0; i < map.width * map.height; ++i) {
        const int row = i / map.width;
        const double area = std::sin(pi * (row + 0.5) / map.height);
        all += area;
        if (map.heights[i] < 0) sea += area;
    }
    return sea / all;
}

TEST(PlasmaLayer, FillsItsRangeExactly) {
    for (const char* size : {"world.size=250", "world.size=2", "world.size=300x17"}) {
        EXPECT_EQ(surface_of(document_of("plasma", {size})).range(), (Range{0, 255}));
    }
}

TEST(NoiseLayer, GivesTheShareOfSeaThatIsAsked) {
    for (const double share : {0.0, 0.3, 0.71, 1.0}) {
        for (const char* seed : {"world.seed=1", "world.seed=x"}) {
            const auto map = project_of("planet", {"world.size=512", seed,
                                                   "noise.sea_share=" + format_value(share)})
                                 .render();
            EXPECT_NEAR(share_of_sea(map), share, 0.01);
        }
    }
}

TEST(NoiseLayer, NearlyFillsItsRangeAndNeverLeavesIt) {
    const Range range = surface_of(document_of("planet")).range();
    EXPECT_GE(range.low, -11000);
    EXPECT_LT(range.low, -10000);
    EXPECT_GT(range.high, 7000);
    EXPECT_LE(range.high, 8000);
}

TEST(NoiseLayer, IsTheSameLandAtEverySize) {
    for (const char* preset : {"simplex", "island"}) {
        const FieldPtr small =
            surface_of(document_of(preset, {"world.size=200"})).terrain().heights;
        const FieldPtr large =
            surface_of(document_of(preset, {"world.size=1025"})).terrain().heights;
        EXPECT_LT(largest_difference(values_of(resample_plane(Job(), *large, small->grid())),
                                     values_of(*small)),
                  0.03 * small->range().span());
    }
}

TEST(NoiseLayer, HasNoPinchAtThePolesNorSeamAtTheDateLine) {
    const Heightmap map = project_of("planet", {"world.size=512", "noise.low=0"}).render();
    const auto mean_step = [&](int first, int stride, int count, int to) {
        double sum = 0;
        for (int i = 0; i < count; ++i)
            sum += std::abs(map.heights[first + i * stride + to] - map.heights[first + i * stride]);
        return sum / count;
    };
    const double usual = mean_step(128 * 512, 1, 511, 1);
    // Opposite pixels of the first and the last row are one step apart, across the pole.
    EXPECT_LT(mean_step(0, 1, 256, 256), 3 * usual);
    EXPECT_LT(mean_step(255 * 512, 1, 256, 256), 3 * usual);
    EXPECT_LT(mean_step(0, 512, 256, 511), 1.3 * mean_step(0, 512, 256, 1));
}

TEST(FalloffLayer, MakesAnIslandWithSeaAllRound) {
    for (int seed = 0; seed < 12; ++seed) {
        const Heightmap map =
            project_of("island", {"world.size=65", "world.seed=" + std::to_string(seed)}).render();
        for (int i = 0; i < 65; ++i) {
            for (const int border : {i, 64 * 65 + i, i * 65, i * 65 + 64})
                ASSERT_LT(map.heights[border], 0) << seed;
        }
        EXPECT_GT(map.heights[32 * 65 + 32], 0) << seed;
    }
}

} // namespace
} // namespace cratona::test
