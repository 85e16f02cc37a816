// Shapes on every kind of ground, and drawn in every way.
#include "api/shapes.hpp"
#include "layers/layers.hpp"
#include "shapes/shape_checks.hpp"
#include "sim/shapes/trace.hpp"
#include "support/readers.hpp"

#include <random>

namespace cratona::test {
namespace {

/// Points about a place, given in metres east and south of it.
std::vector<Direction> about(const Grid& grid, PathPoint middle, const Spots& spots) {
    return ShapePlane(grid, place_of(grid, middle)).places_of(spots);
}

const Spots a_square{{-300, -300}, {300, -300}, {300, 300}, {-300, 300}};
const Spots a_line{{-600, -100}, {0, 0}, {600, 50}};

struct Crossing {
    const char* name;
    bool is_planet;
    PathPoint at;
};

class ShapeAcross : public testing::TestWithParam<Crossing> {
protected:
    Terrain with(const char* type, const Spots& spots, const Assignments& steps = {}) {
        Document document = land;
        add_shape(Job(), evaluator, document, layer_type(type), about(grid, GetParam().at, spots));
        return terrain_of(built(document, steps));
    }

    Evaluator evaluator{1 << 27};
    Document land = GetParam().is_planet
                        ? lowland({"world.shape=planet", "world.radius=1500", "world.size=1024"})
                        : lowland({"world.wrap=true"});
    Grid grid = land.world().grid();
};

INSTANTIATE_TEST_SUITE_P(Shapes, ShapeAcross,
                         testing::Values(Crossing{"APole", true, {0, 90}},
                                         Crossing{"ACubesCorner", true, {45, 35.26}},
                                         Crossing{"TheDateLine", true, {180, -10}},
                                         Crossing{"ATilesCorner", false, {2000, 2000}}),
                         [](const testing::TestParamInfo<Crossing>& its) {
                             return its.param.name;
                         });

TEST_P(ShapeAcross, KeepsItsGuarantee) {
    const PathPoint at = GetParam().at;
    const Terrain mountain =
        with("mountain", a_line, {"mountain.height=300", "mountain.width=1200"});
    EXPECT_EQ(heights_within(mountain, at, 12).high, 300);
    EXPECT_EQ(mountain.heights->range().high, 300);
    EXPECT_EQ(heights_within(with("site", a_square, {"site.level=44"}), at, 280), (Range{44, 44}));
    const Range bed =
        heights_within(with("lake", a_square, {"lake.level=30", "lake.depth=9"}), at, 200);
    EXPECT_LT(bed.high, 30);
    EXPECT_NEAR(bed.low, 21, 0.2);
    const Terrain island = with("coast", a_square);
    EXPECT_GT(heights_within(island, at, 200).low, 0);
    EXPECT_LT(value_at(*island.heights, about(grid, at, {{1200, 900}})[0]), 0);
    EXPECT_LT(rise_of_bed(with("river", a_line, {"river.width=14"})), 0.02);
    EXPECT_LT(steepest_ground(with("road", a_line, {"road.grade=0.03"})), 0.033);
    EXPECT_EQ(heights_within(with("freeze", a_square, {"noise.high=500"}), at, 280),
              heights_within(terrain_of(land), at, 280));
    const Terrain cliff = with("cliff", a_line, {"cliff.height=40"});
    const auto sides = about(grid, at, {{0, -110}, {0, 130}});
    const Terrain bare = terrain_of(land);
    EXPECT_NEAR(value_at(*cliff.heights, sides[0]) - value_at(*bare.heights, sides[0]), 40, 3);
    EXPECT_NEAR(value_at(*cliff.heights, sides[1]) - value_at(*bare.heights, sides[1]), 0, 0.1);
}

TEST(OddDrawing, TooFewPointsGetAMessageThatNamesTheShapeAndChangeNothing) {
    for (const LayerType* type : shape_types()) {
        const std::string name(type->name);
        const std::string address = name + "." + std::string(type->drawn->points());
        const auto says_so =
            testing::HasSubstr(fmt::format(R"(The {0} "{0}" has too few points)", name));
        const Document document = lowland({"world.size=33", fmt::format("+{}", name)});
        EXPECT_THAT(error_of([&] { terrain_of(built(document, {address + "=[]"})); }), says_so);
        if (type->drawn->fewest_points > 1) {
            EXPECT_THAT(error_of([&] {
                            terrain_of(built(document, {address + "=[[1, 2], [1, 2], [1, 2]]"}));
                        }),
                        says_so);
        }
        Document empty = lowland({"world.size=33"});
        Evaluator evaluator(0);
        EXPECT_THAT(error_of([&] { add_shape(Job(), evaluator, empty, *type, {}); }), says_so);
        EXPECT_TRUE(empty == lowland({"world.size=33"}));
    }
}

TEST(OddDrawing, TooManyPointsAndALatitudeBeyondThePoleAreRefused) {
    Document document = lowland({"+site"});
    document.set_value("site.outline", Path(most_shape_points + 1));
    EXPECT_THAT(error_of([&] { terrain_of(document); }), testing::HasSubstr("at most 4096"));
    EXPECT_THAT(
        error_of([] {
            terrain_of(built(document_of("planet"), {"+mountain", "mountain.path=[[10, 500]]"}));
        }),
        testing::HasSubstr("[longitude, latitude]"));
}

TEST(OddDrawing, AnOutlineThatCrossesItselfEnclosesAllItsLoops) {
    const Terrain eight =
        terrain_of(lowland({"+site", "site.level=80",
                            "site.outline=[[-900, -600], [900, 600], [900, -600], [-900, 600]]"}));
    EXPECT_EQ(height_at(eight, -600, 0), 80);
    EXPECT_EQ(height_at(eight, 600, 0), 80);
    EXPECT_LT(height_at(eight, 0, 900), 70);
    const Terrain star = terrain_of(
        lowland({"+lake", "lake.level=30",
                 "lake.outline=[[0, -900], [530, 730], [-860, -280], [860, -280], [-530, 730]]"}));
    EXPECT_LT(heights_within(star, {0, 0}, 250).high, 29);
}

TEST(OddDrawing, AnyScribbleAnywhereGivesLandWithinReason) {
    std::mt19937 random(14);
    for (int round = 0; round < 64; ++round) {
        const LayerType& type = *shape_types()[round % 8];
        Document document =
            lowland({"world.size=65", round % 24 < 8 ? "world.wrap=true" : "world.wrap=false",
                     fmt::format("+{}", type.name)});
        const double spread = std::array{3000.0, 0.05, 40.0, 2e5}.at(round / 8 % 4);
        std::uniform_real_distribution<double> any(-spread, spread);
        Path path(3 + random() % 4);
        for (PathPoint& point : path) point = {any(random), round / 8 == 4 ? 0 : any(random)};
        document.layers.back().settings.set(type.drawn->points(), path);
        for (const float height : heights_of(document))
            ASSERT_TRUE(height > -200 && height < 500) << type.name << round << " " << height;
    }
}

TEST(ShapesInGroups, MoveTurnAndGrowWithThem) {
    const Document document =
        lowland({"+mountain", "mountain.height=300", "mountain.path=[[500, 0]]", "+group",
                 "mountain.group=group", "group.rotation=90", "group.scale=2", "group.x=-100"});
    const Terrain terrain = terrain_of(document);
    EXPECT_NEAR(height_at(terrain, -100, 1000), 300, 0.01);
    EXPECT_EQ(feature_of(terrain, FeatureKind::mountain).width, 2400);
}

TEST(Features, FollowAWarpAndACurveAndGoWithTheLandThatReplacesThem) {
    const Document site = lowland({"+site", "site.level=45"});
    const Terrain moved = terrain_of(built(site, {"+warp", "warp.distance=25", "+curve",
                                                  "curve.points=[[0, 0], [0.6, 0.3], [1, 1]]"}));
    const Feature feature = feature_of(moved, FeatureKind::site);
    EXPECT_LT(feature.heights[0], 40);
    EXPECT_NE(feature.line, feature_of(terrain_of(site), FeatureKind::site).line);
    for (const Direction& place : feature.line)
        ASSERT_NEAR(value_at(*moved.heights, place), feature.heights[0], 0.05);
    EXPECT_THAT(terrain_of(built(site, {"+plasma"})).features, testing::SizeIs(1));
    EXPECT_THAT(terrain_of(built(site, {"+plasma", "plasma.blend=replace"})).features,
                testing::IsEmpty());
}

TEST(ShapesOnASurvey, KeepItsPlaceAndTheirGuarantees) {
    const Scratch folder;
    write_raster(folder / "survey.tif", hilly_survey(96));
    const Terrain terrain = terrain_of(
        built(document_of(folder / "survey.tif"), {"+site", "site.level=500", "+river"}));
    EXPECT_TRUE(terrain.place.has_value());
    EXPECT_EQ(value_at(*terrain.heights, feature_of(terrain, FeatureKind::site).line[0]), 500);
    EXPECT_LT(rise_of_bed(terrain), 0.5);
}

TEST(ShapesOnASurvey, ARoadClimbsRealMountainsAtItsGrade) {
    const fs::path file = sample_file("dem/monte_perdido.tif");
    if (!fs::exists(file)) GTEST_SKIP() << file << " is missing.";
    const Terrain terrain = terrain_of(built(
        document_of(file), {"world.size=2305", "+road", "road.path=[[-7000, 3000], [500, -500]]"}));
    EXPECT_THAT(terrain.notes, testing::IsEmpty());
    EXPECT_LT(steepest_ground(terrain), 0.11);
}

TEST(AddingShapes, StacksThemInTheirNaturalOrderUnderTheErosionAboveThem) {
    Document document = lowland({"world.size=65", "+erosion"});
    Evaluator evaluator(1 << 26);
    const auto add = [&](const char* type) {
        add_shape(Job(), evaluator, document, layer_type(type),
                  about(document.world().grid(), {}, a_square));
    };
    add("road");
    document = built(document, {"+thermal"});
    for (const char* type : {"freeze", "river", "mountain", "lake"}) add(type);
    std::vector<std::string> ids;
    for (const Layer& layer : document.layers) ids.push_back(layer.id);
    EXPECT_THAT(ids, testing::ElementsAre("noise", "erosion", "mountain", "lake", "river", "road",
                                          "thermal", "freeze"));
}

TEST(AddingShapes, ErosionThatIsAddedAboveAMountainLeavesItsFace) {
    const Document mountain = lowland({"world.size=257", "+mountain", "mountain.width=3000"});
    EXPECT_THAT(largest_difference(heights_of(built(mountain, {"+erosion"})), heights_of(mountain)),
                testing::AllOf(testing::Gt(2), testing::Lt(50)));
}

TEST(AddingShapes, AMountainOnInvertedLandIsAMountain) {
    Document document = lowland({"world.size=193", "world.invert=true"});
    const auto before = values_of(*surface_of(document).heights(Job()));
    Evaluator evaluator(0);
    add_shape(Job(), evaluator, document, layer_type("mountain"), {{0, 0, 0}});
    const auto after = values_of(*surface_of(document).heights(Job()));
    EXPECT_GT(after[after.size() / 2], 300);
    EXPECT_NEAR(after[0], before[0], 0.01);
}

TEST(AddingShapes, MovingTheFirstPointAloneLeavesTheFarShoreAsItWas) {
    Document document = lowland({"world.size=33", "+coast",
                                 "coast.outline=[[0, -1500], [1200, -900], [1400, 600], [0, 1500], "
                                 "[-1400, 600], [-1200, -900]]"});
    const auto before = feature_of(terrain_of(document), FeatureKind::coast).line;
    Path points = document.layer("coast").settings.list<Path>("outline");
    points[0] = {150, -1400};
    put_points(document, "coast", points);
    const auto after = feature_of(terrain_of(document), FeatureKind::coast).line;
    for (const Direction& place : before) {
        if (place[1] > 900) {
            ASSERT_LT(distance_to_line(place, after), 0.5);
        }
    }
}

TEST(Trace, GivesTheDistancesThatEverySegmentInTurnWould) {
    std::mt19937 random(3);
    std::normal_distribution<double> step(0, 20);
    Spots line{{0, 0}};
    while (line.size() < 400) line.push_back(line.back() + Spot{step(random), step(random)});
    const Trace trace(line, false);
    Spots spots;
    for (int i = 0; i < 2000; ++i)
        spots.push_back(line[i / 5] + Spot{step(random), step(random)} * (1 + i % 500 / 50.0));
    for_each_batch(spots, [&](const Points& batch, std::size_t first) {
        const Batch found = trace.nearest(batch, 150).distance;
        for (int i = 0; i < batch.count; ++i) {
            double least = 150;
            for (std::size_t end = 1; end < line.size(); ++end) {
                const Spot way = line[end] - line[end - 1];
                const Spot away = spots[first + i] - line[end - 1];
                least = std::min(
                    least,
                    norm(away - way * std::clamp(inner(away, way) / inner(way, way), 0.0, 1.0)));
            }
            ASSERT_NEAR(found[i], least, 1e-3);
        }
    });
}

TEST(Trace, EnclosesWhatATangledOutlineTurnsAround) {
    std::mt19937 random(5);
    std::normal_distribution<double> step(0, 20);
    Spots ring{{0, 0}};
    while (ring.size() < 600) ring.push_back(ring.back() + Spot{step(random), step(random)});
    const Trace trace(ring, true);
    // Each is exactly level with a corner, where a ray could slip through or count twice.
    Spots spots;
    for (int i = 0; i < 3000; ++i) spots.push_back(ring[i / 5] + Spot{2 * step(random), 0});
    int enclosed = 0;
    for_each_batch(spots, [&](const Points& batch, std::size_t first) {
        const Batch found = trace.signed_distance(batch, 1e4);
        for (int i = 0; i < batch.count; ++i) {
            double angle = 0;
            for (std::size_t end = 1; end <= ring.size(); ++end) {
                const Spot from = ring[end - 1] - spots[first + i];
                const Spot to = ring[end % ring.size()] - spots[first + i];
                angle += std::atan2(inner(to_the_right(from), to), inner(from, to));
            }
            ASSERT_EQ(found[i]<0, std::abs(angle)> 1) << first + i;
            enclosed += found[i] < 0 ? 1 : 0;
        }
    });
    EXPECT_GT(enclosed, 500);
    EXPECT_LT(enclosed, 2500);
}

} // namespace
} // namespace cratona::test
