#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

double typed(const std::string& instructions, const std::string& setting) {
    return std::stod(instructions.substr(instructions.find(setting + ": ") + setting.size() + 2));
}

TEST(Engines, UnrealsNumbersGiveTheHeightsBack) {
    const Scratch folder;
    const Outcome outcome =
        run_cli(folder.path(), {"render", "island", "--for", "Unreal", "-o", "land.png"});
    const std::string numbers = read_file(folder / "land.unreal.txt");
    EXPECT_EQ(outcome.err, numbers);
    const Picture levels = read_png(folder / "land.png");
    const Heightmap truth = project_of("island", {"world.size=505"}).render();
    ASSERT_EQ(levels.width, 505);
    EXPECT_NEAR(typed(numbers, "Scale X") * 504, 409600, 0.1);
    for (std::size_t i = 0; i < truth.heights.size(); i += 7) {
        const double centimetres = (levels.samples[i] - 32768) / 128.0 * typed(numbers, "Scale Z") +
                                   typed(numbers, "Location Z");
        ASSERT_NEAR(centimetres / 100, truth.heights[i], 0.02);
    }
}

TEST(Engines, UnityGetsSquareTilesFromTheSouthOnOneRangeWithTexturesAsPng) {
    const Scratch folder;
    project_of("island", {"world.size=120x70"})
        .write({.outputs = {folder / "a_{map}.raw"},
                .maps = {"height", "splat"},
                .engine = "unity",
                .tiles = {{2, 2}}});
    EXPECT_EQ(folder.names().size(), 9U);
    EXPECT_EQ(read_png(folder / "a_splat_1_0.png").width, 65);
    const auto south = read_raw_file(folder / "a_height_1_0.raw", 65, 65, false);
    const auto north = read_raw_file(folder / "a_height_1_1.raw", 65, 65, false);
    EXPECT_TRUE(std::equal(north.begin(), north.begin() + 65, south.end() - 65));
    const std::string numbers = read_file(folder / "a.unity.txt");
    EXPECT_NEAR(typed(numbers, "Terrain Size X"), 2048, 0.01);
    EXPECT_NEAR(typed(numbers, "Terrain Size Z"), 2048.0 * 69 / 119, 0.01);
}

TEST(Engines, UnrealsCellsStayAboutSquare) {
    const Scratch folder;
    project_of("plasma", {"world.size=403x344", "world.aspect=0.95"})
        .write({.outputs = {folder / "a.png"}, .engine = "unreal"});
    EXPECT_EQ(read_png(folder / "a.png").height, 505);
}

TEST(Engines, GodotGetsSquareCellsInMetres) {
    const Scratch folder;
    project_of("plasma", {"world.size=101", "world.aspect=2"})
        .write({.outputs = {folder / "a.exr"}, .engine = "godot"});
    const GeoRaster raster = read_gray_exr(folder / "a.exr");
    EXPECT_EQ(raster.width, 201);
    EXPECT_EQ(std::ranges::max(raster.values), 255);
    EXPECT_EQ(typed(read_file(folder / "a.godot.txt"), "Vertex Spacing"), 7.68);
}

TEST(Engines, AGivenSizeStaysWithAWarningIfTheEngineTakesNone) {
    const Scratch folder;
    const Outcome outcome = run_cli(folder.path(), {"render", "plasma", "--for", "unreal", "--size",
                                                    "99", "--tiles", "2x1", "-o", "a.r16"});
    EXPECT_THAT(outcome.err, HasSubstr("not 50x99"));
    EXPECT_THAT(folder.names(), ElementsAre("a.unreal.txt", "a_x0_y0.r16", "a_x1_y0.r16"));
}

TEST(Tiles, AreCutsOfTheWholeThatShareTheirEdges) {
    for (const auto& [preset, layout] : {std::pair{"island", ""}, {"planet", "robinson"}}) {
        const Scratch folder;
        const Project project = project_of(preset, {"world.size=601"});
        for (const char* map : {"height", "normal"}) {
            project.write({.outputs = {folder / "whole.png"}, .maps = {map}, .layout = layout});
            project.write({.outputs = {folder / "{x}_{y}.png"},
                           .maps = {map},
                           .layout = layout,
                           .tiles = {{3, 2}}});
            const Picture whole = read_png(folder / "whole.png");
            const Picture tile = read_png(folder / "1_1.png");
            ASSERT_EQ(tile.width, 201);
            for (int i = 0; i < tile.width * tile.height; ++i) {
                ASSERT_EQ(tile.at(i % 201, i / 201),
                          whole.at(200 + i % 201, whole.height - tile.height + i / 201));
            }
            EXPECT_EQ(tile.height + read_png(folder / "1_0.png").height, whole.height + 1);
        }
    }
}

TEST(SlopeMaps, FollowAPlaneThatRisesToTheEastAndTheNorth) {
    const Scratch folder;
    write_raster(folder / "ramp.tif",
                 {3, 3, {8, 11, 14, 4, 7, 10, 0, 3, 6}, {{500, 12, 0, 500, 0, -12}}});
    const Project ramp(folder / "ramp.tif");
    const auto normal_for = [&](const char* engine) {
        ramp.write(
            {.outputs = {folder / "n.png"}, .maps = {"normal"}, .size = "3", .engine = engine});
        const Picture normal = read_png(folder / "n.png");
        return std::array{normal.at(0, 0, 0), normal.at(0, 0, 1), normal.at(0, 0, 2)};
    };
    // The normal is (-3, -4, 12) / 13.
    EXPECT_THAT(normal_for("unity"), ElementsAre(98, 88, 245));
    EXPECT_THAT(normal_for("unreal"), ElementsAre(98, 167, 245));
    ramp.write({.outputs = {folder / "s.tif"}, .maps = {"slope"}});
    EXPECT_THAT(read_raster(folder / "s.tif").values,
                testing::Each(testing::FloatNear(22.6199F, 1e-3)));
}

TEST(SlopeMaps, SplatWeightsSumToOneAndAllOccur) {
    const Scratch folder;
    Project("island").write({.outputs = {folder / "a.png"}, .maps = {"splat"}});
    const Picture splat = read_png(folder / "a.png");
    std::array<int, 4> most{};
    for (std::size_t i = 0; i < splat.samples.size(); i += 4) {
        ASSERT_EQ(
            splat.samples[i] + splat.samples[i + 1] + splat.samples[i + 2] + splat.samples[i + 3],
            255);
        for (int layer = 0; layer < 4; ++layer)
            most[layer] = std::max(most[layer], splat.samples[i + layer]);
    }
    EXPECT_THAT(most, testing::Each(255));
}

TEST(SlopeMaps, APlanetsNormalsAreThoseOfItsHeightsAcrossEveryEdgeAndPole) {
    const Scratch folder;
    GeoRaster tilted{256, 128};
    const auto place_of_pixel = [](int i) {
        return LatLon{(63.5 - (i >> 8)) / 128 * std::numbers::pi,
                      (i % 256 - 127.5) / 128 * std::numbers::pi};
    };
    for (int i = 0; i < 256 * 128; ++i)
        tilted.values.push_back(500 * direction_of(place_of_pixel(i))[0]);
    write_raster(folder / "a.tif", tilted);
    project_of(folder / "a.tif", {"world.radius=1000", "world.sea=false"}, true)
        .write({.outputs = {folder / "n.png"}, .maps = {"normal"}, .exaggerate = 1});
    const Picture normal = read_png(folder / "n.png");
    for (int i = 0; i < 256 * 128; ++i) {
        const LatLon at = place_of_pixel(i);
        const Direction expected =
            normalised({-0.5 * std::cos(at.longitude),
                        0.5 * std::sin(at.latitude) * std::sin(at.longitude), 1});
        for (int axis = 0; axis < 3; ++axis)
            ASSERT_NEAR(normal.samples[3 * i + axis], 127.5 * (1 + expected[axis]), 2) << i;
    }
}

} // namespace
} // namespace cratona::test
