#include "api/shapes.hpp"
#include "maps/derived.hpp"
#include "shapes/shape_checks.hpp"
#include "sim/shapes/road_profile.hpp"

#include <random>

namespace cratona::test {
namespace {

Document road_up_a_peak(const Assignments& steps = {}) {
    return built(lowland({"+mountain", "mountain.width=3000", "mountain.height=560", "+road",
                          "road.path=[[1500, 1500], [150, 200]]"}),
                 steps);
}

double furthest_apart(const Feature& a, const Feature& b) {
    double most = 0;
    for (const Direction& place : a.line) most = std::max(most, distance_to_line(place, b.line));
    return most;
}

TEST(Road, WindsUpAMountainAtItsGradeWithModestCutAndFill) {
    for (const int seed : {1, 2, 3}) {
        for (const double grade : {0.07, 0.15}) {
            SCOPED_TRACE(fmt::format("seed {} at {}", seed, grade));
            const Document document = road_up_a_peak(
                {fmt::format("world.seed={}", seed), fmt::format("road.grade={}", grade)});
            const Terrain terrain = terrain_of(document);
            const Terrain bare = terrain_of(built(document, {"road.visible=false"}));
            const Feature road = feature_of(terrain, FeatureKind::road);
            EXPECT_THAT(terrain.notes, testing::IsEmpty());
            EXPECT_LT(steepest_ground(terrain), 1.1 * grade);
            EXPECT_LT(length_of(road.line.front() - Direction{1500, 1500, 0}), 1e-6);
            EXPECT_LT(length_of(road.line.back() - Direction{150, 200, 0}), 1e-6);
            EXPECT_NEAR(road.heights.back(), height_at(bare, 150, 200), 8);
            double moved = 0;
            for (std::size_t i = 0; i < road.line.size(); ++i)
                moved += std::abs(road.heights[i] - value_at(*bare.heights, road.line[i]));
            EXPECT_LT(moved / static_cast<double>(road.line.size()), 5);
        }
    }
}

TEST(Road, RunsNearlyStraightOnAPlainAndThroughEachWaypoint) {
    const Feature road = feature_of(
        terrain_of(
            lowland({"noise.high=21", "+road", "road.path=[[-1500, 0], [0, 300], [1500, 0]]"})),
        FeatureKind::road);
    EXPECT_LT(distance_to_line({0, 300, 0}, road.line), 5);
    double metres = 0;
    for (std::size_t i = 1; i < road.line.size(); ++i)
        metres += length_of(road.line[i] - road.line[i - 1]);
    EXPECT_LT(metres, 1.03 * 2 * std::hypot(1500, 300));
}

TEST(Road, KeepsItsRouteThroughSmallEditsButNotWhenItIsNoLongerNeeded) {
    for (const char* seed : {"world.seed=1", "world.seed=2", "world.seed=3"}) {
        Document document = road_up_a_peak({seed, "world.size=257"});
        const Terrain first = terrain_of(document);
        remember_routes(document, first.features);
        for (const char* edit :
             {"road.path=[[1500, 1500], [170, 185]]", "mountain.height=550", "road.grade=0.105"}) {
            EXPECT_LT(
                furthest_apart(feature_of(terrain_of(built(document, {edit})), FeatureKind::road),
                               feature_of(first, FeatureKind::road)),
                130)
                << seed << edit;
        }
        EXPECT_LT(
            feature_of(terrain_of(built(document, {"mountain.visible=false"})), FeatureKind::road)
                .line.size(),
            450U);
    }
}

TEST(Road, SaysWhereNoRouteKeepsTheGradeAndBuildsNoWall) {
    const Document document =
        lowland({"+mountain", "mountain.width=700", "mountain.height=600", "+road",
                 "road.grade=0.02", "road.path=[[800, 800], [0, 0]]"});
    const Terrain terrain = terrain_of(document);
    EXPECT_THAT(terrain.notes, testing::ElementsAre(testing::ContainsRegex(
                                   "^Road: It finds no route at 2%.* m east, .* m south")));
    const Feature steep = features_of(terrain, FeatureKind::too_steep).back();
    EXPECT_LT(length_of(steep.line.back()), 400);
    const Terrain bare = terrain_of(built(document, {"road.visible=false"}));
    const Feature road = feature_of(terrain, FeatureKind::road);
    EXPECT_NEAR(road.heights.back(), 600, 2);
    EXPECT_NEAR(road.heights.front(), height_at(bare, 800, 800), 1);
}

TEST(Road, KeepsItsGradeWhereItDoublesBackAtAWaypoint) {
    const Terrain terrain = terrain_of(
        built(document_of("level", {"world.size=513"}),
              {"+road", "road2.path=[[-160, -306], [-1441, 974], [-463, -251], [-1224, 339]]"}));
    EXPECT_THAT(terrain.notes, testing::IsEmpty());
    const Feature road = features_of(terrain, FeatureKind::road).back();
    std::vector<double> runs;
    for (std::size_t i = 1; i < road.line.size(); ++i) {
        runs.push_back(length_of(road.line[i] - road.line[i - 1]));
        ASSERT_LE(std::abs(road.heights[i] - road.heights[i - 1]), 0.105 * runs.back() + 1e-3) << i;
    }
    EXPECT_LT(std::ranges::min(runs), 0.2 * std::ranges::max(runs)) << "It no longer doubles back";
}

TEST(Road, BridgesARiverAndLeavesItsChannelAsItWas) {
    const Document river = lowland({"+river", "river.path=[[0, -1900], [0, 1900]]"});
    const Terrain terrain =
        terrain_of(built(river, {"+road", "road.path=[[-900, 0], [900, 100]]"}));
    const Terrain before = terrain_of(river);
    const Feature water = feature_of(terrain, FeatureKind::river);
    for (const Direction& place : water.line)
        ASSERT_EQ(value_at(*terrain.heights, place), value_at(*before.heights, place));
    const auto bridges = features_of(terrain, FeatureKind::bridge);
    ASSERT_EQ(bridges.size(), 1U);
    const std::size_t middle = bridges[0].line.size() / 2;
    EXPECT_LT(distance_to_line(bridges[0].line[middle], water.line), 10);
    EXPECT_GT(bridges[0].heights[middle],
              value_at(*terrain.heights, bridges[0].line[middle]) + water.depth + 1.5);
    EXPECT_LT(steepest_ground(terrain), 0.11);
}

TEST(Road, DamsNoStreamSinceCulvertsLetItPass) {
    const auto ponded = [](const Field& depths) {
        const auto values = values_of(depths);
        return std::ranges::count_if(values, [](float depth) { return depth > 1; });
    };
    const Document document = road_up_a_peak({"noise.high=20"});
    const Surface with = surface_of(document);
    const auto before =
        ponded(drainage_of(Job(), surface_of(built(document, {"road.visible=false"})))->depths);
    const auto dammed =
        ponded(Drainage(Job(), *with.terrain().heights, std::nullopt, nullptr).depths);
    EXPECT_GT(dammed, before + 8);
    EXPECT_LE(ponded(drainage_of(Job(), with)->depths), before + 3);
    EXPECT_THAT(features_of(with.terrain(), FeatureKind::culvert), testing::SizeIs(testing::Gt(3)));
}

/// A plain at 20 m, with a round hollow in its middle that is 4 m deep.
Document hollow_plain(const Assignments& steps) {
    return built(lowland({"noise.high=20.001", "world.size=257", "+sculpt",
                          "sculpt.strokes=[{size = 700, amount = -8, path = [[0, 0]]}]"}),
                 steps);
}

/// The height of the water in the middle of that hollow.
double pond_level(const Document& document) {
    const Surface surface = surface_of(document);
    return value_at(drainage_of(Job(), surface)->depths, {}) + height_at(surface.terrain(), 0, 0);
}

TEST(Road, GoesRoundAPondAndLeavesItFull) {
    const Document document = hollow_plain({"+road", "road.path=[[-1200, 0], [1200, 0]]"});
    EXPECT_NEAR(height_at(terrain_of(document), 0, 0), 16, 0.1);
    EXPECT_GT(std::ranges::min(feature_of(terrain_of(document), FeatureKind::road).heights), 19.3);
    EXPECT_GT(pond_level(document), 19.3);
}

TEST(Road, AndASiteLowerThePondThatTheyLieInToTheirHeight) {
    EXPECT_NEAR(pond_level(hollow_plain({})), 20, 0.01);
    const Document road = hollow_plain({"+road", "road.path=[[-1200, 0], [-180, 0]]"});
    const float end = feature_of(terrain_of(road), FeatureKind::road).heights.back();
    ASSERT_THAT(end, testing::AllOf(testing::Gt(16.5), testing::Lt(19.5)));
    EXPECT_NEAR(pond_level(road), end, 0.05);
    EXPECT_NEAR(pond_level(hollow_plain({"+site", "site.level=18",
                                         "site.outline=[[160, -30], [220, -30], [220, 30]]"})),
                18, 0.01);
}

TEST(Road, MeetsAnotherAtItsHeightAndLeavesIt) {
    const Document one = lowland({"noise.high=120", "+road", "road.path=[[-1200, 0], [1200, 0]]"});
    const Terrain both = terrain_of(built(one, {"+road", "road2.path=[[0, -1200], [0, 1200]]"}));
    Terrain second = both;
    std::erase_if(second.features, [](const auto& feature) { return feature->id == "road"; });
    EXPECT_LT(steepest_ground(both), 0.11);
    EXPECT_LT(steepest_ground(second), 0.12);
}

TEST(Road, KeepsItsGradeWhereItCrossesOrRetracesItself) {
    for (const char* path : {"road.path=[[-900, 0], [900, 0], [0, -900], [0, 900]]",
                             "road.path=[[-900, 0], [900, 0], [-700, 30]]"}) {
        const Terrain terrain = terrain_of(lowland({"noise.high=150", "+road", path}));
        EXPECT_LT(steepest_ground(terrain), 0.12) << path;
    }
}

TEST(RoadProfile, IsTheBestFitThatKeepsTheRises) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> any(0.1F, 10);
    for (int round = 0; round < 50; ++round) {
        std::vector<float> wanted;
        std::vector<float> weights;
        std::vector<float> rises;
        for (int i = 0; i < 40; ++i) {
            wanted.push_back(3 * any(random));
            weights.push_back(any(random));
            rises.push_back(any(random) / 3);
        }
        const std::vector<float> fit = fit_within_rises(wanted, weights, rises);
        // The conditions of Karush, Kuhn and Tucker: the pull on a link is 0 unless it is taut that
        // way.
        double pull = 0;
        for (std::size_t i = 0; i + 1 < fit.size(); ++i) {
            pull += weights[i] * (fit[i] - wanted[i]);
            ASSERT_LE(std::abs(fit[i + 1] - fit[i]), rises[i] + 1e-4);
            if (std::abs(pull) > 0.01) {
                ASSERT_NEAR(fit[i + 1] - fit[i], std::copysign(rises[i], pull), 1e-4);
            }
        }
        EXPECT_NEAR(pull + weights.back() * (fit.back() - wanted.back()), 0, 0.01);
    }
}

} // namespace
} // namespace cratona::test
