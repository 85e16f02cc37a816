// Which files an export replaces, leaves and removes.
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <cpl_conv.h>
#include <gdal.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Replacing : public testing::Test {
protected:
    Scratch folder;
    Project land = project_of("island", {"world.size=129"});
};

TEST_F(Replacing, AStrangersFileThatTheUserDidNotNameStays) {
    for (const char* name : {"land.mtl", "land.obj.png", "land.unity.txt", "land_normal.png"})
        write_file(folder / name, "Theirs");
    const ExportRequest for_unity{
        .outputs = {folder / "land_{map}.raw"}, .maps = {"height", "normal"}, .engine = "unity"};
    for (int pass = 0; pass < 2; ++pass) {
        EXPECT_THAT(land.write({.outputs = {folder / "land.obj"}}),
                    testing::Contains(HasSubstr("land-2.mtl takes its place")));
        land.write(for_unity);
    }
    EXPECT_THAT(folder.names(),
                ElementsAre("land-2.mtl", "land.mtl", "land.obj", "land.obj-2.png", "land.obj.png",
                            "land.unity-2.txt", "land.unity.txt", "land_height.raw",
                            "land_normal-2.png", "land_normal.png"));
    for (const char* name : {"land.mtl", "land.obj.png", "land.unity.txt", "land_normal.png"})
        EXPECT_EQ(read_file(folder / name), "Theirs");
    EXPECT_TRUE(read_model(folder / "land.obj").texture);
}

TEST_F(Replacing, ItsOwnCompanionsAreReplacedUnlessTheyWereEdited) {
    const ExportRequest request{.outputs = {folder / "a.obj", folder / "a.png"},
                                .engine = "unreal"};
    project_of("mesa", {"world.size=127"}).write(request);
    const auto names = folder.names();
    const std::string texture = read_file(folder / "a.obj.png");
    EXPECT_THAT(land.write(request), ElementsAre());
    EXPECT_EQ(folder.names(), names);
    EXPECT_NE(read_file(folder / "a.obj.png"), texture);

    for (const char* name : {"a.mtl", "a.unreal.txt"})
        write_file(folder / name, read_file(folder / name) + "Ns 40\n");
    land.write(request);
    for (const char* name : {"a.mtl", "a.unreal.txt"})
        EXPECT_THAT(read_file(folder / name), testing::EndsWith("Ns 40\n"));
}

TEST_F(Replacing, NoOverviewOrStatisticOfTheEarlierTerrainIsLeft) {
    for (const std::string name : {"t.tif", "t.png", "erdas.tif"}) {
        const bool is_erdas = name == "erdas.tif";
        const CPLConfigOptionSetter kind("USE_RRD", is_erdas ? "YES" : "NO", false);
        project_of("mesa", {"world.size=129"}).write({.outputs = {folder / name}});
        GDALAllRegister();
        GDALDatasetH earlier = GDALOpen((folder / name).c_str(), GA_ReadOnly);
        int halving = 2;
        ASSERT_EQ(GDALBuildOverviews(earlier, "AVERAGE", 1, &halving, 0, nullptr, nullptr, nullptr),
                  CE_None);
        GDALComputeRasterStatistics(GDALGetRasterBand(earlier, 1), 0, nullptr, nullptr, nullptr,
                                    nullptr, nullptr, nullptr);
        GDALClose(earlier);
        ASSERT_TRUE(fs::exists(folder / (is_erdas ? "erdas.aux" : name + ".ovr")));
        write_file(folder / "t.qml", "A style");
        land.write({.outputs = {folder / name}});
    }
    EXPECT_THAT(folder.names(), ElementsAre("erdas.tif", "t.png", "t.qml", "t.tif"));
}

TEST_F(Replacing, TilesOutsideTheNewSetGoInEveryFormat) {
    for (const std::string ending :
         {".png", ".jpg", ".tif", ".exr", ".r16", ".r32", ".glb", ".obj", ".stl", ".wrz", ".x3d"}) {
        const Scratch fresh;
        const Scratch used;
        const std::string name = "t_{x}_{y}" + ending;
        land.write({.outputs = {fresh / name}, .tiles = {{2, 2}}});
        land.write({.outputs = {used / name}, .tiles = {{4, 4}}});
        land.write({.outputs = {used / name}, .classic = true, .tiles = {{3, 3}}});
        land.write({.outputs = {used / name}, .tiles = {{2, 2}}});
        EXPECT_EQ(used.names(), fresh.names());
    }
}

TEST_F(Replacing, AStrangersFileWithATilesNameAndASourceStay) {
    land.write({.outputs = {folder / "t_{x}_{y}.tif"}, .tiles = {{4, 1}}});
    write_raster(folder / "t_3_0.tif", hilly_survey(129));
    const Outcome outcome =
        run_cli(folder.path(), {"render", "t_2_0.tif", "--tiles", "1x1", "-o", "t_{x}_{y}.tif"});
    EXPECT_THAT(outcome.err, HasSubstr("Removed t_1_0.tif"));
    EXPECT_THAT(folder.names(), ElementsAre("t_0_0.tif", "t_2_0.tif", "t_3_0.tif"));
}

TEST_F(Replacing, AnExportThatFailsRemovesNothing) {
    land.write({.outputs = {folder / "t_{x}_{y}.png"}, .tiles = {{3, 3}}});
    land.add_layer("import");
    EXPECT_NE(error_of([&] {
                  land.write({.outputs = {folder / "t_{x}_{y}.png"}, .tiles = {{2, 2}}});
              }),
              "");
    EXPECT_EQ(folder.names().size(), 9U);
}

TEST(Leftovers, AreNeverAnotherExportWithATilesName) {
    const Scratch folder;
    const Project project("plasma");
    const auto write_tiles = [&] {
        project.write({.outputs = {folder / "a_{x}.png"}, .tiles = {{2, 1}}});
    };
    project.write({.outputs = {folder / "a_2.png"}, .size = "129x257"});
    fs::last_write_time(folder / "a_2.png",
                        fs::last_write_time(folder / "a_2.png") - std::chrono::minutes(1));
    write_tiles();
    project.write({.outputs = {folder / "a_3.png"}});
    write_tiles();
    EXPECT_THAT(folder.names(), testing::ElementsAre("a_0.png", "a_1.png", "a_2.png", "a_3.png"));
}

} // namespace
} // namespace cratona::test
