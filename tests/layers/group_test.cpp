#include "api/layer_edits.hpp"
#include "api/placing.hpp"
#include "api/sculpting.hpp"
#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "model/placement.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

/// Level ground, under a group of everything that has a place.
Document placed_things(bool on_planet) {
    Document document;
    assign(document, {on_planet ? "world.shape=planet" : "world.shape=flat", "world.radius=500",
                      on_planet ? "world.size=768" : "world.size=257"});
    for (const char* type : {"noise", "import", "sculpt", "sculpt", "craters"})
        document.add_layer(layer_type(type));
    const std::string path =
        on_planet ? "path = [[-20, 5], [15, -10]]" : "path = [[-180, -40], [130, 90]]";
    assign(document, {"noise.low=0",
                      "noise.high=60",
                      "noise.octaves=3",
                      "noise.feature_size=300",
                      "noise.blend=add",
                      "noise.masks=[{by = 'paint', paint = [{brush = 'flatten', size = 400, amount "
                      "= 1, level = 1, " +
                          path + "}]}, {by = 'noise', size = 400, softness = 1}]",
                      "import.file=" + (source_folder() / "tests/projects/hill.png").string(),
                      "import.placement=stamp",
                      "import.blend=add",
                      "import.high=40",
                      "import.width=200",
                      "import.x=60",
                      "import.longitude=7",
                      "import.rotation=20",
                      "sculpt.strokes=[{brush = 'ridge', size = 300, amount = 80, " + path + "}]",
                      "sculpt2.strokes=[{size = 150, amount = -30, " + path + "}]",
                      "sculpt2.rotation=70",
                      "craters.sizes=1",
                      "craters.diameter=200",
                      "craters.depth=10"});
    group_layers(document, {"noise", "import", "sculpt", "sculpt2", "craters"});
    return document;
}

class MovedGroup : public testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(OnFlatLandAndOnAPlanet, MovedGroup, testing::Bool());

TEST_P(MovedGroup, LooksTheSameWhereItLands) {
    Document document = placed_things(GetParam());
    const FieldPtr before = surface_of(document).terrain().heights;
    assign(document, {"group.x=200", "group.y=-150", "group.longitude=160", "group.latitude=75",
                      "group.rotation=-50", "group.scale=1.2"});
    const FieldPtr after = surface_of(document).terrain().heights;

    // Points are carried here by their distance and bearing from the pivot.
    const Grid grid = before->grid();
    const Direction goal = place_of(grid, GetParam() ? PathPoint{160, 75} : PathPoint{200, -150});
    std::vector<float> old_heights;
    std::vector<float> new_heights;
    for (int distance = 0; distance < 300; distance += 10) {
        for (int degrees = 0; degrees < 360; degrees += 10) {
            const auto from = [&](const Direction& centre, double turn, double metres) {
                return travelled(grid, centre,
                                 turned(bearings_at(grid, centre), degrees + turn).east, metres);
            };
            const double scaled =
                GetParam() ? 1000 * std::atan(1.2 * std::tan(distance / 1000.0)) : 1.2 * distance;
            old_heights.push_back(value_at(*before, from(place_of(grid, {}), 0, distance)));
            new_heights.push_back(value_at(*after, from(goal, -50, scaled)));
        }
    }
    EXPECT_GT(correlation(old_heights, new_heights), 0.999);
    EXPECT_LT(largest_difference(old_heights, new_heights), 0.06 * before->range().span());
}

TEST_P(MovedGroup, HasARingThatSlidesTurnsAndScalesItAboutItsMiddle) {
    Document document = placed_things(GetParam());
    const Grid grid = document.world().grid();
    const auto east_of = [&](const Direction& place, double metres, double turn = 0) {
        return travelled(grid, place, turned(bearings_at(grid, place), turn).east, metres);
    };
    for (const char* id : {"group", "sculpt", "import", "sculpt2"}) {
        const Ring first = ring_of(document, id).value();
        const Direction goal = east_of(first.disc.centre, 200, 30);
        slide_ring(document, id, first.disc.centre, goal);
        const double turn_before = ring_of(document, id).value().rotation;
        twist_ring(document, id, east_of(goal, first.disc.radius),
                   east_of(goal, 0.7 * first.disc.radius, 40));
        const Ring moved = ring_of(document, id).value();
        EXPECT_LT(ground_distance(grid, moved.disc.centre, goal), 2) << id;
        EXPECT_NEAR(moved.disc.radius / first.disc.radius, 0.7, 0.06) << id;
        EXPECT_NEAR(std::remainder(moved.rotation - turn_before, 360), 40, 1.5) << id;
    }
    EXPECT_FALSE(ring_of(document, "craters"));
}

TEST_P(MovedGroup, LetsOneOfItsRidgesBeMovedWithItsSpurs) {
    Document document = placed_things(GetParam());
    assign(document, {"noise.visible=false", "import.visible=false", "sculpt2.visible=false",
                      "craters.visible=false", "group.rotation=90"});
    const FieldPtr before = surface_of(document).terrain().heights;
    const Grid grid = before->grid();
    const std::vector<PlacedStroke> strokes = placed_strokes(document);
    const Direction start = strokes.at(0).path.front();
    const Direction goal = travelled(grid, start, bearings_at(grid, start).east, 240);
    ASSERT_EQ(stroke_at(strokes, grid, start), strokes.data());
    EXPECT_EQ(stroke_at(strokes, grid, travelled(grid, start, bearings_at(grid, start).east, 600)),
              nullptr);

    move_stroke(document, strokes[0].at, start, goal);
    EXPECT_LT(ground_distance(grid, placed_strokes(document).at(0).path.front(), goal), 1);
    const auto moved = heights_of(document);
    EXPECT_NEAR(std::ranges::max(moved), before->range().high, 0.03 * before->range().high);
    if (GetParam()) return;
    // It has gone a whole number of cells.
    EXPECT_LT(largest_difference({moved.begin() + 40, moved.end()},
                                 [&] {
                                     auto old = values_of(*before);
                                     old.resize(old.size() - 40);
                                     return old;
                                 }()),
              0.5);
}

TEST(Groups, WorkOnTheLandBelowThemAndAreBlendedAsOne) {
    Document document = document_of("simplex", {"world.size=65"});
    const auto land = heights_of(document);
    for (const char* type : {"terrace", "group", "warp"}) document.add_layer(layer_type(type));
    const auto both = heights_of(document);
    assign(document, {"warp.group=GROUP", "terrace.group=group"});
    EXPECT_EQ(heights_of(document), both);

    assign(document,
           {"group.strength=0.5", "group.masks=[{by = 'height', from = 120, soft = 30}]"});
    const auto mixed = heights_of(document);
    for (std::size_t i = 0; i < land.size(); ++i)
        ASSERT_NEAR(mixed[i], lerp(land[i], both[i], 0.5F * smoothstep(90.0F, 150.0F, land[i])),
                    1e-3);
    document.set("group.visible", "false");
    EXPECT_EQ(heights_of(document), land);
}

TEST(Groups, CarryPlasmaAndFalloffAndStillTile) {
    Document document = document_of("plasma", {"world.size=65", "world.wrap=true"});
    document.add_layer(layer_type("falloff"));
    document.add_layer(layer_type("warp"));
    const auto before = heights_of(document);
    group_layers(document, {"plasma", "falloff", "warp"});
    assign(document, {"group.x=768"});
    const auto after = heights_of(document);
    std::vector<float> shifted;
    for (std::size_t i = 0; i < before.size(); ++i)
        shifted.push_back(before[i - i % 65 + (i % 65 + 32) % 64]);
    EXPECT_GT(correlation(after, shifted), 0.9999);
}

TEST(Groups, InsideThemselvesOrNestedTooDeepAreRefusedWithTheirLines) {
    const auto refusal = [](const std::string& layers) {
        return error_of([&] {
            std::ignore = parse_project("format = 2\n" + layers, "a.cratona", layer_types());
        });
    };
    const auto group = [](int id, int within) {
        return fmt::format("[[layer]]\ntype = 'group'\nid = 'g{}'\ngroup = 'g{}'\n", id, within);
    };
    const auto says = [](const char* line, const char* cause) {
        return testing::AllOf(testing::HasSubstr(line), testing::HasSubstr(cause));
    };
    EXPECT_THAT(refusal(group(1, 1)), says("line 5", "inside itself"));
    EXPECT_THAT(refusal(group(1, 2) + group(2, 3) + group(3, 2)), says("line 9", "inside itself"));
    EXPECT_THAT(refusal(group(1, 2)), says("line 5", "no group \"g2\""));
    std::string nested = "[[layer]]\ntype = 'group'\nid = 'g1'\n";
    for (int depth = 2; depth <= deepest_nesting; ++depth) nested += group(depth, depth - 1);
    EXPECT_EQ(refusal(nested + "[[layer]]\ntype = 'warp'\ngroup = 'g8'"), "");
    EXPECT_THAT(refusal(nested + group(9, 8)), says("line 36", "at most 8 deep"));

    Document document = placed_things(false);
    const Document before = document;
    EXPECT_THAT(error_of([&] { document.set("group.group", "group"); }),
                testing::HasSubstr("inside itself"));
    EXPECT_THAT(error_of([&] { document.set("noise.group", "sculpt"); }),
                testing::HasSubstr("no group"));
    EXPECT_TRUE(document == before);
}

} // namespace
} // namespace cratona::test
