#include "base/portable_math.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;

class Writing : public testing::Test {
protected:
    fs::path write(const Project& project, const char* name, ExportRequest request = {}) {
        request.outputs = {folder / name};
        project.write(request);
        return folder / name;
    }

    Scratch folder;
};

using Vrml = Writing;
using Png = Writing;
using Jpeg = Writing;
using GeoTiff = Writing;

TEST_F(Vrml, HoldsEverySampleInMetresAtTheRealSize) {
    const Project project = project_of("island", {"world.size=401x301"});
    for (const char* name : {"a.wrl", "a.WRZ"}) {
        const VrmlScene scene = read_vrml(write(project, name));
        EXPECT_EQ(scene.x_dimension, 401);
        EXPECT_EQ(scene.z_dimension, 301);
        EXPECT_LT(largest_difference(scene.heights, project.render().heights), 0.0006);
        EXPECT_NEAR(scene.size[0], 4096, 0.01);
        EXPECT_NEAR(scene.size[2], 3072, 0.01);
        EXPECT_GT(scene.crease_angle, 3);
        EXPECT_TRUE(scene.colours.empty());
    }
    EXPECT_THAT(read_file(folder / "a.wrl"), testing::StartsWith("#VRML V2.0 utf8\n"));
    EXPECT_LT(fs::file_size(folder / "a.WRZ"), fs::file_size(folder / "a.wrl") * 2 / 3);
}

TEST_F(Vrml, HasAViewpointThatFramesTheTerrain) {
    for (const char* change :
         {"world.size=20", "world.size=9x60", "plasma.high=9000", "world.shape=planet"}) {
        const VrmlScene scene =
            read_vrml(write(project_of("plasma", {"world.size=40", change}), "a.wrl"));
        EXPECT_NEAR(scene.framed_share.value(), 0.95, 0.05) << change;
    }
}

TEST_F(Vrml, ColoursEachVertexAsThePictureIs) {
    const Project project = project_of("planet", {"world.size=64"});
    const VrmlScene scene = read_vrml(write(project, "a.wrl", {.maps = {"color"}}));
    const Picture picture = read_png(write(project, "a.png"));
    EXPECT_LT(largest_difference(scene.heights, project.render().heights), 0.002);
    EXPECT_FLOAT_EQ(scene.x_spacing, 2 * pi * 6371000 / 64);
    ASSERT_EQ(scene.colours.size(), 64U * 32);
    for (std::size_t i = 0; i < picture.samples.size(); ++i) {
        ASSERT_EQ(std::lround(scene.colours[i / 3][i % 3] * 255), picture.samples[i]);
    }
}

TEST_F(Vrml, ClassicHasTheGreysAsHeights) {
    const Project project = project_of("simplex", {"world.size=21x11"});
    const VrmlScene scene = read_vrml(write(project, "a.wrl", {.classic = true}));
    const Picture greys = read_png(write(project, "a.png", {.depth = 8}));
    EXPECT_TRUE(std::ranges::equal(scene.heights, greys.samples));
    EXPECT_FLOAT_EQ(scene.x_spacing, 0.3F);
    EXPECT_THAT(scene.size, ElementsAre(FloatNear(120, 0.01), 255, FloatNear(60, 0.01)));
}

TEST_F(Png, RoundsHeightsToTheNearestLevel) {
    // The last has many bands.
    for (const char* size : {"world.size=2", "world.size=301x7", "world.size=3000"}) {
        const Project project = project_of("plasma", {size});
        const auto heights = project.render().heights;
        for (const int depth : {8, 16}) {
            const Picture picture = read_png(write(project, "a.png", {.depth = depth}));
            EXPECT_EQ(picture.depth, depth);
            const double step = 255.0 / ((1 << depth) - 1);
            std::vector<float> metres;
            for (const int level : picture.samples)
                metres.push_back(static_cast<float>(level * step));
            EXPECT_LT(largest_difference(metres, heights), step / 2 + 2e-5) << size;
        }
    }
}

TEST_F(Png, ReopensInMetres) {
    const Project project = project_of("island", {"world.size=90x60"});
    const Heightmap before = project.render();
    const Heightmap after = Project(write(project, "a.png", {.maps = {"height"}})).render();
    EXPECT_LT(largest_difference(after.heights, before.heights), 0.01);
    EXPECT_NEAR(after.cell_x, before.cell_x, 1e-9);
    EXPECT_NEAR(after.cell_y, before.cell_y, 1e-9);
}

TEST_F(Png, StreamsALargeColourPlanetThatMatchesItsTiff) {
    const Project project = project_of("planet", {"world.size=2500"});
    const Picture picture = read_png(write(project, "a.png"));
    const GeoRaster reds = read_raster(write(project, "a.tif", {.maps = {"color"}}));
    ASSERT_EQ(picture.samples.size(), 3U * 2500 * 1250);
    for (std::size_t i = 0; i < reds.values.size(); ++i)
        ASSERT_EQ(picture.samples[3 * i], reds.values[i]);
}

TEST_F(Jpeg, IsCloseToThePng) {
    const Project project = project_of("plasma", {"world.size=200x120"});
    EXPECT_LT(
        largest_difference(read_raster(write(project, "a.jpg")).values, project.render().heights),
        10);
}

TEST_F(GeoTiff, HoldsTheExactHeightsAndTheirSpacing) {
    const Project project = project_of("island", {"world.size=513x300"});
    const GeoRaster raster = read_raster(write(project, "a.tif"));
    EXPECT_TRUE(raster.values == project.render().heights);
    EXPECT_EQ(raster.transform.value()[1], 8);
    EXPECT_EQ(raster.transform.value()[5], -8);
    EXPECT_THAT(folder.names(), ElementsAre("a.tif"));
}

TEST_F(GeoTiff, DeclaresAPlanetsOwnSphere) {
    const fs::path file =
        write(project_of("planet", {"world.size=72", "world.radius=600000"}), "a.tif");
    EXPECT_THAT(read_raster(file).proj, HasSubstr("+proj=longlat +R=600000"));
    EXPECT_THAT(read_raster(file).transform.value(), ElementsAre(-180, 5, 0, 90, 0, -5));
    EXPECT_EQ(Project(file, true).get("world.radius"), "600000");
}

} // namespace
} // namespace cratona::test
