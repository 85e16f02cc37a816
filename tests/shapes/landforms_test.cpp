// Mountains, cliffs, coasts and sites.
#include "base/portable_math.hpp"
#include "shapes/shape_checks.hpp"

namespace cratona::test {
namespace {

Document on_a_plain(const Assignments& steps) {
    return built(lowland({"noise.high=20"}), steps);
}

TEST(Mountain, HasItsSummitWhereItIsDrawnAndStaysWithinItsWidthInEveryForm) {
    for (const char* form : {"peak", "ridge", "range", "plateau", "volcano"}) {
        for (const char* path : {"[[100, -50]]", "[[-500, 200], [100, -50], [600, -100]]"}) {
            SCOPED_TRACE(std::string(form) + path);
            const Terrain terrain = terrain_of(on_a_plain(
                {"+mountain", "mountain.height=400", "mountain.width=1600",
                 fmt::format("mountain.form={}", form), fmt::format("mountain.path={}", path)}));
            EXPECT_NEAR(height_at(terrain, 100, -50), 400, 4);
            EXPECT_NEAR(terrain.heights->range().high, 400, 0.01);
            EXPECT_NEAR(terrain.heights->range().low, 20, 1e-3);
            EXPECT_GT(heights_within(terrain, {100, 300}, 150).high, 60);
            EXPECT_NEAR(heights_within(terrain, {100, -1150}, 200).high, 20, 0.5);
        }
    }
}

TEST(Mountain, IsNoConeAndNoCaterpillar) {
    const Terrain peak =
        terrain_of(on_a_plain({"+mountain", "mountain.height=520", "mountain.width=2400"}));
    Range around{1e9, 0};
    for (int degrees = 0; degrees < 360; ++degrees) {
        const double height = height_at(peak, 600 * std::cos(degrees * radians_per_degree),
                                        600 * std::sin(degrees * radians_per_degree));
        around = around.united({height, height});
    }
    EXPECT_GT(around.span(), 100);

    const Terrain range =
        terrain_of(on_a_plain({"+mountain", "mountain.height=420", "mountain.width=1600",
                               "mountain.path=[[-1000, 0], [0, 0], [1000, 0]]"}));
    const auto crest = [&](double x) { return heights_within(range, {x, 0}, 90).high; };
    EXPECT_LT(crest(-500), crest(0) - 60);
    EXPECT_LT(crest(500), crest(0) - 60);
}

TEST(Mountain, HasTheSameFaceAfterAMove) {
    const Document here = on_a_plain({"+mountain", "mountain.height=400", "mountain.width=1500",
                                      "mountain.path=[[-900, 0], [-300, 200]]"});
    const Terrain first = terrain_of(here);
    const Terrain moved = terrain_of(built(here, {"mountain.path=[[-400, 0], [200, 200]]"}));
    // 500 m are 64 cells.
    for (int y = 0; y < 513; y += 3) {
        for (int x = 0; x + 64 < 513; x += 3)
            ASSERT_NEAR(moved.heights->at(0, x + 64, y), first.heights->at(0, x, y), 0.05);
    }
}

TEST(Mountain, IsTheSameMountainAtEverySize) {
    const Document document = lowland({"+mountain", "mountain.height=600", "mountain.width=2800"});
    const Terrain coarse = terrain_of(built(document, {"world.size=257"}));
    const Terrain fine = terrain_of(built(document, {"world.size=1025"}));
    EXPECT_LT(largest_difference(values_of(*coarse.heights),
                                 values_of(regridded(Job(), *fine.heights, coarse.grid()))),
              25);
}

TEST(Mountain, KeepsItsSummitWhenACliffIsDrawnBesideIt) {
    const Terrain terrain =
        terrain_of(lowland({"+mountain", "mountain.height=400", "mountain.path=[[900, -700]]",
                            "+cliff", "cliff.path=[[200, -550], [1600, -550]]"}));
    EXPECT_NEAR(height_at(terrain, 900, -700), 400, 1);
}

TEST(Mountain, SaysSoIfItIsLowerThanTheGroundAndDigsNoHole) {
    const Terrain terrain = terrain_of(lowland({"+mountain", "mountain.height=5"}));
    EXPECT_THAT(terrain.notes, testing::ElementsAre(testing::HasSubstr("Mountain: It is lower")));
    EXPECT_EQ(values_of(*terrain.heights), heights_of(lowland()));
}

TEST(Cliff, StepsDownToTheRightByItsHeightAndAsSteeplyAsItIsTold) {
    const auto cliff = [](const char* steepness) {
        return terrain_of(on_a_plain({"world.size=2049", "+cliff", "cliff.height=60",
                                      "cliff.path=[[-900, 0], [900, 0]]", steepness}));
    };
    const auto steepest = [](const Terrain& terrain) {
        std::vector<double> sections;
        for (int x = -500; x < 500; x += 50) {
            double most = 0;
            for (int y = -300; y < 300; y += 4)
                most = std::max<double>(
                    most, (height_at(terrain, x, y) - height_at(terrain, x, y + 4)) / 4);
            sections.push_back(most);
        }
        std::ranges::sort(sections);
        return std::atan(sections[sections.size() / 2]) / radians_per_degree;
    };
    const Terrain steep = cliff("cliff.steepness=72");
    for (const double x : {-400, 0, 400}) {
        EXPECT_NEAR(height_at(steep, x, -160) - height_at(steep, x, 200), 60, 3);
        EXPECT_NEAR(height_at(steep, x, 200), 20, 0.01);
    }
    EXPECT_NEAR(height_at(steep, 1100, -100), 20, 0.01);
    EXPECT_NEAR(steepest(steep), 72, 8);
    EXPECT_NEAR(steepest(cliff("cliff.steepness=30")), 30, 8);
}

TEST(Coast, PutsLandAndSeaAsDrawnAndItsShoreThroughTheDrawnPoints) {
    const std::string outline =
        "coast.outline=[[-1200, -900], [1000, -1100], [1300, 800], [0, 400], [-1100, 1000]]";
    for (const char* seed : {"world.seed=1", "world.seed=2"}) {
        const Document document = lowland({seed, "+coast", outline});
        const Terrain island = terrain_of(document);
        const Terrain sea = terrain_of(built(document, {"coast.inside=sea"}));
        EXPECT_GT(heights_within(island, {0, -350}, 450).low, 0);
        EXPECT_LT(heights_within(sea, {0, -350}, 450).high, 0);
        EXPECT_LT(heights_within(island, {1800, 1800}, 700).high, 0);
        EXPECT_GT(heights_within(sea, {1800, 1800}, 700).low, 0);
        const Feature shore = feature_of(island, FeatureKind::coast);
        for (const PathPoint& point : document.layer("coast").settings.list<Path>("outline"))
            EXPECT_LT(distance_to_line({point.x, point.y, 0}, shore.line), 0.01);
        std::vector<float> off;
        for (const Direction& place : shore.line)
            off.push_back(std::abs(value_at(*island.heights, place)));
        std::ranges::sort(off);
        EXPECT_LT(off[off.size() / 2], 0.3);
    }
}

TEST(Coast, IsLongerTheMoreRaggedItIs) {
    const auto length = [](const char* ragged) {
        const auto line =
            feature_of(terrain_of(lowland({"world.size=65", "+coast", ragged})), FeatureKind::coast)
                .line;
        double metres = 0;
        for (std::size_t i = 1; i < line.size(); ++i) metres += length_of(line[i] - line[i - 1]);
        return metres;
    };
    EXPECT_GT(length("coast.ragged=0.8"), 1.15 * length("coast.ragged=0"));
}

TEST(Coast, ASecondOneAddsAnIslandAndDrownsNoOther) {
    const Document one = lowland(
        {"+coast", "coast.outline=[[-1800, -600], [-800, -600], [-800, 600], [-1800, 600]]"});
    const Terrain two = terrain_of(built(
        one, {"+coast", "coast2.outline=[[800, -600], [1800, -600], [1800, 600], [800, 600]]"}));
    EXPECT_GT(height_at(two, 1300, 0), 0);
    EXPECT_LT(height_at(two, 0, 0), 0);
    EXPECT_EQ(height_at(two, -1300, 0), height_at(terrain_of(one), -1300, 0));
}

TEST(Site, IsLevelAtItsLevelOrElseAtThatOfTheLandAndLeavesTheRest) {
    const Document hill = lowland({"+mountain", "mountain.width=2400", "mountain.height=450"});
    const Document site =
        built(hill, {"+site", "site.outline=[[400, 400], [600, 400], [600, 600], [400, 600]]"});
    const Terrain before = terrain_of(hill);
    const Terrain after = terrain_of(site);
    const Range ground = heights_within(before, {500, 500}, 100);
    EXPECT_EQ(heights_within(after, {500, 500}, 100).span(), 0);
    EXPECT_EQ(height_at(after, 400, 400), height_at(after, 600, 600));
    EXPECT_THAT(height_at(after, 500, 500),
                testing::AllOf(testing::Gt(ground.low), testing::Lt(ground.high)));
    EXPECT_EQ(height_at(after, -1000, -1000), height_at(before, -1000, -1000));
    EXPECT_EQ(after.heights->range().high, 450);
    EXPECT_EQ(heights_within(terrain_of(built(site, {"site.level=123"})), {500, 500}, 100),
              (Range{123, 123}));
}

} // namespace
} // namespace cratona::test
