#include "base/hash.hpp"
#include "base/text.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count);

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
                                                        {1.5, -3.0, 6.0, 9.0, 12.0, 15.0}))
                << name;
            // The turn brings the grid's z under the outer scale.
            EXPECT_NEAR(map.cell_x, 2, 1e-4);
            EXPECT_NEAR(map.cell_y, 200, 1e-3);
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
    std::string deep;
    std::string deep_xml = "<X3D>";
    for (int i = 0; i < 200'000; ++i) {
        deep += "children Group { ";
        deep_xml += "<Group>";
    }
    for (int i = 0; i < 200'000; ++i) deep_xml += "</Group>";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "empty"},
             {"\x89PNG\r\n", "neither X3D nor VRML"},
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
             {grid(deep), "nested"},
             {deep_xml + "</X3D>", "nested"}}) {
        EXPECT_THAT(error_in(text), HasSubstr(cause));
    }
    Project("plasma").write({.outputs = {folder / "whole.wrz"}});
    EXPECT_THAT(error_in(read_file(folder / "whole.wrz").substr(0, 9000), "a.wrz"),
                HasSubstr("truncated"));
}

TEST_F(Scenes, SurviveMutations) {
    const std::vector<std::string> pieces{"{",     "}",  "[", "]", "\"", "\\",          "#",
                                          "1e308", "-0", "0", "<", "/>", "scale 0 1 1", "-"};
    for (int trial = 0; trial < 20'000; ++trial) {
        static const std::array samples{sample("nested.wrl"), sample("nested.x3d")};
        std::string text = samples[trial % 2];
        for (int edit = 0; edit <= trial % 3; ++edit) {
            const std::uint64_t dice = hash_of(trial, edit);
            text.replace(dice % text.size(), (dice >> 20) % 4,
                         pieces[(dice >> 40) % pieces.size()]);
        }
        ASSERT_EQ(
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()),
            0);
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
