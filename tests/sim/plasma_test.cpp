#include "sim/plasma/plasma.hpp"

#include "grid/resample.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

constexpr std::array methods{PlasmaMethod::diamond_square, PlasmaMethod::midpoint,
                             PlasmaMethod::edges};

Field square(const PlasmaRecipe& recipe, int size) {
    Field field = plasma(Job(), recipe, Grid::plane({size, size}, 1, 1));
    field.finish();
    return field;
}

/// The root mean squares of how far the points of one level lie from the means they start at.
struct LevelOffsets {
    double centres = 0;
    double edges = 0;
};

LevelOffsets offsets_of(const Field& field, int half) {
    LevelOffsets sums;
    int count = 0;
    for (int y = half; y < field.grid().height; y += 2 * half) {
        for (int x = half; x < field.grid().width; x += 2 * half, ++count) {
            const auto at = [&](int dx, int dy) {
                return field.at(0, x + dx * half, y + dy * half);
            };
            sums.centres +=
                std::pow(at(0, 0) - (at(-1, -1) + at(1, -1) + at(-1, 1) + at(1, 1)) / 4, 2);
            sums.edges += std::pow(at(0, -1) - (at(-1, -1) + at(1, -1)) / 2, 2) / 2 +
                          std::pow(at(-1, 0) - (at(-1, -1) + at(-1, 1)) / 2, 2) / 2;
        }
    }
    return {std::sqrt(sums.centres / count), std::sqrt(sums.edges / count)};
}

TEST(Plasma, MidpointDisplacesOnlyCentresByLessInSmallerSquares) {
    const Field field = square({.method = PlasmaMethod::midpoint, .roughness = 0.7}, 257);
    for (const int half : {1, 2, 4}) {
        EXPECT_LT(offsets_of(field, half).edges, 1e-6);
        EXPECT_NEAR(offsets_of(field, half).centres / offsets_of(field, 2 * half).centres, 0.7,
                    0.06);
    }
}

TEST(Plasma, EdgesDisplacesOnlyEdgesInProportionToTheirLength) {
    const Field field = square({.method = PlasmaMethod::edges}, 257);
    for (const int half : {1, 2, 4}) {
        EXPECT_LT(offsets_of(field, half).centres, 1e-6);
        EXPECT_NEAR(offsets_of(field, half).edges / offsets_of(field, 2 * half).edges, 0.5, 0.04);
    }
}

TEST(Plasma, DiamondSquareDisplacesBoth) {
    const LevelOffsets offsets = offsets_of(square({}, 257), 1);
    // Offsets are uniform within 2 * 0.5^8.
    EXPECT_NEAR(offsets.centres, 2.0 / 256 / std::sqrt(3), 1e-4);
    EXPECT_GT(offsets.edges, offsets.centres);
}

TEST(Plasma, ASeedIsOneLandscapeAtEverySize) {
    for (const PlasmaMethod method : methods) {
        const PlasmaRecipe recipe{.seed = 7, .method = method};
        const Field usual = square(recipe, 257);
        const Field large = square(recipe, 4097);
        for (int i = 0; i < 257 * 257; ++i) {
            ASSERT_NEAR(usual.at(0, i % 257, i / 257), large.at(0, i % 257 * 16, i / 257 * 16),
                        1e-6);
        }
        const Field odd = resample_plane(Job(), square(recipe, 250), usual.grid());
        EXPECT_GT(correlation(values_of(odd), values_of(usual)), 0.999);
        EXPECT_LT(
            correlation(values_of(square({.seed = 8, .method = method}, 257)), values_of(usual)),
            0.9);
    }
}

TEST(Plasma, AnOblongIsTheMiddleOfTheSquare) {
    const Field whole = square({}, 129);
    const Field strip = plasma(Job(), {}, Grid::plane({129, 33}, 1, 0.25));
    for (int y = 0; y < 33; ++y) ASSERT_TRUE(std::ranges::equal(strip.row(y), whole.row(y + 48)));
}

RC_GTEST_PROP(Plasma, TilesAtAnySizeAndAspect, (std::uint64_t seed)) {
    const Size size{*rc::gen::inRange(2, 90), *rc::gen::inRange(2, 90)};
    // Not finished, since that would copy one edge over the other.
    const Field tile = plasma(Job(), {.seed = seed, .method = methods[seed % 3]},
                              Grid::plane(size, size.width - 1, size.height - 1, true));
    for (int x = 0; x < size.width; ++x)
        RC_ASSERT(std::abs(tile.at(0, x, 0) - tile.at(0, x, size.height - 1)) < 1e-5);
    for (int y = 0; y < size.height; ++y)
        RC_ASSERT(std::abs(tile.at(0, 0, y) - tile.at(0, size.width - 1, y)) < 1e-5);
}

TEST(Plasma, HasNoSeamOnAPlanet) {
    for (const PlasmaMethod method : methods) {
        for (const int size : {64, 75}) {
            const Field planet = plasma(Job(), {.seed = 3, .method = method}, Grid::cube(size, 1));
            EXPECT_LT(seam_ratio(planet), 1.2) << size;
        }
    }
}

} // namespace
} // namespace cratona::test
