#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "layers/layers.hpp"
#include "maps/maps.hpp"
#include "sim/relief/curvature.hpp"
#include "sim/relief/distance.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace cratona::test {
namespace {

using testing::Each;
using testing::FloatNear;
using Landform = std::function<double(const Direction&)>;

Surface surface_like(const Landform& relief, const Assignments& assignments = {"world.size=129"}) {
    const World world = document_of("plasma", assignments).world();
    return {{share(field_of(world.grid(), relief))}, world};
}

TEST(Aspect, IsTheBearingDownhillAndTurnsRoundWithInvert) {
    for (const double bearing : {10.0, 90.0, 200.0, 315.0}) {
        const Landform tilt = [=](const Direction& at) {
            return -0.2 * (at[0] * std::sin(bearing * radians_per_degree) -
                           at[1] * std::cos(bearing * radians_per_degree));
        };
        EXPECT_THAT(map_values(surface_like(tilt), "aspect"), Each(FloatNear(bearing, 0.01)));
        EXPECT_THAT(map_values(surface_like(tilt, {"world.invert=true"}), "aspect"),
                    Each(FloatNear(std::fmod(bearing + 180, 360), 0.02)));
    }
    EXPECT_THAT(map_values(surface_like([](const Direction&) { return 5; }), "aspect"), Each(-1));
}

TEST(Aspect, OfAPlanetThatRisesToTheNorthIsSouthOnEveryFace) {
    const Surface planet = surface_like([](const Direction& at) { return at[1] / 1000; },
                                        {"world.shape=planet", "world.size=128"});
    const auto bearings = map_values(planet, "aspect");
    EXPECT_GT(
        std::ranges::count_if(bearings, [](float bearing) { return std::abs(bearing - 180) < 1; }),
        0.97 * std::ssize(bearings));
}

TEST(Curvature, IsOneOverTheRadiusOfADomeUpToItsBorderAndZeroOnASlope) {
    const Landform dome = [](const Direction& at) {
        return 0.3 * at[0] - dot(at, at) / (2 * 4000);
    };
    EXPECT_THAT(map_values(surface_like(dome), "curvature"), Each(FloatNear(1 / 4000.0, 2e-6)));
    EXPECT_THAT(
        map_values(surface_like(dome, {"world.size=129", "world.invert=true"}), "curvature"),
        Each(FloatNear(-1 / 4000.0, 2e-6)));
    EXPECT_THAT(
        map_values(surface_like([](const Direction& at) { return at[0] / 4; }), "curvature"),
        Each(FloatNear(0, 1e-6)));
}

TEST(Curvature, OfASphericalHarmonicFollowsItsEigenvalue) {
    // For degree 2, minus half the Laplacian is 3 / R² times the function.
    const Grid grid = Grid::cube(48, 1000);
    Field heights = field_of(
        grid, [](const Direction& at) { return (at[0] * at[1] + at[1] * at[2] / 2) / 1e4; });
    heights.finish();
    auto expected = values_of(heights);
    for (float& value : expected) value *= 3e-6F;
    const auto measured = values_of(curvature_of(Job(), heights));
    EXPECT_GT(correlation(measured, expected), 0.999);
    EXPECT_NEAR(std::inner_product(measured.begin(), measured.end(), expected.begin(), 0.0) /
                    std::inner_product(expected.begin(), expected.end(), expected.begin(), 0.0),
                1, 0.01);
}

TEST(Occlusion, IsOneOnAPeakAndTheSquaredCosineOfTheWallsInACone) {
    const auto in_the_middle = [](double slope) {
        const auto shares = map_values(
            surface_like([=](const Direction& at) { return slope * length_of(at); }), "occlusion");
        return shares[shares.size() / 2];
    };
    EXPECT_FLOAT_EQ(in_the_middle(-1), 1);
    // The nearest look lies between samples, where a cone is not round.
    EXPECT_NEAR(in_the_middle(1), 0.5, 0.04);
    EXPECT_NEAR(in_the_middle(0.2), 1 / 1.04, 0.01);
}

TEST(Distances, AreThoseToTheNearestSourceOnAPlaneATileAndASphere) {
    for (const Grid& grid : {Grid::plane({61, 40}, 600, 500), Grid::plane({41, 41}, 400, 400, true),
                             Grid::cube(20, 100)}) {
        std::vector<Direction> places;
        const std::array axes{values_of(field_of(grid, [](const Direction& at) { return at[0]; })),
                              values_of(field_of(grid, [](const Direction& at) { return at[1]; })),
                              values_of(field_of(grid, [](const Direction& at) { return at[2]; }))};
        Field sources(grid, 0.0F);
        for (const int index : {100, 700, 1250}) {
            sources.row(index / grid.width)[index % grid.width] = 1;
            places.push_back({axes[0][index], axes[1][index], axes[2][index]});
        }
        const auto measured = values_of(*share(distances_to(Job(), sources, 1e9)));
        for (std::size_t i = 0; i < measured.size(); ++i) {
            double nearest = 1e9;
            for (const Direction& source : places) {
                Direction at{axes[0][i], axes[1][i], axes[2][i]};
                if (grid.wrap)
                    at = source + Direction{std::remainder(at[0] - source[0], 400),
                                            std::remainder(at[1] - source[1], 400), 0};
                nearest = std::min(nearest, ground_distance(grid, at, source));
            }
            ASSERT_NEAR(measured[i], nearest, 0.1 * grid.cell_x) << grid.width << " " << i;
        }
    }
}

TEST(WaterDistance, IsZeroOnWaterAndGrowsByAtMostACell) {
    const Document island = document_of("island", {"world.size=129"});
    const auto water = map_values(island, "water");
    const auto distances = map_values(island, "water_distance");
    for (std::size_t i = 1; i < water.size(); ++i) {
        if (water[i] > 0.5) {
            ASSERT_EQ(distances[i], 0);
        }
        if (water[i] == 0) {
            ASSERT_GT(distances[i], 0);
        }
        if (i % 129 > 0) {
            ASSERT_LT(std::abs(distances[i] - distances[i - 1]),
                      1.1 * island.world().grid().cell_x);
        }
    }
}

TEST(Walkable, IsDryGroundUnderThirtyDegrees) {
    const Document island = document_of("island", {"world.size=129"});
    const auto heights = heights_of(island);
    const auto slopes = map_values(island, "slope");
    const auto walkable = map_values(island, "walkable");
    for (std::size_t i = 0; i < heights.size(); ++i) {
        if (std::abs(slopes[i] - 30) < 1e-3) continue;
        ASSERT_EQ(walkable[i] == 1,
                  slopes[i] < 30 && heights[i] >= island.world().sea_level.value());
    }
}

TEST(Wear, IsWhatErosionTookOrElseFollowsTheWater) {
    const Document worn = document_of("simplex", {"world.size=97"});
    Document eroded = worn;
    eroded.add_layer(layer_type("erosion"));
    const auto before = heights_of(worn);
    const auto after = heights_of(eroded);
    const auto wear = map_values(eroded, "wear");
    for (std::size_t i = 0; i < wear.size(); ++i)
        ASSERT_EQ(wear[i], std::max(0.0F, before[i] - after[i]));

    auto flows = map_values(worn, "flow");
    for (float& area : flows) area = std::log(area);
    EXPECT_GT(correlation(map_values(worn, "wear"), flows), 0.5);
}

TEST(ScalarMaps, OfAnInvertedWorldAreThoseOfTheLandTurnedOver) {
    const Document shown = document_of("island", {"world.size=65", "world.invert=true"});
    const Surface inverted = surface_of(shown);
    const Surface turned({inverted.heights(Job())}, shown.world().upright());
    for (const MapType& map : scalar_maps().subspan(1)) {
        if (map.applies != nullptr) continue;
        const auto shown_values = map_values(inverted, std::string(map.name));
        const auto turned_values = map_values(turned, std::string(map.name));
        EXPECT_TRUE(shown_values == turned_values ||
                    correlation(shown_values, turned_values) > 0.999)
            << map.name;
    }
}

TEST(ScalarMaps, AreFiniteOnTheSmallestAndOnLevelWorlds) {
    for (const Assignments& world : {Assignments{"world.size=2"},
                                     {"world.size=9x3", "world.wrap=true"},
                                     {"world.shape=planet", "world.size=16"},
                                     {"world.size=9", "plasma.high=0"}}) {
        for (const MapType& map : scalar_maps()) {
            if (map.applies != nullptr) continue;
            Document document = document_of("plasma", world);
            EXPECT_THAT(map_values(document, std::string(map.name)), Each(FloatNear(0, 1e20F)))
                << map.name << world[0];
            document.set(document.add_layer(layer_type("noise")).address("mask"), map.name);
            EXPECT_THAT(map_values(document, "noise.mask"), Each(FloatNear(0.5, 0.5)))
                << map.name << world[0];
        }
    }
}

} // namespace
} // namespace cratona::test
