#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "grid/probe.hpp"
#include "shading/shadow.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

TEST(Blur, DampsAWaveAsAGaussianDoes) {
    const Grid tile = Grid::plane({401, 301}, 400, 600, true);
    const double kx = 2 * pi * 3 / 400;
    const double ky = 2 * pi * 2 / 600;
    const auto wave = [&](const Direction& place) {
        return std::sin(kx * place[0] + ky * place[1]);
    };
    for (const double radius : {0.0, 1.0, 3.0, 10.0, 25.0}) {
        const double left = std::exp(-(kx * kx + ky * ky) * radius * radius / 2);
        const Field expected =
            field_of(tile, [&](const Direction& place) { return left * wave(place); });
        EXPECT_LT(largest_difference(values_of(blurred(Job(), field_of(tile, wave), radius)),
                                     values_of(expected)),
                  0.03)
            << radius;
    }
}

TEST(Blur, DampsASphericalHarmonicAsHeatDoes) {
    const Grid sphere = Grid::cube(128, 1);
    const auto harmonic = [](const Direction& place) { return 5 * place[0] * place[1] * place[2]; };
    const double left = std::exp(-3 * 4 * 0.2 * 0.2 / 2);
    const Field expected =
        field_of(sphere, [&](const Direction& place) { return left * harmonic(place); });
    const Field result = blurred(Job(), field_of(sphere, harmonic), 0.2);
    EXPECT_LT(largest_difference(values_of(result), values_of(expected)), 0.08);
    EXPECT_LT(seam_ratio(result), 1.25);
}

TEST(Slopes, AreTheLengthOfTheGradient) {
    const Grid oblong = Grid::plane({30, 50}, 100, 40);
    for (const float slope :
         values_of(slopes_of(Job(), field_of(oblong, [](const Direction& place) {
                                 return 3 * place[0] - 4 * place[1];
                             })))) {
        ASSERT_NEAR(slope, 5, 1e-3);
    }
    const Grid sphere = Grid::cube(64, 10);
    const Field expected = field_of(
        sphere, [](const Direction& place) { return std::sqrt(1 - place[1] * place[1] / 100); });
    EXPECT_LT(largest_difference(
                  values_of(slopes_of(
                      Job(), field_of(sphere, [](const Direction& place) { return place[1]; }))),
                  values_of(expected)),
              0.03);
}

TEST(Shadow, IsAsLongAsTheSunIsLow) {
    const Field cliff = field_of(Grid::plane({401, 11}, 400, 10),
                                 [](const Direction& place) { return place[0] < -100 ? 20 : 0; });
    const auto seen_at = [&](double x, double exaggeration) {
        Points place{.count = 1};
        place.put(0, {x, 0, 0});
        Batch seen;
        sun_seen(cliff, {normalised({-2, 0, 1}), exaggeration}, 1, place, seen);
        return seen[0];
    };
    EXPECT_EQ(seen_at(-150, 1), 1);
    EXPECT_EQ(seen_at(-72, 1), 0);
    EXPECT_EQ(seen_at(-50, 1), 1);
    EXPECT_EQ(seen_at(-50, 2), 0);
    EXPECT_EQ(seen_at(-72, -1), 1);
}

TEST(SampleRects, CoverEverySampleOfADiscAndLittleMore) {
    const Grid sphere = Grid::cube(40, 1);
    for (int trial = 0; trial < 60; ++trial) {
        const Disc disc{
            normalised({std::sin(trial * 1.7), std::sin(trial * 2.3 + 1), std::cos(trial * 0.9)}),
            0.1 + trial * 0.03};
        Field outside = field_of(sphere, [&](const Direction& place) {
            return ground_distance(sphere, disc.centre, place) < disc.radius - 1e-5 ? 1 : 0;
        });
        const auto inside = std::ranges::count(values_of(outside), 1);
        int covered = 0;
        for (const SampleRect& rect : rects_of(sphere, disc)) {
            covered += rect.width() * rect.height();
            for (int y = rect.top; y < rect.bottom; ++y)
                std::fill_n(&outside.at(rect.face, rect.left, y), rect.width(), 0);
        }
        EXPECT_EQ(std::ranges::count(values_of(outside), 1), 0) << trial;
        EXPECT_LT(covered, 3 * inside) << trial;
    }
}

} // namespace
} // namespace cratona::test
