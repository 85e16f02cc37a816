#include "sim/brush/pen.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

const Grid sheet = Grid::plane({201, 201}, 200, 200);
const Grid globe = Grid::cube(96, 1000);

Field drawn(Field field, const Stroke& stroke) {
    const GridPoints grid_points(field.grid());
    Pen pen(field, grid_points, stroke);
    for (const PathPoint& point : stroke.path) pen.move_to(Job(), point);
    return field;
}

double bell(double share_of_radius) {
    return smoothstep(1.0, 0.0, share_of_radius);
}

TEST(Pen, AStraightPassLeavesTheBrushsProfileHoweverItsPointsAreSpaced) {
    Stroke stroke{.size = 40, .amount = 10, .path = {{-80, 0}, {80, 0}}};
    const Field quick = drawn(Field(sheet, 0.0F), stroke);
    for (int y = -25; y <= 25; ++y) {
        EXPECT_NEAR(quick.at(0, 100, 100 + y), 10 * bell(std::abs(y) / 20.0), 1e-3) << y;
    }
    stroke.path = {{-80, 0}, {-79, 0}, {-3, 0}, {-2.5, 0}, {0, 0}, {31, 0}, {80, 0}};
    EXPECT_LT(largest_difference(values_of(drawn(Field(sheet, 0.0F), stroke)), values_of(quick)),
              1e-3);
}

TEST(Pen, IsLiftedWhereItWouldGoRoundATileEndlessly) {
    const Grid tile = Grid::plane({33, 33}, 1, 1, true);
    const auto heights_after = [&](double length) {
        return values_of(
            drawn(Field(tile, 0.0F), {.size = 0.5, .amount = 1, .path = {{0, 0}, {length, 0}}}));
    };
    EXPECT_EQ(heights_after(3000), heights_after(0));
    EXPECT_NE(heights_after(3), heights_after(0));
}

TEST(Pen, PressureScalesItAndSoftnessLeavesALevelCore) {
    const Field field =
        drawn(Field(sheet, 0.0F),
              {.size = 40, .amount = 10, .softness = 0.25, .path = {{-80, 0, 0.5}, {80, 0, 0.5}}});
    EXPECT_NEAR(field.at(0, 100, 100), 5, 1e-3);
    EXPECT_NEAR(field.at(0, 100, 115), 5, 1e-3);
    EXPECT_EQ(field.at(0, 100, 120), 0);
}

TEST(Pen, IsRoundOnTheGroundAtPolesCornersAndTheDateLine) {
    for (const PathPoint centre : std::vector<PathPoint>{
             {0, 0}, {0, 90}, {77, -90}, {180, 10}, {45, 35.264}, {-135, 0}, {10, 44}}) {
        const Field field = drawn(Field(globe, 0.0F), {.size = 600, .amount = 2, .path = {centre}});
        const Field expected = field_of(globe, [&](const Direction& place) {
            const double angle = ground_distance(globe, place_of(globe, centre), place) / 1000;
            return angle < 0.3 ? bell(std::sin(angle) / std::sin(0.3)) : 0;
        });
        EXPECT_LT(largest_difference(values_of(field), values_of(expected)), 1e-4)
            << centre.x << ", " << centre.y;
    }
}

TEST(Pen, TakesTheShortWayOverTheDateLineAndOverAPole) {
    const auto height_at = [](const Field& field, PathPoint point) {
        return value_at(field, place_of(globe, point));
    };
    Field field =
        drawn(Field(globe, 0.0F), {.size = 300, .amount = 1, .path = {{150, 0}, {-150, 0}}});
    EXPECT_NEAR(height_at(field, {180, 0}), 1, 0.02);
    EXPECT_EQ(height_at(field, {0, 0}), 0);
    field = drawn(Field(globe, 0.0F), {.size = 300, .amount = 1, .path = {{20, 60}, {-160, 60}}});
    EXPECT_NEAR(height_at(field, {0, 90}), 1, 0.02);
    EXPECT_EQ(height_at(field, {110, 60}), 0);
}

TEST(Pen, KeepsTheGhostsAsFinishingWould) {
    const Field rough = field_of(globe, [](const Direction& place) {
        return std::sin(place[0] / 30) + std::cos(place[1] / 17);
    });
    for (const Brush brush :
         {Brush::raise, Brush::smooth, Brush::flatten, Brush::roughen, Brush::ridge}) {
        const Field field = drawn(
            rough.copy(),
            {.brush = brush, .size = 250, .amount = 0.7, .path = {{20, 20}, {50, 40}, {140, 50}}});
        Field finished = field.copy();
        finished.finish();
        EXPECT_TRUE(
            std::equal(&field.at(0, -1, -1), &field.at(5, 96, 96), &finished.at(0, -1, -1)));
        EXPECT_GT(largest_difference(values_of(field), values_of(rough)), 0.1);
    }
}

TEST(Pen, ComesInAgainOnTheFarSideOfATile) {
    const Field field = drawn(Field(Grid::plane({201, 201}, 200, 200, true), 0.0F),
                              {.size = 40, .amount = 2, .path = {{95, -100}}});
    EXPECT_NEAR(field.at(0, 5, 0), bell(0.5), 1e-5);
    EXPECT_NEAR(field.at(0, 195, 190), bell(0.5), 1e-5);
}

TEST(Pen, SmoothRemovesRipplesAndKeepsASlope) {
    const Field field = drawn(
        field_of(sheet, [](const Direction& place) { return place[1] + std::sin(place[0] / 2); }),
        {.brush = Brush::smooth,
         .size = 60,
         .amount = 1,
         .softness = 0.3,
         .path = {{-80, 0}, {80, 0}}});
    for (int x = 80; x < 120; ++x) EXPECT_NEAR(field.at(0, x, 110), 10, 0.06) << x;
}

TEST(Pen, FlattenReachesItsLevelInOnePass) {
    const Field field = drawn(field_of(sheet, [](const Direction& place) { return place[0]; }),
                              {.brush = Brush::flatten,
                               .size = 40,
                               .amount = 1,
                               .level = 7,
                               .path = {{-80, 0}, {80, 0}}});
    for (int x = 50; x < 150; ++x) EXPECT_NEAR(field.at(0, x, 100), 7, 0.5) << x;
}

TEST(Pen, ARidgeHasItsCrestOnThePathAndDoesNotPileUpInABend) {
    const Field field = drawn(Field(sheet, 0.0F), {.brush = Brush::ridge,
                                                   .size = 40,
                                                   .amount = 10,
                                                   .softness = 0,
                                                   .path = {{-80, 0}, {0, 0}, {0, 80}}});
    for (int x = 30; x <= 100; x += 5) {
        EXPECT_NEAR(field.at(0, x, 100), 10, 3) << x;
        EXPECT_GT(field.at(0, x, 100), field.at(0, x, 96)) << x;
    }
    EXPECT_LT(std::ranges::max(values_of(field)), 13);
}

TEST(Pen, DrawsTheSameStrokeOnAFinerGrid) {
    const Stroke stroke{
        .size = 50, .amount = 10, .softness = 0.1, .path = {{-60, -30}, {0, 10}, {40, -50}}};
    const Field coarse = drawn(Field(sheet, 0.0F), stroke);
    const Field fine = drawn(Field(Grid::plane({801, 801}, 200, 200), 0.0F), stroke);
    for (int i = 0; i < 201 * 201; ++i)
        ASSERT_NEAR(fine.at(0, i % 201 * 4, i / 201 * 4), coarse.at(0, i % 201, i / 201), 1e-3);
}

TEST(Strokes, AVeryLongListIsFreedWithoutRecursion) {
    Strokes strokes;
    for (int i = 0; i < 300'000; ++i) strokes = strokes.with({.size = 1.0 + i});
    const Strokes shorter = strokes.without_last();
    strokes = Strokes();
    EXPECT_EQ(shorter.size(), 299'999U);
    EXPECT_EQ(shorter.last().size, 299'999);
}

} // namespace
} // namespace cratona::test
