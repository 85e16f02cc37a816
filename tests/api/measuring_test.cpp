#include "api/measuring.hpp"

#include "api/documents.hpp"
#include "base/portable_math.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using Heights = std::function<double(const Direction&)>;

Surface measured_land(const Assignments& world, const Heights& heights, Features features = {}) {
    const World made = document_of("plasma", world).world();
    return {{.heights = share(field_of(made.grid(), heights)), .features = std::move(features)},
            made};
}

const Assignments measured_square{"world.extent=2000", "world.size=401"};
const Assignments measured_ball{"world.shape=planet", "world.radius=10000", "world.size=512"};

TEST(Profile, OfARampHasItsLengthRiseAndGrade) {
    const Surface ramp =
        measured_land(measured_square, [](const Direction& at) { return 0.25 * at[0]; });
    const HeightProfile profile = profile_along(ramp, {{-300, 0, 0}, {0, 400, 0}, {-100, 400, 0}});
    EXPECT_NEAR(profile.length(), 600, 1e-9);
    EXPECT_NEAR(profile.climb, 75, 1e-3);
    EXPECT_NEAR(profile.descent, 25, 1e-3);
    EXPECT_NEAR(profile.steepest, 0.25, 1e-4);
    EXPECT_NEAR(profile.station_near(250).grade, 0.15, 1e-4);
    EXPECT_NEAR(profile.station_near(250).height, -37.5, 1e-3);
    EXPECT_NEAR(profile.stations.back().grade, -0.25, 1e-4);
}

TEST(Profile, OfWavesCountsEveryClimbAndFollowsInvert) {
    const Heights waves = [](const Direction& at) { return 20 * std::sin(at[0] * pi / 200); };
    const GroundLine line{{-800, 0, 0}, {100, 0, 0}};
    const HeightProfile profile = profile_along(measured_land(measured_square, waves), line);
    EXPECT_NEAR(profile.climb, 100, 0.01);
    EXPECT_NEAR(profile.descent, 80, 0.01);
    EXPECT_NEAR(profile.steepest, 20 * pi / 200, 0.002);
    Assignments inverted = measured_square;
    inverted.emplace_back("world.invert=true");
    EXPECT_NEAR(profile_along(measured_land(inverted, waves), line).climb, 80, 0.01);
}

TEST(Profile, GoesTheShortWayOverAPole) {
    const Surface ball =
        measured_land(measured_ball, [](const Direction& at) { return 100 * normalised(at)[1]; });
    const Grid& grid = ball.grid();
    const HeightProfile profile =
        profile_along(ball, {place_of(grid, {10, 30}), place_of(grid, {-170, 30})});
    EXPECT_NEAR(profile.length(), grid.radius * 2 * pi / 3, 1e-6);
    EXPECT_NEAR(profile.climb, 50, 0.05);
    EXPECT_NEAR(profile.descent, 50, 0.05);
}

TEST(Profile, OfOnePlaceOrOfOppositeOnesIsFinite) {
    const Surface ball = measured_land(measured_ball, [](const Direction&) { return 7; });
    const Direction place{ball.grid().radius, 0, 0};
    EXPECT_EQ(profile_along(ball, {place, place}).steepest, 0);
    const HeightProfile half_round = profile_along(ball, {place, place * -1});
    EXPECT_NEAR(half_round.length(), pi * ball.grid().radius, 1e-6);
    EXPECT_NEAR(half_round.climb, 0, 1e-3);
}

TEST(Profile, OfARoadHasItsOwnHeightsOverTheGroundAndItsBridge) {
    const auto part = [](const char* id, FeatureKind kind, int from, int to) {
        Feature feature{.id = id, .kind = kind};
        for (int east = from; east <= to; east += 10) {
            feature.line.push_back({1.0 * east, 0, 0});
            feature.heights.push_back(0.1F * east);
        }
        return std::make_shared<const Feature>(feature);
    };
    const Surface land = measured_land(
        measured_square, [](const Direction&) { return -3; },
        {part("road", FeatureKind::bridge, 200, 240), part("road", FeatureKind::road, 100, 500),
         part("other", FeatureKind::too_steep, 300, 400)});
    EXPECT_EQ(final_line_of(land, "other"), nullptr);
    const HeightProfile profile = profile_of(land, *final_line_of(land, "road"));
    EXPECT_NEAR(profile.steepest, 0.1, 1e-5);
    EXPECT_NEAR(profile.station_near(100).height, 20, 1e-5);
    EXPECT_EQ(profile.station_near(100).ground, -3);
    ASSERT_EQ(profile.stretches.size(), 1U);
    EXPECT_EQ(profile.stretches[0].kind, FeatureKind::bridge);
    EXPECT_EQ(profile.stretches[0].distances, (Range{100, 140}));
}

TEST(WalkableLand, OfABowlIsTheDiscInWhichItIsGentleEnoughLessTheSea) {
    // The slope is the distance from the middle over 1,000 m, and the sea reaches 200 m from there.
    const Heights bowl = [](const Direction& at) { return dot(at, at) / 2000 - 20; };
    Assignments world = measured_square;
    world.emplace_back("world.sea=true");
    const Surface land = measured_land(world, bowl);
    for (const double degrees : {20, 30, 40}) {
        const double radius = 1000 * std::tan(degrees * radians_per_degree);
        EXPECT_NEAR(walkable_land(Job(), land, degrees).share.value(),
                    pi * (radius * radius - 200 * 200) / (4e6 - pi * 200 * 200), 0.002);
    }
    EXPECT_EQ(values_of(*walkable_land(Job(), land, usual_walking_angle).mask),
              map_values(land, "walkable"));
    EXPECT_FALSE(
        walkable_land(Job(), measured_land(world, [](const Direction&) { return -1; }), 30).share);
}

TEST(WalkableLand, OfAPlanetGoesByArea) {
    // The slope is the cosine of the latitude, and a cap's area goes by the sine.
    const Surface ball = measured_land(measured_ball, [](const Direction& at) { return at[1]; });
    const double steepest = std::tan(30 * radians_per_degree);
    EXPECT_NEAR(walkable_land(Job(), ball, 30).share.value(),
                1 - std::sqrt(1 - steepest * steepest), 0.002);
}

TEST(GroundLines, AFreehandLineKeepsItsCornersAndAtMostSoManyPlaces) {
    const Grid grid = Grid::plane({2, 2}, 1000, 1000);
    const GroundLine corners{{0, 0, 0}, {100, 0, 0}, {100, 80, 0}, {0, 0, 0}};
    const GroundLine trail = in_steps(grid, corners, 3, 1000);
    EXPECT_GT(trail.size(), 100U);
    EXPECT_EQ(telling_places(grid, trail, 1, 30), corners);
    EXPECT_EQ(telling_places(grid, trail, 1, 3), (GroundLine{corners[0], corners[2], corners[3]}));
}

TEST(GroundLines, TheNearestPlaceLiesOnTheGreatCircleAcrossTheDateLine) {
    const Grid grid = Grid::cube(16, 1000);
    const GroundLine line{place_of(grid, {100, 40}), place_of(grid, {140, 0}),
                          place_of(grid, {-140, 0})};
    const NearestOnLine nearest = nearest_on(grid, line, place_of(grid, {-170, 20}));
    EXPECT_EQ(nearest.leg, 1U);
    EXPECT_NEAR(length_of(nearest.place - place_of(grid, {-170, 0})), 0, 1e-6);
    EXPECT_EQ(nearest_on(grid, line, place_of(grid, {-100, 5})).place, line.back());
}

} // namespace
} // namespace cratona::test
