// Drawn lakes and rivers, and how the land drains into them.
#include "maps/derived.hpp"
#include "shapes/shape_checks.hpp"

namespace cratona::test {
namespace {

const std::string lake_outline =
    "lake.outline=[[-300, -250], [300, -300], [350, 250], [-250, 300]]";

/// The depth that the water maps give, above the ground.
float water_surface_at(const Surface& surface, const Direction& place) {
    return value_at(*surface.terrain().heights, place) +
           value_at(waters_of(Job(), surface)->lakes, place);
}

TEST(Lake, StandsAtItsLevelWhateverTheLandAndHasItsDepth) {
    for (const double level : {-40.0, 35.0, 110.0}) {
        SCOPED_TRACE(level);
        const Surface surface = surface_of(
            lowland({"+lake", lake_outline, "lake.depth=12", fmt::format("lake.level={}", level)}));
        EXPECT_NEAR(heights_within(surface.terrain(), {0, 0}, 200).low, level - 12, 0.2);
        EXPECT_NEAR(water_surface_at(surface, {0, 0, 0}), level, 0.01);
        const auto water = map_values(surface, "water");
        EXPECT_EQ(map_at(surface, water, {100, 100, 0}), 1);
        for (const Direction& shore : feature_of(surface.terrain(), FeatureKind::lake).line)
            ASSERT_NEAR(value_at(*surface.terrain().heights, shore), level, 1);
    }
}

TEST(Lake, SpillsAtItsLevelThroughAnOutletAlsoOnASlope) {
    for (const char* where : {"mountain.path=[[0, -800]]", "mountain.path=[[1900, 1900]]"}) {
        const Terrain terrain =
            terrain_of(lowland({"+mountain", "mountain.width=2600", "mountain.height=500", where,
                                "+lake", lake_outline}));
        // The bare heights, with no word of the lake.
        const Drainage drainage(Job(), *terrain.heights, std::nullopt, nullptr);
        const float spills_at = height_at(terrain, 0, 0) + value_at(drainage.depths, {0, 0, 0});
        EXPECT_NEAR(spills_at, feature_of(terrain, FeatureKind::lake).heights[0], 0.45) << where;
        EXPECT_EQ(terrain.heights->range().high, 500);
    }
}

TEST(Lake, IsShownAlsoWhereTheWorldShowsNoOtherWater) {
    const Surface surface = surface_of(lowland({"world.water=false", "+lake", lake_outline}));
    const auto shown = shown_waters_of(Job(), surface);
    EXPECT_EQ(value_at(shown->cover, {0, 0, 0}), 1);
    EXPECT_THAT(shown->reaches, testing::IsEmpty());
    EXPECT_EQ(shown_waters_of(
                  Job(), surface_of(lowland({"world.water=false", "+lake", "world.invert=true"}))),
              nullptr);
}

TEST(River, HasABedOfItsWidthAndKeepsToItsPathIfItDoesNotMeander) {
    const Document straight = lowland({"world.size=2049", "+river", "river.width=30",
                                       "river.meander=0", "river.path=[[-1500, 0], [1500, 0]]"});
    const Terrain terrain = terrain_of(straight);
    const Feature river = feature_of(terrain, FeatureKind::river);
    int wet_metres = 0;
    for (std::size_t section = 1; section <= 10; ++section) {
        const std::size_t at = section * river.line.size() / 12;
        for (int y = -60; y < 60; ++y)
            wet_metres +=
                static_cast<int>(height_at(terrain, river.line[at][0], y) < river.heights[at]);
    }
    EXPECT_NEAR(wet_metres / 10.0, 30, 2.5);
    for (const Direction& place : river.line) ASSERT_NEAR(place[1], 0, 0.01);
}

TEST(River, BendsOnGentleGroundAndLessInAGorge) {
    const auto sinuosity = [](const Assignments& land) {
        const auto line =
            feature_of(terrain_of(built(lowland(land), {"world.size=65", "+river",
                                                        "river.path=[[-1500, 0], [1500, 0]]"})),
                       FeatureKind::river)
                .line;
        double metres = 0;
        for (std::size_t i = 1; i < line.size(); ++i) metres += length_of(line[i] - line[i - 1]);
        return metres / 3000;
    };
    const double on_a_plain = sinuosity({"noise.high=21"});
    EXPECT_GT(on_a_plain, 1.25);
    EXPECT_LT(
        sinuosity({"+mountain", "mountain.width=2000", "mountain.path=[[-600, 200], [600, 200]]"}),
        on_a_plain - 0.1);
}

TEST(River, NeverRisesWhenItIsDrawnOverAMountainOrUphill) {
    const Document hill =
        lowland({"+mountain", "mountain.width=2400", "mountain.height=500", "+river"});
    for (const char* size : {"world.size=257", "world.size=1025"}) {
        const Terrain over =
            terrain_of(built(hill, {size, "river.path=[[-1700, 500], [0, 400], [1700, 600]]"}));
        EXPECT_LT(rise_of_bed(over), 0.02);
        EXPECT_EQ(over.heights->range().high, 500);
    }
    const Terrain uphill = terrain_of(built(hill, {"river.path=[[1800, 1800], [300, 300]]"}));
    EXPECT_LT(rise_of_bed(uphill), 0.02);
    EXPECT_THAT(uphill.notes, testing::ElementsAre(testing::HasSubstr("drawn uphill")));
}

TEST(River, ATributaryEndsAtTheLevelOfTheRiverThatItJoins) {
    const Terrain terrain = terrain_of(lowland(
        {"+mountain", "mountain.path=[[0, -1500]]", "+river", "river.meander=0",
         "river.path=[[-1500, 0], [1500, 0]]", "+river", "river2.path=[[0, -1200], [0, 0]]"}));
    const auto rivers = features_of(terrain, FeatureKind::river);
    EXPECT_NEAR(rivers[1].heights.back(), rivers[0].heights[rivers[0].heights.size() / 2], 0.1);
    EXPECT_LT(rise_of_bed(terrain), 0.05);
}

TEST(DrawnWaters, GatherTheStreamsOfErodedLandAndAreNotTracedTwice) {
    const Surface surface =
        surface_of(document_of("level", {"world.size=513", "world.rivers=0.6"}));
    const Feature river = feature_of(surface.terrain(), FeatureKind::river);
    const auto flow = map_values(surface, "flow");
    float most = 0;
    const Direction low = river.line[river.line.size() * 3 / 4];
    for (int x = -16; x <= 16; x += 4) {
        for (int y = -16; y <= 16; y += 4)
            most = std::max(most, map_at(surface, flow, low + Direction{1.0 * x, 1.0 * y, 0}));
    }
    EXPECT_GT(most, 1e6) << "Square metres. The lake alone has a fifth of that.";

    int joining = 0;
    for (const Reach& reach : waters_of(Job(), surface)->reaches) {
        joining += static_cast<int>(distance_to_line(reach.course.back(), river.line) < 20);
        const auto is_in_it = [&](const Direction& place) {
            return distance_to_line(place, river.line) < 7;
        };
        if (value_at(*surface.terrain().heights, reach.course.back()) > 0) {
            EXPECT_LE(std::ranges::count_if(reach.course, is_in_it), 3);
        }
    }
    EXPECT_GT(joining, 0);
}

TEST(FlowGraphSinks, TakeInAllThatComesAndPassNothingOn) {
    const Grid grid = Grid::plane({33, 33}, 32, 32);
    const Field slope = field_of(grid, [](const Direction& place) { return place[0]; });
    FlowGraph graph(grid);
    for (int y = 0; y < 33; ++y) graph.sinks.push_back({graph.cells.at({0, 16, y}), 0});
    graph.route(Job(), slope, no_sea, 1);
    Buffer<float> areas(graph.cells.storage_size());
    graph.drained_areas(Job(), nullptr, areas.data());
    double taken = 0;
    for (const Sink& sink : graph.sinks) {
        EXPECT_TRUE(graph.is_outlet(sink.cell));
        taken += areas[sink.cell];
    }
    EXPECT_NEAR(taken, 16.5 * 32, 1e-3);
}

} // namespace
} // namespace cratona::test
