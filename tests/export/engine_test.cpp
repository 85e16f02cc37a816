#include "base/hash.hpp"
#include "export/plan.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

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
    const Outcome outcome = run_cli(folder.path(), {"render", "island", "--set", "world.size=505",
                                                    "--for", "Unreal", "-o", "land.png"});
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

TEST(Engines, UnitysTilesSortInOrderAndThoseOfEitherWidthAreCleared) {
    const Scratch folder;
    const auto write = [&](int columns) {
        project_of("plasma", {"world.size=65"})
            .write({.outputs = {folder / "a.raw"}, .engine = "unity", .tiles = {{columns, 1}}});
        return folder.names();
    };
    write(2);
    const std::vector<std::string> names = write(11);
    ASSERT_EQ(names.size(), 12U);
    EXPECT_EQ(names[3], "a_02_00.raw");
    EXPECT_EQ(names[11], "a_10_00.raw");
    EXPECT_THAT(write(2), ElementsAre("a.unity.txt", "a_0_0.raw", "a_1_0.raw"));
}

ExportPlan plan_for(const char* engine, Size world, Size tiles = {1, 1},
                    const std::string& size = {}) {
    return plan_export(document_of("plasma", {"world.size=" + format_value(world),
                                              fmt::format("world.extent={}",
                                                          std::max(world.width, world.height))}),
                       {.outputs = {"a.r16"},
                        .size = size,
                        .engine = engine,
                        .tiles = {{tiles.width, tiles.height}}});
}

bool is_a_landscape(int width, int height) {
    return std::ranges::any_of(std::array{7, 15, 31, 63, 127, 255}, [&](int quads) {
        return (width - 1) % quads == 0 && (height - 1) % quads == 0;
    });
}

TEST(Engines, UnrealGetsEveryLegalSizeAndNoOther) {
    for (const char* legal : {"1021", "505", "8129", "1009x253", "99"})
        EXPECT_THAT(plan_for("unreal", {9, 9}, {1, 1}, legal).warnings, testing::IsEmpty())
            << legal;
    for (const char* illegal : {"8129x127", "1025", "128x127"})
        EXPECT_THAT(plan_for("unreal", {9, 9}, {1, 1}, illegal).warnings,
                    ElementsAre(HasSubstr("Unreal takes")))
            << illegal;
    EXPECT_EQ(plan_for("unreal", {1025, 1025}).grid.width, 1021);
    for (int trial = 0; trial < 200; ++trial) {
        const auto dice = [&](int which, int least, int most) {
            return least + static_cast<int>(hash_of(trial, which) % (most - least));
        };
        const Size world{dice(0, 600, 3000), dice(1, 600, 3000)};
        const ExportPlan plan = plan_for("unreal", world, {dice(2, 1, 5), dice(3, 1, 5)});
        ASSERT_TRUE(is_a_landscape(plan.grid.width, plan.grid.height) && plan.warnings.empty())
            << format_value(world);
        ASSERT_NEAR(1.0 * plan.grid.width / world.width, 1, 0.11) << format_value(world);
        ASSERT_NEAR(1.0 * plan.grid.height / world.height, 1, 0.11) << format_value(world);
    }
}

TEST(Engines, UnrealsTilesLieSideBySideWithTheirSizesBesideThem) {
    const Scratch folder;
    const Project project("island");
    project.write({.outputs = {folder / "whole.png"}, .size = "127x64", .engine = "unreal"});
    project.write(
        {.outputs = {folder / "a.r16"}, .size = "127x64", .engine = "unreal", .tiles = {{2, 1}}});
    project.write(
        {.outputs = {folder / "b.r16"}, .size = "127x64", .engine = "unreal", .tiles = {{2, 2}}});
    const Picture whole = read_png(folder / "whole.png");
    for (int tile = 0; tile < 4; ++tile) {
        const std::string name = fmt::format("b_x{}_y{}", tile % 2, tile / 2);
        const auto levels = read_raw_file(folder / (name + ".r16"), 64, 32, false);
        for (int i = 0; i < 64 * 32; ++i)
            ASSERT_EQ(levels[i],
                      whole.at(std::min(tile % 2 * 64 + i % 64, 126), tile / 2 * 32 + i / 64));
        EXPECT_EQ(nlohmann::json::parse(read_file(folder / (name + ".json"))),
                  (nlohmann::json{{"width", 64}, {"height", 32}, {"bpp", 16}, {"bbp", 16}}));
    }
    EXPECT_FALSE(fs::exists(folder / "a_x0_y0.json"));
    EXPECT_EQ(Project(folder / "b_x0_y0.r16").render().width, 64);
}

TEST(Engines, UnrealsJsonNeverGoesStaleNorReplacesAnother) {
    const Scratch folder;
    const auto write = [&](const char* size) {
        return error_of([&] {
            Project("plasma").write(
                {.outputs = {folder / "a.r16"}, .size = size, .engine = "unreal"});
        });
    };
    write("127x64");
    write("64");
    EXPECT_THAT(folder.names(), ElementsAre("a.r16", "a.unreal.txt"));
    write_file(folder / "a.json", "{}");
    EXPECT_THAT(write("127x64"), HasSubstr("a.json"));
    EXPECT_EQ(read_file(folder / "a.json"), "{}");
}

/// By the importer's own check, with positions in samples.
TEST(Engines, Terrain3DGetsWholeRegionsThatFit) {
    for (int trial = 0; trial < 300; ++trial) {
        const auto dice = [&](int which, int least, int most) {
            return least + static_cast<int>(hash_of(trial, which) % (most - least));
        };
        const int most = trial % 3 == 0 ? 14'000 : 2000;
        const Size world{dice(0, most / 5, most), dice(1, most / 5, most)};
        const Size tiles = trial % 2 == 0 ? Size{1, 1} : Size{dice(2, 1, 4), dice(3, 1, 4)};
        const ExportPlan plan = plan_for("godot", world, tiles);
        const std::string numbers = plan.engine->instructions(plan.engine_import({0, 1}).value());
        SCOPED_TRACE(format_value(world) + " in " + format_value(tiles) + "\n" + numbers);
        const auto region = static_cast<int>(typed(numbers, "Region Size"));
        const Size tile = plan.files.front().size();
        ASSERT_THAT(plan.warnings, testing::IsEmpty());
        ASSERT_EQ(tile.width % region + tile.height % region, 0);
        ASSERT_GE(tile.width * tiles.width, plan.grid.width);
        ASSERT_GE(tile.height * tiles.height, plan.grid.height);
        ASSERT_NEAR(plan.grid.cell_x / plan.grid.cell_y, 1, 0.007);
        const bool is_centred = numbers.find(" - ") != std::string::npos ||
                                numbers.find("Position: 0, 0") == std::string::npos;
        ASSERT_LE(std::max(tile.width * tiles.width, tile.height * tiles.height),
                  (is_centred ? 32 : 16) * region);
    }
    EXPECT_EQ(plan_for("godot", {513, 513}).files.front().size(), (Size{512, 512}));
    EXPECT_THAT(plan_for("godot", {513, 513}, {1, 1}, "513").warnings,
                ElementsAre(HasSubstr("whole regions of 256")));
}

TEST(Engines, TheNearestSizeIsTheLandThatWasSeenAndAGivenOneIsRenderedAfresh) {
    const Scratch folder;
    const Project project = project_of("mountains", {"world.size=257"});
    const Heightmap seen = project.render();
    project.write({.outputs = {folder / "a.exr"}, .engine = "godot"});
    const GeoRaster written = read_grey_exr(folder / "a.exr");
    ASSERT_EQ(written.width, 256);
    EXPECT_NEAR(typed(read_file(folder / "a.godot.txt"), "Vertex Spacing"), 30'000.0 / 255, 1e-4);
    for (int i = 0; i < 256 * 256; ++i) {
        const int x = i % 256;
        const int y = i / 256;
        const auto along = [&](int row) {
            return std::lerp(seen.heights[row * 257 + x], seen.heights[row * 257 + x + 1],
                             x / 255.0F);
        };
        ASSERT_NEAR(written.values[i], std::lerp(along(y), along(y + 1), y / 255.0F), 2) << i;
    }
    project.write({.outputs = {folder / "b.exr"}, .size = "256", .engine = "godot"});
    EXPECT_EQ(read_grey_exr(folder / "b.exr").values,
              project_of("mountains", {"world.size=256"}).render().heights);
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
    Project island("island");
    island.set("world.warmth", "-12");
    island.write({.outputs = {folder / "a.png"}, .maps = {"splat"}});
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
