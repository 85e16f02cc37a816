#include "layers/layers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

std::vector<float> shaped(Document document, const char* type,
                          const Assignments& assignments = {}) {
    if (type != nullptr) document.add_layer(layer_type(type));
    assign(document, assignments);
    return values_of(*surface_of(document).terrain().heights);
}

TEST(Curve, PassesThroughItsPointsAndNeverOvershoots) {
    const CurvePoints points{{0, 0}, {0.4, 0.05}, {0.45, 0.9}, {0.8, 0.9}, {1, 1}};
    const Curve curve(points);
    for (const CurvePoint& point : points) EXPECT_NEAR(curve(point.x), point.y, 1e-12);
    for (int i = -100; i < 1100; ++i) ASSERT_LE(curve(i / 1000.0), curve((i + 1) / 1000.0) + 1e-12);
    EXPECT_NEAR(curve(0.6), 0.9, 1e-12);
}

TEST(Curve, MapsSharesOfTheRangeBelow) {
    const Document land = document_of("plasma", {"world.size=65"});
    const auto before = shaped(land, nullptr);
    const auto after = shaped(land, "curve", {"curve.points=[[0, 1], [1, 0.5]]"});
    for (std::size_t i = 0; i < before.size(); ++i)
        ASSERT_NEAR(after[i], 255 - before[i] / 2, 1e-3);
}

TEST(Curve, IsLevelBeforeItsFirstPointAndAfterItsLast) {
    const Document land = document_of("plasma", {"world.size=65"});
    const auto before = shaped(land, nullptr);
    const auto after = shaped(land, "curve", {"curve.points=[[0.2, 0], [0.6, 1]]"});
    for (std::size_t i = 0; i < before.size(); ++i)
        ASSERT_NEAR(after[i], std::clamp((before[i] - 51) * 2.5, 0.0, 255.0), 1e-3);
}

TEST(Curve, StretchesNoPeakThatIsFinerThanItsMeasureOfTheLand) {
    const Document planet = document_of("planet", {"world.size=2048"});
    const auto before = std::ranges::minmax(shaped(planet, nullptr));
    const auto after = std::ranges::minmax(
        shaped(planet, "curve", {"curve.points=[[0, 0], [0.1, 0.25], [0.9, 0.3], [1, 1]]"}));
    EXPECT_NEAR(after.max, before.max, 0.01);
    EXPECT_NEAR(after.min, before.min, 0.01);
}

TEST(Terrace, GathersTheLandOnBenchesAndKeepsItsOrderAndItsCoast) {
    const Document land = document_of("plasma", {"world.size=129"});
    const auto heights = shaped(
        land, "terrace",
        {"terrace.steps=5", "terrace.steepness=1", "terrace.flatness=1", "terrace.irregularity=0"});
    const auto on_a_bench = [](float height) {
        return std::abs(std::remainder(height, 51)) < 0.01;
    };
    EXPECT_NEAR(static_cast<double>(std::ranges::count_if(heights, on_a_bench)) / heights.size(),
                0.94, 0.02);

    const Document island = document_of("island", {"world.size=65"});
    const auto before = shaped(island, nullptr);
    const auto after = shaped(island, "terrace", {"terrace.irregularity=1"});
    for (std::size_t i = 1; i < before.size(); ++i) {
        ASSERT_EQ(before[i] < 0, after[i] < 0);
        ASSERT_GE((before[i] - before[i - 1]) * (after[i] - after[i - 1]), -1e-4);
    }
}

TEST(Warp, MovesTheGroundByItsDistance) {
    // The height of these is x, or y, so what a warp adds is how far it moved the ground.
    std::vector<std::vector<float>> moves;
    for (const int axis : {0, 1}) {
        const Document document = [] {
            Document plain = document_of("plasma", {"world.size=257", "world.extent=2000"});
            plain.add_layer(layer_type("warp"));
            assign(plain, {"warp.distance=10", "warp.feature_size=150", "warp.octaves=1"});
            return plain;
        }();
        const World world = document.world();
        const auto ramp = [&](const Grid& grid) {
            return Terrain{
                share(field_of(grid, [&](const Direction& place) { return place[axis]; }))};
        };
        Cache cache(0);
        const Layer& warp = document.layers.back();
        const Terrain warped = warp.type->render({.type = *warp.type,
                                                  .settings = warp.settings,
                                                  .world = world,
                                                  .grid = world.grid(),
                                                  .below = ramp,
                                                  .cache = cache,
                                                  .stages = cache,
                                                  .latest = cache});
        moves.push_back(values_of(*warped.heights));
        std::ranges::transform(moves.back(), values_of(*ramp(world.grid()).heights),
                               moves.back().begin(), std::minus());
    }
    double sum = 0;
    for (std::size_t i = 0; i < moves[0].size(); ++i) sum += std::hypot(moves[0][i], moves[1][i]);
    EXPECT_NEAR(sum / moves[0].size(), 10, 1);
}

TEST(Craters, CoverTheirShareOfBothShapesAndStandOnRims) {
    for (const char* shape : {"flat", "planet"}) {
        Document plain;
        assign(plain, {std::string("world.shape=") + shape, "world.size=1024", "world.extent=4000",
                       "world.radius=800"});
        const auto heights = shaped(plain, "craters",
                                    {"craters.diameter=100", "craters.depth=20",
                                     "craters.cover=0.05", "craters.sizes=1", "craters.wear=0"});
        const auto sunk =
            std::ranges::count_if(heights, [](float height) { return height < -0.01; });
        // A bowl rises through the plain where 0.72 of its area lies within.
        EXPECT_NEAR(static_cast<double>(sunk) / heights.size(), 0.05 * 0.72, 0.006) << shape;
        EXPECT_THAT(std::ranges::max(heights), testing::AllOf(testing::Gt(3), testing::Lt(12)));
        EXPECT_THAT(std::ranges::min(heights), testing::AllOf(testing::Lt(-12), testing::Gt(-30)));
    }
}

TEST(Presets, ShowTheSameWorldAtAnotherSize) {
    for (const char* preset : {"mesa", "archipelago", "moon"}) {
        const FieldPtr coarse =
            surface_of(document_of(preset, {"world.size=256"})).terrain().heights;
        const FieldPtr fine = surface_of(document_of(preset, {"world.size=768"})).terrain().heights;
        const Field reduced = field_of(
            coarse->grid(), [&](const Direction& place) { return value_at(*fine, place); });
        EXPECT_GT(correlation(values_of(*coarse), values_of(reduced)), 0.97) << preset;
    }
}

} // namespace
} // namespace cratona::test
