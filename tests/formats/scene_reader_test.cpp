#include "base/text.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Scenes : public testing::Test {
protected:
    static std::string sample(const char* name) {
        return read_file(source_folder() / "tests/formats/samples" / name);
    }

    Heightmap read(const std::string& text, const char* name = "a.wrl") {
        write_file(folder / name, text);
        return Project(folder / name).render();
    }
    std::string error_in(const std::string& text, const char* name = "a.wrl") {
        return error_of([&] { read(text, name); });
    }

    Scratch folder;
};

TEST_F(Scenes, TakeTheirSpacingAndEnclosingScaleHoweverTheyWereSaved) {
    write_file(
        folder / "elsewhere.wrl",
        "#VRML V2.0 utf8\nElevationGrid { xDimension 3 zDimension 3 height [1 2 3 4 5 6 7 8 9] }");
    for (const char* name : {"nested.wrl", "nested.x3d"}) {
        const std::string text = sample(name);
        for (const std::string& saved : {text, "\xef\xbb\xbf" + replaced(text, "\n", "\r\n"),
                                         replaced(text, "\n", "\r").insert(0, 1, '\n')}) {
            const Heightmap map = read(saved, name[7] == 'w' ? "A.WRL" : "a.X3D");
            EXPECT_THAT(map.heights, testing::Pointwise(testing::FloatNear(1e-4),
                                                        {6.0, 15.0, -3.0, 12.0, 1.5, 9.0}))
                << name;
            // The turn brings the grid's x to the north, and its z to the east, under the outer
            // scale.
            EXPECT_NEAR(map.cell_y, 2, 1e-4);
            EXPECT_NEAR(map.cell_x, 200, 1e-3);
        }
    }
}

TEST_F(Scenes, TheClassicSceneHasCellsOfSixMetres) {
    const Heightmap map = read(
        "#VRML V2.0 utf8\nTransform {\nscale 20 1 20\nchildren [ Shape { geometry ElevationGrid {\n"
        "xDimension 2\nzDimension 2\nxSpacing 0.3\nzSpacing 0.3\nheight [\n0,\n255,\n7,\n9,\n] } } "
        "] }");
    EXPECT_THAT(map.heights, testing::ElementsAre(0, 255, 7, 9));
    EXPECT_NEAR(map.cell_y, 6, 1e-9);
}

TEST_F(Scenes, BadOnesNameTheirFault) {
    const auto grid = [](const std::string& fields) {
        return "#VRML V2.0 utf8\nElevationGrid { " + fields + " }";
    };
    std::string doubled = "DEF G0 ElevationGrid {}";
    for (int i = 1; i < 60; ++i)
        doubled += fmt::format(" DEF G{0} Group {{ children [ USE G{1} USE G{1} ] }}", i, i - 1);
    std::string deep;
    std::string deep_xml = "<X3D>";
    for (int i = 0; i < 200'000; ++i) {
        deep += "children Group { ";
        deep_xml += "<Group>";
    }
    for (int i = 0; i < 200'000; ++i) deep_xml += "</Group>";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "empty"},
             {"\x89PNG\r\n", "no ElevationGrid"},
             {"#VRML V1.0 ascii", "VRML 1.0"},
             {"#VRML V2.0 utf8\nInline { url \"b.wrl\" }", "never opened"},
             {grid("xDimension 2 zDimension 2 height [1 2 3]"), "too few heights: 3 of 4"},
             {grid("xDimension 100000 zDimension 100000 height [1]"), "100000x100000"},
             {grid("xDimension 30000 zDimension 30000 height [1]"), "too few heights"},
             {grid("xDimension 2 zDimension 2 height [1 nan 3 4]"), "\"nan\""},
             {grid("xDimension 2 zDimension 2 xSpacing 0 height [1 2 3 4]"), "spacing"},
             {"#VRML V2.0 utf8\nElevationGrid { height [ 1 2", "truncated"},
             {"#VRML V2.0 utf8\n\"ends in a backslash\\", "truncated"},
             {"<X3D><Scene><Eleva", "truncated"},
             {"<html/>", "not X3D"},
             {"PROTO P [] { ElevationGrid { xDimension 2 zDimension 2 height IS h } }", "IS"},
             {doubled, "more than 20000"},
             {grid(deep), "nested"},
             {deep_xml + "</X3D>", "nested"}}) {
        EXPECT_THAT(error_in(text, text.starts_with('<') ? "a.x3d" : "a.wrl"), HasSubstr(cause));
    }
    Project("plasma").write({.outputs = {folder / "whole.wrz"}});
    EXPECT_THAT(error_in(read_file(folder / "whole.wrz").substr(0, 9000), "a.wrz"),
                HasSubstr("truncated"));
}

TEST_F(Scenes, AreLiftedAndReusedByTheNodesAroundThem) {
    const std::string grid = "ElevationGrid { xDimension 0x2 zDimension 2 height [0 1 2 3] }";
    // About a centre 1 m up, a scale of 2 lowers the ground by 1 m.
    EXPECT_THAT(read("Transform { translation 7 500 7 children Transform { scale 1 2 1 center 0 1 "
                     "0 children " +
                     grid + "} }")
                    .heights,
                testing::ElementsAre(499, 501, 503, 505));
    const Heightmap reused = read("Switch { choice DEF G Shape { geometry " + grid +
                                  " } } Transform { scale 10 10 10 children USE G }");
    EXPECT_THAT(reused.heights, testing::ElementsAre(0, 10, 20, 30));
    EXPECT_EQ(reused.cell_x, 10);
    EXPECT_THAT(read("<X3D><Switch><Shape DEF='G'><ElevationGrid xDimension='2' zDimension='2' "
                     "height='0 1 2 3'/></Shape></Switch>"
                     "<Transform translation='0 5 0'><Shape USE='G'/></Transform></X3D>",
                     "a.x3d")
                    .heights,
                testing::ElementsAre(5, 6, 7, 8));
}

TEST_F(Scenes, SayWhatTheyCannotHonour) {
    const std::string grid =
        " children ElevationGrid { xDimension 2 zDimension 2 height [0 1 2 3] } }";
    for (const auto& [transform, word] : {std::pair("Transform { scale IS size", "IS"),
                                          {"Transform { rotation 1 0 0 0.5", "tilted"}}) {
        EXPECT_THAT(read(transform + grid).heights,
                    testing::Pointwise(testing::FloatNear(1e-6), {0.0, 1.0, 2.0, 3.0}));
        EXPECT_THAT(run_cli(folder.path(), {"info", "a.wrl"}).err, HasSubstr(word));
    }
}

TEST_F(Scenes, OtherProgramsFilesGiveTheirKnownAnswers) {
    if (!fs::exists(sample_file("vrml"))) GTEST_SKIP() << sample_file("vrml") << " is missing.";
    for (const char* name : {"xj3d_30x1.wrl", "xj3d_color_per_face.wrl", "xj3d_spotlight.wrl"}) {
        // Coin3D does not know a header with spaces.
        const std::string text = read_file(sample_file("vrml") / name);
        write_file(folder / "plain.wrl", "#VRML V2.0 utf8" + text.substr(text.find('\n')));
        VrmlScene expected = read_vrml(folder / "plain.wrl");
        expected.heights.resize(expected.x_dimension * expected.z_dimension);
        // That one is let down by a Transform.
        for (float& height : expected.heights)
            height -= std::string(name) == "xj3d_spotlight.wrl" ? 1 : 0;
        const Heightmap map = Project(sample_file("vrml") / name).render();
        EXPECT_EQ(map.heights, expected.heights) << name;
        EXPECT_NEAR(map.cell_y, expected.z_spacing, 1e-9) << name;
    }
    const auto said_of = [&](const char* name) {
        return run_cli(folder.path(), {"info", sample_file("vrml") / name}).err;
    };
    EXPECT_THAT(said_of("xj3d_spotlight.wrl"), HasSubstr("The first 625"));
    EXPECT_THAT(said_of("titania_no_heights.x3d"), HasSubstr("has no heights"));
    EXPECT_THAT(said_of("titania_geoelevationgrid.x3d"), HasSubstr("GeoElevationGrid"));
    EXPECT_THAT(Project(sample_file("vrml/titania_geometry3d.x3d")).render().heights,
                testing::ElementsAre(0, 0, 0, 0, 1, 0, 0, 0, 0));
}

} // namespace
} // namespace cratona::test
