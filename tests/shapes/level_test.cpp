// The brief of a level, and all that it guarantees.
#include "shapes/shape_checks.hpp"

namespace cratona::test {
namespace {

using Seeded = std::tuple<int, int>;

class TheLevel : public testing::TestWithParam<Seeded> {};

INSTANTIATE_TEST_SUITE_P(Shapes, TheLevel,
                         testing::Values(Seeded{1, 513}, Seeded{2, 513}, Seeded{3, 513},
                                         Seeded{4, 513}, Seeded{1, 2049}, Seeded{2, 2049}),
                         [](const testing::TestParamInfo<Seeded>& its) {
                             return fmt::format("seed_{}_at_{}", std::get<0>(its.param),
                                                std::get<1>(its.param));
                         });

void expect_the_brief(const Document& document, const Terrain& terrain) {
    const double summit = document.layer("mountain").settings.number("height");
    const PathPoint top = document.layer("mountain").settings.list<Path>("path")[1];
    EXPECT_NEAR(height_at(terrain, top.x, top.y), summit, 0.02 * summit);
    EXPECT_NEAR(terrain.heights->range().high, summit, 0.02 * summit);
    EXPECT_LT(rise_of_bed(terrain), 0.01);
    EXPECT_LT(heights_within(terrain, {-100, 550}, 130).span(), 0.001);
    EXPECT_LT(steepest_ground(terrain), 0.11);
    EXPECT_THAT(terrain.notes, testing::IsEmpty());
    EXPECT_THAT(features_of(terrain, FeatureKind::bridge), testing::Not(testing::IsEmpty()));
    const Feature lake = feature_of(terrain, FeatureKind::lake);
    const Feature river = feature_of(terrain, FeatureKind::river);
    EXPECT_EQ(river.heights.front(), lake.heights.front());
    EXPECT_EQ(river.heights.back(), 0);
}

TEST_P(TheLevel, KeepsItsBriefAlsoAfterTheMountainHasMoved) {
    const auto [seed, size] = GetParam();
    Document document = document_of(
        "level", {fmt::format("world.seed={}", seed), fmt::format("world.size={}", size)});
    Evaluator evaluator(std::size_t{1} << 29);
    const Grid grid = document.world().grid();
    const Terrain first = evaluator.render(Job(), document, grid);
    expect_the_brief(document, first);
    EXPECT_EQ(feature_of(first, FeatureKind::road).line,
              feature_of(evaluator.render(Job(), document, document.world().grid_within(129)),
                         FeatureKind::road)
                  .line);

    document = built(document,
                     {"+freeze", "freeze.outline=[[1300,500],[1900,500],[1900,1700],[1300,1700]]"});
    Path path = document.layer("mountain").settings.list<Path>("path");
    for (PathPoint& point : path) point = {point.x + 400, point.y - 300};
    document.set_value("mountain.path", path);
    const Terrain moved = evaluator.render(Job(), document, grid);
    expect_the_brief(document, moved);
    const auto sample = [&](double metres) {
        return static_cast<int>(std::lround((metres + 2000) / grid.cell_x));
    };
    int changed = 0;
    for (int y = sample(500); y <= sample(1700); ++y) {
        for (int x = sample(1300); x <= sample(1900); ++x)
            changed += static_cast<int>(moved.heights->at(0, x, y) != first.heights->at(0, x, y));
    }
    EXPECT_EQ(changed, 0);
}

TEST(TheLevelPreset, KeepsItsGradeWhereBendsAreCrowdedAndWhereThePassLiesOnAFace) {
    for (const Assignments& steps :
         {Assignments{"world.seed=26", "mountain.path=[[-1450,-1150],[-450,-1550],[550,-1950]]"},
          Assignments{"world.seed=28"}, Assignments{"world.seed=38"}}) {
        const Terrain terrain = terrain_of(
            built(document_of("level", {"world.size=513", "erosion.visible=false"}), steps));
        EXPECT_LT(steepest_ground(terrain), 0.11) << steps.front();
        EXPECT_THAT(terrain.notes, testing::IsEmpty());
    }
}

TEST(TheLevelPreset, IsMostlyWalkable) {
    for (const char* seed : {"world.seed=1", "world.seed=2"}) {
        const Surface surface = surface_of(document_of("level", {seed}));
        const auto heights = map_values(surface, "height");
        const auto slopes = map_values(surface, "slope");
        double land = 0;
        double gentle = 0;
        for (std::size_t i = 0; i < heights.size(); ++i) {
            land += heights[i] > 0 ? 1 : 0;
            gentle += heights[i] > 0 && slopes[i] < 30 ? 1 : 0;
        }
        EXPECT_GT(gentle / land, 0.6) << seed;
    }
}

TEST(TheLevelPreset, KeepsItsBriefUnderTheHardestErosionAndSlumping) {
    const Document document =
        built(document_of("level", {"world.size=513", "erosion.amount=1"}), {"+thermal"});
    const Terrain terrain = terrain_of(document);
    expect_the_brief(document, terrain);
    const Terrain bare =
        terrain_of(built(document, {"erosion.visible=false", "thermal.visible=false"}));
    EXPECT_GT(largest_difference(values_of(*terrain.heights), values_of(*bare.heights)), 30);
    for (const Direction& shore : feature_of(terrain, FeatureKind::lake).line)
        ASSERT_EQ(value_at(*terrain.heights, shore), value_at(*bare.heights, shore));
    EXPECT_EQ(land_share(values_of(*terrain.heights)), land_share(values_of(*bare.heights)));
}

} // namespace
} // namespace cratona::test
