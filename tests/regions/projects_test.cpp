#include "api/session.hpp"
#include "api/shapes.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "layers/region_tree.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <cratona/project.hpp>

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(RegionFiles, HoldThePlanetAndReportItsFaultsByLine) {
    const Scratch folder;
    run_cli(folder.path(), {"render", "earthlike", "--region", "-12, 54, 30", "--seed", "9",
                            "--add", "thermal", "--set", "tectonics.plates=7", "--set",
                            "region.detail=0.5", "--size", "65", "-o", "a.cratona"});
    const Document region = read_project(folder / "a.cratona", layer_types());
    EXPECT_TRUE(parent_of(region) ==
                document_of("earthlike", {"world.seed=9", "tectonics.plates=7"}));
    EXPECT_EQ(region.world().grid(), Grid::plane({65, 65}, 30e3, 30e3));
    EXPECT_EQ(region.layers.back().id, "thermal");
    EXPECT_EQ(format_value(region.value("region.detail")), "0.5");

    write_file(folder / "b.cratona",
               "format = 1\n[[layer]]\ntype = 'region'\n[layer.planet.world]\nradius = -1");
    EXPECT_THAT(run_cli(folder.path(), {"info", "b.cratona"}).err,
                HasSubstr("line 5: world.radius"));
}

TEST(RegionFiles, WrongRequestsNameTheirCause) {
    const Scratch folder;
    for (const auto& [arguments, cause] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"planet", "--region", "91,0,30"}, "latitude must be a number from -90 to 90"},
             {{"planet", "--region", "0,0,0.2"}, "span must be a number from 0.25 to"},
             {{"planet", "--region", "0,0,4", "--set", "region.method=alone"}, "from 5 to 2000 km"},
             {{"planet", "--region", "0,5,0,5,30"}, "LAT,LON,KM"},
             {{"planet", "--region", "0,0,500", "--set", "world.radius=100000"}, "at most 157"},
             {{"plasma", "--region", "0,0,30"}, "\"region\", 30 km wide at 0 m east"},
             {{"plasma", "--region", "700,0,0.25"}, "lies outside its parent"},
             {{"plasma", "--region", "0,0,1", "--set", "region.east=300"},
              "lies outside its parent"},
             {{"plasma", "--region", "0,0"}, "EAST,SOUTH,KM"},
             {{"plasma", "--region", "0,0,1", "--set", "region.method=alone"}, "only on a planet"},
             {{"plasma", "--region", "valley"}, "no region \"valley\""},
             {{"plasma", "--region", "0,0,1", "--region", "0,0,1", "--region", "0,0,1", "--region",
               "0,0,1", "--region", "0,0,1"},
              "\"region4\" lies 4 regions deep"},
             {{"planet", "--add", "region"}, "not added, but cut"}}) {
        std::vector<std::string> command{"render", "-o", "a.png"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        const Outcome outcome = run_cli(folder.path(), command);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_TRUE(folder.names().empty());
}

std::vector<std::string> listed(const Document& document) {
    std::vector<std::string> lines;
    for (const ListedRegion& region : regions_in(document))
        lines.push_back(std::string(region.depth, '-') + region.name);
    return lines;
}

class SeveralRegions : public testing::Test {
protected:
    void SetUp() override {
        const Outcome made = run_shell(folder.path(), R"(set -e
            cut() { cratona-cli render "$@" --size 65 -o a.cratona; }
            cut simplex --region 300,0,0.5 --set "region.name=Upper vale"
            cut a.cratona --region -300,100,0.75 --set region.name=bay --add terrace
            cut a.cratona --region bay --region 50,50,0.25 --set region.name=camp)");
        ASSERT_EQ(made.status, 0) << made.err;
    }
    std::string rendered(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"render", "-o", "out.r32"});
        const Outcome outcome = run_cli(folder.path(), arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read_file(folder / "out.r32");
    }

    Scratch folder;
};

TEST_F(SeveralRegions, AProjectGivesItsParentAndAnyOfThem) {
    EXPECT_THAT(listed(read_project(folder / "a.cratona", layer_types())),
                ElementsAre("-bay", "--camp", "-Upper vale"));
    EXPECT_TRUE(rendered({"a.cratona", "--parent"}) == rendered({"simplex"}));
    EXPECT_TRUE(rendered({"a.cratona", "--region", "upper VALE"}) ==
                rendered({"simplex", "--region", "300,0,0.5", "--size", "65"}));
    EXPECT_TRUE(rendered({"a.cratona"}) == rendered({"a.cratona", "--region", "camp"}));
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.cratona", "--region", "cove"}).err,
                HasSubstr("bay, camp, Upper vale"));
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.cratona", "--set", "region.name=Bay"}).err,
                HasSubstr("Another region is called"));

    Project project(folder / "a.cratona");
    project.open_region("bay");
    EXPECT_EQ(project.get("region.span"), "0.75");
    project.open_parent();
    EXPECT_EQ(project.render().heights, project_of("simplex").render().heights);
}

TEST_F(SeveralRegions, NoneIsLostWhicheverIsOpenWhenItIsSaved) {
    const Document whole = topmost(read_project(folder / "a.cratona", layer_types()));
    for (const Document& open : {whole, opened(whole, "bay"), opened(whole, "Upper vale")}) {
        write_project(open, folder / "b.cratona");
        EXPECT_TRUE(topmost(read_project(folder / "b.cratona", layer_types())) == whole);
    }
}

TEST_F(SeveralRegions, OneIsRemovedWithItsOwnAndWhatWasOpenStaysOpen) {
    const auto written = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"render", "a.cratona", "-o", "b.cratona"});
        const Outcome outcome = run_cli(folder.path(), options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read_project(folder / "b.cratona", layer_types());
    };
    const Document without_vale = written({"--remove-region", "upper vale"});
    EXPECT_THAT(listed(without_vale), ElementsAre("-bay", "--camp"));
    EXPECT_EQ(open_name(without_vale), "camp");

    const Document without_camp = written({"--remove-region", "camp"});
    EXPECT_THAT(listed(without_camp), ElementsAre("-bay", "-Upper vale"));
    EXPECT_EQ(open_name(without_camp), "bay");

    const Document without_bay = written({"--remove-region", "bay"});
    EXPECT_THAT(listed(without_bay), ElementsAre("-Upper vale"));
    EXPECT_EQ(open_name(without_bay), "");

    // Regions hold their world to its shape.
    const Document bare =
        written({"--remove-region", "bay", "--remove-region", "Upper vale", "--planet"});
    EXPECT_THAT(listed(bare), testing::IsEmpty());
    EXPECT_TRUE(bare.world().is_planet());

    const Outcome unknown =
        run_cli(folder.path(), {"info", "a.cratona", "--remove-region", "cove"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.err, HasSubstr("bay, camp, Upper vale"));
}

TEST_F(SeveralRegions, EachHasItsOwnTargets) {
    const Outcome outcome = run_shell(folder.path(), R"(set -e
        cratona-cli render a.cratona --region bay --target game -o bay.png -o a.cratona
        cratona-cli render a.cratona --parent --target game -o all.png -o a.cratona
        rm bay.png all.png
        cratona-cli export a.cratona --region bay
        ls *.png
        cratona-cli export a.cratona --region camp)");
    EXPECT_EQ(outcome.out, "bay.png\n");
    EXPECT_THAT(outcome.err, HasSubstr("no export target for the region \"camp\""));
}

TEST(RegionFiles, AReleasedOneGivesItsPlanetToo) {
    const Scratch folder;
    const std::string project = source_folder() / "tests/projects/moon-region.cratona";
    for (const char* option : {"--parent", "--planet"})
        EXPECT_THAT(run_cli(folder.path(), {"info", project, option, "--size", "64"}).out,
                    HasSubstr("planet"));
}

TEST(RegionEdits, RegionsFollowTheirParentsSeedAndSeaUnlessTheyHaveTheirOwn) {
    Document parent = closed(cut_region(document_of("island"), {.span = 1}));
    Document own = cut_region(parent, {.span = 1});
    own.set("world.seed", "mine");
    parent = closed(own);
    assign(parent, {"world.seed=7", "world.sea_level=12"});
    EXPECT_EQ(format_value(opened(parent, "region").value("world.seed")), "7");
    EXPECT_EQ(format_value(opened(parent, "region2").value("world.seed")), "mine");
    EXPECT_EQ(opened(parent, "region2").world().sea_level, 12);
    EXPECT_THAT(error_of([&] { parent.set("world.shape", "planet"); }),
                HasSubstr("Regions are cut"));
}

TEST(RegionEdits, OpeningAnotherIsNoWorkToSaveAndRemovingOneIsUndone) {
    Session session;
    session.cut_region({.span = 1});
    session.note_saved("a.cratona");
    session.open_parent();
    EXPECT_FALSE(session.modified());
    session.open_region("region");
    session.remove_region();
    EXPECT_TRUE(session.modified());
    EXPECT_THAT(listed(session.document()), testing::IsEmpty());
    session.undo();
    EXPECT_THAT(listed(session.document()), ElementsAre("-region"));
}

/// The samples of a square of 65 that lie so many columns and rows into one of 129.
std::vector<float> corner_of(const std::vector<float>& heights, int column, int row) {
    std::vector<float> corner;
    for (int y = row; y < row + 65; ++y)
        corner.insert(corner.end(), &heights[y * 129 + column], &heights[y * 129 + column + 65]);
    return corner;
}

TEST(RegionEdits, StrokesShapesAndInnerRegionsStayOnTheGroundWhenTheFrameMoves) {
    Document region = cut_region(document_of("simplex"), {.span = 0.512});
    for (const char* type : {"sculpt", "site"}) region.add_layer(layer_type(type));
    assign(region, {"world.size=129", "site.outline=[[-20,-20],[20,-20],[20,20],[-20,20]]",
                    "site.level=150",
                    "sculpt.strokes=[{brush='ridge',size=60,amount=30,path=[[-70,60],[50,70]]}]"});
    region = closed(cut_region(region, {.span = 0.25, .east = 10, .south = 20}));
    const std::vector before = heights_of(region);
    assign(region, {"region.east=64", "region.south=-32"});
    EXPECT_LT(largest_difference(corner_of(before, 32, 32), corner_of(heights_of(region), 16, 40)),
              0.5);
    EXPECT_EQ(square_of(opened(region, "region2")),
              (RegionSquare{.span = 0.25, .east = -54, .south = 52}));
}

TEST(RegionEdits, FrozenGroundStaysAlsoWhenTheParentMovesAndTheSpanShrinks) {
    Document outer = cut_region(document_of("simplex"), {.span = 1.024});
    outer.set("world.size", "129");
    Document inner = cut_region(outer, {.span = 0.512});
    inner.set("world.size", "129");
    freeze_again(inner, inner.add_layer(layer_type("freeze")).id);
    const std::vector before = heights_of(inner);
    outer = closed(inner);
    outer.set("region.east", "61");
    inner = opened(outer, "region2");
    assign(inner, {"region.east=-45", "region.span=0.256", "world.size=65"});
    const std::vector after = heights_of(inner);
    for (int step = -10; step <= 10; ++step)
        EXPECT_NEAR(after[(32 + step) * 65 + 28 + step], before[(64 + step) * 129 + 64 + step],
                    1e-3);
}

TEST(RegionEdits, NoEditStrandsARegionButOneThatIsStrandedCanBeMendedStepByStep) {
    Session session;
    session.cut_region({.span = 0.25, .east = 600, .south = 600});
    session.open_parent();
    EXPECT_THAT(error_of([&] { session.set_value("world.extent", 500.0, {}); }),
                HasSubstr("\"region\""));
    Document shrunk = session.document();
    shrunk.set("world.extent", "500");
    session.replace(opened(shrunk, "region"), "a.cratona", false);
    for (const char* address : {"region.east", "region.south"}) session.set_value(address, 0.0, {});
    EXPECT_EQ(square_of(session.document()), RegionSquare{.span = 0.25});
}

TEST(RegionEdits, ATargetAndItsRangeOutlastUndoAndAVisitElsewhere) {
    Session session;
    session.cut_region({.span = 1});
    session.open_parent();
    session.open_region("region");
    ExportTarget target{{.outputs = {"/land/a.png"}}, "game"};
    session.keep_target(target);
    session.undo();
    target.locked_range = {3, 40};
    session.keep_range(target);
    EXPECT_THAT(session.document().exports, testing::IsEmpty());
    session.open_region("region");
    EXPECT_EQ(find_target(session.document().exports, "game").value().locked_range, (Range{3, 40}));
}

TEST(RegionEdits, ARoadKeepsItsRouteWhenTheFrameIsMovedInASession) {
    Session session;
    session.cut_region({.span = 1});
    session.edit("Road", [](Document& region) {
        region.set("world.size", "129");
        region.add_layer(layer_type("road"));
    });
    const auto middle_of_road = [&] {
        const Features features = surface_of(session.document()).terrain().features;
        session.note_features(features);
        const auto road = std::ranges::find(features, FeatureKind::road, &Feature::kind);
        return session.document().world().footprint.value().in_parent((*road)->middle);
    };
    const Direction before = middle_of_road();
    session.set_value("region.south", 125.0, {});
    EXPECT_LT(length_of(middle_of_road() - before), 10);
}

TEST(RegionEdits, OnAPlanetTheyKeepTheirLatitudeAndLongitude) {
    Document region = cut_region(document_of("planet"), {70, 179.9, 40});
    region.add_layer(layer_type("mountain"));
    region.set("mountain.path", "[[5000, -3000]]");
    const auto peak = [&] {
        const PathPoint point = std::get<Path>(region.value("mountain.path")).front();
        return region.world().footprint.value().in_parent({point.x, point.y, 0});
    };
    const Direction before = peak();
    move_region(region, {70.1, -179.8, 60});
    EXPECT_LT(length_of(peak() - before), 0.01);
}

} // namespace
} // namespace cratona::test
