// What a world takes from its file, when it is opened and when the file changes.
#include "base/portable_math.hpp"
#include "layers/layers.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Sources, HaveASeaOnlyIfARealShareOfTheGroundIsBelowZero) {
    const Scratch folder;
    GeoRaster survey = hilly_survey(64);
    survey.values.front() = -1;
    write_raster(folder / "ditch.tif", survey);
    const Project inverted = project_of(folder / "ditch.tif", {"world.invert=true"});
    EXPECT_EQ(inverted.get("world.sea"), "false");
    EXPECT_GT(land_share(inverted.render().heights), 0.99);

    std::fill_n(survey.values.begin(), 4 * 64, -20);
    write_raster(folder / "coast.tif", survey);
    EXPECT_EQ(Project(folder / "coast.tif").get("world.sea"), "true");
}

class ChangedSource : public testing::Test {
protected:
    /// Saves a project of a survey, and then puts a larger one from elsewhere in the survey's
    /// place.
    void save_and_replace(const Assignments& assignments) {
        write_raster(folder / "dem.tif", hilly_survey(32));
        project_of(folder / "dem.tif", assignments).write({.outputs = {folder / "a.cratona"}});
        later.transform = {600'000, 10, 0, 4'000'000, 0, -10};
        write_raster(folder / "dem.tif", later);
    }

    Scratch folder;
    GeoRaster later = hilly_survey(80);
};

TEST_F(ChangedSource, IsFollowedInSizeAndPlaceWithAMessage) {
    save_and_replace({});
    const Outcome outcome = run_cli(folder.path(), {"render", "a.cratona", "-o", "out.tif"});
    EXPECT_THAT(outcome.err, HasSubstr("the world follows dem.tif: 80x80"));
    const GeoRaster written = read_raster(folder / "out.tif");
    EXPECT_EQ(written.proj, later.proj);
    EXPECT_THAT(written.transform.value(),
                testing::Pointwise(testing::DoubleNear(1e-6), later.transform.value()));
    EXPECT_EQ(written.values.back(), later.values.back());
    EXPECT_THAT(Project(folder / "a.cratona").write({.outputs = {folder / "out.png"}}),
                ElementsAre(HasSubstr("follows dem.tif")));
}

TEST_F(ChangedSource, GetsAMessageIfItHasOnlyMoved) {
    later = hilly_survey(32);
    later.transform = {600'000, 30, 0, 4'000'000, 0, -30};
    write_raster(folder / "dem.tif", hilly_survey(32));
    Project(folder / "dem.tif").write({.outputs = {folder / "a.cratona"}});
    write_raster(folder / "dem.tif", later);
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.cratona"}).err, HasSubstr("another place"));
}

TEST_F(ChangedSource, InAProjectWithNoRecordIsFollowedOnlyIfItHasTheWorldsCells) {
    write_raster(folder / "dem.tif", later);
    const auto info_with = [&](const std::string& world) {
        write_file(folder / "a.cratona", "format = 1\nworld = {" + world +
                                             "}\nlayer = [{type = 'import', file = 'dem.tif'}]");
        return run_cli(folder.path(), {"info", "a.cratona"}).err;
    };
    EXPECT_THAT(info_with("size = '32x32', extent = 930"), HasSubstr("follows dem.tif: 80x80"));
    EXPECT_EQ(info_with("size = '80x80', extent = 500"), "");
    EXPECT_THAT(info_with("size = '32x32', extent = 500"), HasSubstr("world.extent=2370"));
    EXPECT_EQ(document_of(folder / "a.cratona").world().extent, 500);
}

TEST_F(ChangedSource, LeavesWhatTheUserHasSet) {
    save_and_replace({"world.size=200"});
    const World world = document_of(folder / "a.cratona").world();
    EXPECT_EQ(world.size, (Size{200, 200}));
    EXPECT_DOUBLE_EQ(world.extent, 790);
}

class Sketches : public testing::Test {
protected:
    /// A round continent about 0°, 0°, with a range in its middle.
    Document planet_from(unsigned sea, unsigned land, unsigned range, int height = 128) {
        write_drawing(file, 256, height, [=](double x, double y) {
            const double away = std::hypot(2 * (x - 0.5), y - 0.5) * (height == 128 ? 1 : 2);
            return away < 0.1 ? range : away < 0.35 ? land : sea;
        });
        return document_of("earthlike",
                           {"world.size=128", "erosion.visible=false", "tectonics.outline=file",
                            "tectonics.sketch=" + file.string()});
    }

    Scratch folder;
    fs::path file = folder / "sketch.ppm";
};

TEST_F(Sketches, BlueIsSeaHoweverPaleAndAllElseIsLand) {
    const Terrain terrain = surface_of(planet_from(0xcfe8f7, 0xe0d0a0, 0x7a5230)).terrain();
    const auto height_at = [&](double east) {
        return value_at(*terrain.heights, direction_of(LatLon{0, east * radians_per_degree}));
    };
    EXPECT_GT(height_at(0), 0);
    EXPECT_GT(height_at(40), 0);
    EXPECT_LT(height_at(110), 0);
    EXPECT_LT(height_at(180), 0);
}

TEST_F(Sketches, WithNoBlueTheBackgroundIsSea) {
    for (const auto& [sea, land] :
         {std::pair{0x000000U, 0xffffffU}, {0xffffff, 0x202020}, {0xf0e0b0, 0x408030}})
        EXPECT_GT(value_at(*surface_of(planet_from(sea, land, land)).terrain().heights, {0, 0, 1}),
                  0);
    EXPECT_THAT(error_of([&] { std::ignore = surface_of(planet_from(0, 0, 0)); }),
                HasSubstr("only one colour"));
    EXPECT_THAT(surface_of(planet_from(0x000000, 0xffffff, 0xffffff, 192)).terrain().notes,
                ElementsAre(HasSubstr("taken as a cube cross")));
}

TEST_F(Sketches, AFourByThreeDrawingIsACrossOnlyIfItsCornersAreBlank) {
    write_drawing(file, 256, 192, [](double x, double y) {
        return std::sin(20 * x) * std::sin(15 * y) > 0.2 ? 0xffffffU : 0U;
    });
    EXPECT_THAT(error_of([&] { Project(file, true); }), HasSubstr("corners are not blank"));

    project_of("planet", {"world.size=256"})
        .write({.outputs = {folder / "cross.jpg"}, .maps = {"height"}, .layout = "cross"});
    EXPECT_THAT(Project(folder / "cross.jpg", true).write({.outputs = {folder / "map.tif"}}),
                ElementsAre());
}

} // namespace
} // namespace cratona::test
