#include "base/text.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Import : public testing::Test {
protected:
    Scratch folder;
};

TEST_F(Import, APictureComesBackWithTheSameSamples) {
    write_raster(folder / "in.png", {3, 2, {100, 101, 4000, 65000, 7, 30000}}, "UInt16");
    Project(folder / "in.png").write({.outputs = {folder / "out.png"}});
    EXPECT_TRUE(read_png(folder / "out.png") == read_png(folder / "in.png"));
}

TEST_F(Import, BlackCanBeHighestAndTheRangeCanBeGiven) {
    const fs::path file = folder / "in.png";
    write_raster(file, {2, 2, {0, 51, 102, 204}}, "Byte");
    EXPECT_THAT(Project(file).render().heights, ElementsAre(0, 51, 102, 204));
    EXPECT_THAT(project_of(file, {"import.black_is_highest=true"}).render().heights,
                ElementsAre(255, 204, 153, 51));
    EXPECT_THAT(project_of(file, {"import.low=-100", "import.high=400"}).render().heights,
                ElementsAre(-100, 0, 100, 300));
}

TEST_F(Import, CellsInDegreesGetTheirLengthOnTheGround) {
    write_raster(
        folder / "dem.tif",
        {2, 2, {1, 2, 3, 4}, {{10, 0.001, 0, 60.001, 0, -0.001}}, "+proj=longlat +datum=WGS84"},
        "Int16");
    // On WGS 84, a degree at 60 degrees north is 55,800 m from west to east and 111,412 m north.
    const Heightmap map = Project(folder / "dem.tif").render();
    EXPECT_NEAR(map.cell_x, 55.800, 0.001);
    EXPECT_NEAR(map.cell_y, 111.412, 0.001);
}

TEST_F(Import, PutsNorthUp) {
    write_raster(folder / "dem.tif", {2, 2, {1, 2, 3, 4}, {{500, 30, 0, 700, 0, 30}}});
    EXPECT_THAT(Project(folder / "dem.tif").render().heights, ElementsAre(3, 4, 1, 2));
}

TEST_F(Import, FillsVoidsButKeepsThemInAGeoTiff) {
    write_raster(folder / "dem.tif",
                 {3, 3, {5, 5, 5, 6, -9999, 6, 7, 7, 7}, {{500, 30, 0, 700, 0, -30}}, "", -9999});
    const Project project(folder / "dem.tif");
    EXPECT_NEAR(project.render().heights[4], 6, 0.3);
    project.write({.outputs = {folder / "out.tif"}});
    EXPECT_TRUE(std::isnan(read_raster(folder / "out.tif").values[4]));
}

TEST_F(Import, ReadsAnAsciiGridHoweverItWasSaved) {
    const std::string clean =
        "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 900\ncellsize 2.5\n1.5 2 3\n4 5 6\n";
    for (const std::string& text :
         {clean, replaced(clean, "\n", "\r\n"), replaced(clean, " ", " \t "),
          replaced(clean, "ncols", "NCOLS"), "\xef\xbb\xbf" + clean, "\n" + clean,
          replaced(clean, ".", ",")}) {
        write_file(folder / "GRID.ASC", text);
        Heightmap map;
        EXPECT_EQ(error_of([&] { map = Project(folder / "GRID.ASC").render(); }), "") << text;
        EXPECT_THAT(map.heights, ElementsAre(1.5, 2, 3, 4, 5, 6)) << text;
        EXPECT_EQ(map.cell_x, 2.5) << text;
    }
}

TEST_F(Import, NamesATruncatedFile) {
    for (const char* name : {"a.png", "a.jpg", "a.tif"}) {
        Project("plasma").write({.outputs = {folder / name}});
        const std::string whole = read_file(folder / name);
        for (const int percent : {1, 10, 50, 95}) {
            write_file(folder / name, whole.substr(0, whole.size() * percent / 100));
            EXPECT_THAT(error_of([&] { Project(folder / name); }), HasSubstr("truncated"))
                << name << percent;
        }
    }
}

TEST_F(Import, FollowsNoReferenceToAnotherFile) {
    write_raster(folder / "a.tif", {2, 2, {1, 2, 3, 4}});
    write_file(folder / "b.tif",
               R"(<VRTDataset rasterXSize="2" rasterYSize="2"><VRTRasterBand band="1">
        <SimpleSource><SourceFilename relativeToVRT="1">a.tif</SourceFilename></SimpleSource>
        </VRTRasterBand></VRTDataset>)");
    EXPECT_THAT(error_of([&] { Project(folder / "b.tif"); }), HasSubstr("it is not a picture"));
}

TEST_F(Import, ConvertsAPlanetBetweenMapAndCross) {
    const Project planet = project_of(
        "planet", {"world.size=256", "world.display=gray", "noise.octaves=3", "noise.low=0"});
    planet.write({.outputs = {folder / "cross.png"}, .layout = "cross"});
    EXPECT_LT(largest_difference(Project(folder / "cross.png", true).render().heights,
                                 planet.render().heights),
              40);
    Project("plasma").write({.outputs = {folder / "square.png"}});
    EXPECT_THAT(error_of([&] { Project(folder / "square.png", true); }),
                HasSubstr("2:1 map or a 4:3 cross"));
}

class RealFiles : public Import {
protected:
    void SetUp() override {
        if (!fs::exists(sample_file(""))) GTEST_SKIP() << sample_file("") << " is missing.";
    }
};

TEST_F(RealFiles, ElevationModelsHaveTheirKnownMeasures) {
    struct Known {
        const char* name;
        int width;
        float low;
        float high;
        double cell_x;
        double cell_y;
    };
    for (const Known& known : {Known{"dem/N44W072.hgt", 1201, 115, 1908, 66, 93},
                               Known{"dem/jacksboro.tif", 403, 236, 1076, 74.5, 92.5},
                               Known{"dem/front_range_srtm.asc", 240, 1943, 3286, 71, 92.5},
                               Known{"dem/hugo_site.asc", 76, 1660, 1711, 10, 10}}) {
        SCOPED_TRACE(known.name);
        const Heightmap map = Project(sample_file(known.name)).render();
        EXPECT_EQ(map.width, known.width);
        EXPECT_NEAR(std::ranges::min(map.heights), known.low, 1);
        EXPECT_NEAR(std::ranges::max(map.heights), known.high, 1);
        EXPECT_NEAR(map.cell_x, known.cell_x, 1);
        EXPECT_NEAR(map.cell_y, known.cell_y, 1);
    }
}

TEST_F(RealFiles, EveryKindOfPngGivesItsBrightness) {
    for (const auto& entry : fs::directory_iterator(sample_file("pngsuite"))) {
        const Picture picture = read_png(entry);
        std::vector<float> expected;
        for (int i = 0; i < 32 * 32; ++i) {
            const auto channel = [&](int index) {
                return picture.at(i, 0, picture.channels < 3 ? 0 : index);
            };
            const double luma = 0.299 * channel(0) + 0.587 * channel(1) + 0.114 * channel(2);
            expected.push_back(static_cast<float>(luma * 255 / ((1 << picture.depth) - 1)));
        }
        EXPECT_LT(largest_difference(Project(entry.path()).render().heights, expected), 1e-4)
            << entry;
    }
}

TEST_F(RealFiles, AnotherProgramsCrossAndMapAreTheSamePlanet) {
    const auto heights = [](const char* name) {
        return project_of(sample_file(name), {"world.size=256"}, true).render().heights;
    };
    EXPECT_GT(correlation(heights("planet/py360_cross.png"), heights("planet/py360_equirect.png")),
              0.98);
}

} // namespace
} // namespace cratona::test
