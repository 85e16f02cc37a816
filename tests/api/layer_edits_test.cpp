#include "api/clipboard.hpp"
#include "api/new_layer.hpp"
#include "api/placing.hpp"
#include "api/record_edits.hpp"
#include "api/sculpting.hpp"
#include "api/session.hpp"
#include "api/term_chart.hpp"
#include "base/text.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;

/// In the order in which they work, each after the groups that it lies in.
std::vector<std::string> paths_of(const Document& document) {
    std::vector<std::string> paths;
    const LayerTree tree(document);
    for (const LayerTree::Node& node : tree.nodes())
        paths.push_back(node.layer->group().empty() ? node.layer->id
                                                    : node.layer->group() + "/" + node.layer->id);
    return paths;
}

Document stack_of(std::initializer_list<const char*> types) {
    Document document = document_of("plasma", {"world.size=49"});
    for (const char* type : types) document.add_layer(layer_type(type));
    return document;
}

TEST(LayerEdits, ANewLayerGoesAboveTheSelectedOneInItsGroup) {
    Document document = stack_of({"terrace", "warp"});
    Evaluator evaluator(0);
    group_layers(document, {"warp", "terrace"});
    add_suited_layer(Job(), evaluator, document, "smooth", "terrace");
    add_suited_layer(Job(), evaluator, document, "curve", "plasma");
    EXPECT_THAT(paths_of(document), ElementsAre("plasma", "curve", "group/terrace", "group/smooth",
                                                "group/warp", "group"));
    EXPECT_EQ(ungroup(document, "group"), "warp");
    EXPECT_THAT(paths_of(document), ElementsAre("plasma", "curve", "terrace", "smooth", "warp"));
}

TEST(LayerEdits, StepsLeadThroughAGroupAndBack) {
    Document document = stack_of({"terrace"});
    group_layers(document, {"terrace"});
    const Document first = document;
    int steps = 0;
    for (; const auto slot = next_slot(document, "plasma", true); ++steps)
        move_layers(document, {"plasma"}, *slot);
    EXPECT_EQ(steps, 3);
    while (const auto slot = next_slot(document, "plasma", false))
        move_layers(document, {"plasma"}, *slot);
    EXPECT_TRUE(document == first);
}

TEST(LayerEdits, ACopiedGroupHasItsOwnLayersAndMasksAndTheSameLand) {
    Document document = stack_of({"craters", "warp"});
    assign(document, {"craters.mask=noise", "warp.mask=craters.mask"});
    group_layers(document, {"craters", "warp"});
    const auto once = heights_of(document);
    EXPECT_THAT(duplicate_layers(document, {"group", "warp"}), ElementsAre("group2"));
    EXPECT_EQ(format_value(document.value("warp2.mask")), "craters2.mask");
    EXPECT_THAT(error_of([&] { remove_layers(document, {"craters"}); }),
                testing::HasSubstr("Warp is made from"));
    EXPECT_EQ(remove_layers(document, {"group"}), "plasma");
    EXPECT_THAT(paths_of(document),
                ElementsAre("plasma", "group2/craters2", "group2/warp2", "group2"));
    EXPECT_EQ(heights_of(document), once);
}

TEST(Clipboard, CarriesLayersWithTheirFilesToAnotherProjectAndShape) {
    Document source = stack_of({"sculpt", "terrace", "smooth"});
    assign(source,
           {"sculpt.strokes=[{size = 200, amount = 50, path = [[384, 0]]}]", "terrace.mask=picture",
            "terrace.masks.1.file=" + (source_folder() / "tests/projects/continents.png").string(),
            "smooth.mask=terrace.mask"});
    const std::string copied =
        copy_layers(source, {group_layers(source, {"sculpt", "terrace", "smooth"})});
    Document flat = stack_of({});
    paste_layers(flat, copied, "plasma");
    EXPECT_TRUE(flat == source);

    Document planet = document_of("planet");
    paste_layers(planet, replaced(copied, "\n", "\r\n"), {});
    EXPECT_EQ(format_value(planet.value("sculpt.strokes.1.path")), "[[90, 0]]");
    Document bare = stack_of({});
    EXPECT_EQ(paste_layers(bare, copy_layers(source, {"smooth"}), {}).terms_cut_loose, 1);
    EXPECT_EQ(paste_layers(flat, copy_layers(source, {"smooth"}), {}).terms_cut_loose, 0);
    EXPECT_EQ(format_value(flat.value("smooth2.mask")), "terrace.mask");
    EXPECT_THAT(error_of([&] { paste_layers(flat, "a shopping list", {}); }),
                testing::HasSubstr("no layers"));
    EXPECT_THAT(error_of([&] {
                    paste_layers(flat, copy_layers(document_of("earthlike"), {"tectonics"}), {});
                }),
                testing::HasSubstr("needs a planet"));
}

TEST(LayerEdits, WhatIsPlacedStaysPutOnLeavingAGroupThatHasMoved) {
    for (const char* shape : {"world.shape=flat", "world.shape=planet"}) {
        Document document = stack_of({"sculpt", "import", "terrace"});
        const std::string stroke = "size = 400, level = 1, path = [[-300, 0], [100, 50]]}]";
        assign(document,
               {"sculpt.strokes=[{brush = 'ridge', amount = 90, " + stroke, "terrace.mask=paint",
                "terrace.mask_paint=[{brush = 'flatten', amount = 1, " + stroke,
                "import.file=" + (source_folder() / "tests/projects/hill.png").string(),
                "import.placement=stamp", "import.x=200", shape});
        group_layers(document, {"sculpt", "import", "terrace"});
        assign(document, {"group.x=150", "group.latitude=30", "group.rotation=50",
                          document.world().is_planet() ? "group.scale=1" : "group.scale=0.8"});
        const auto moved = heights_of(document);
        const Disc ring = ring_of(document, "sculpt").value().disc;
        Document pasted = document;
        paste_layers(pasted, copy_layers(document, {"sculpt", "import", "terrace"}), {});
        remove_layers(pasted, {"group"});
        ungroup(document, "group");
        EXPECT_LT(largest_difference(heights_of(document), moved), 0.1) << shape;
        EXPECT_LT(largest_difference(heights_of(pasted), moved), 0.1) << shape;
        EXPECT_LT(ground_distance(document.world().grid(),
                                  ring_of(document, "sculpt").value().disc.centre, ring.centre),
                  ring.radius / 100);
    }
}

TEST(LayerEdits, ARemovedLayersMaskLeavesTheExportTargets) {
    Document document = stack_of({"terrace"});
    keep_target(document.exports,
                {{.outputs = {"/a_{map}.png"}, .maps = {"height", "terrace.mask"}}, "both"});
    keep_target(document.exports, {{.outputs = {"/b.png"}, .maps = {"terrace.mask"}}, "mask"});
    remove_layers(document, {"terrace"});
    ASSERT_EQ(document.exports.size(), 1U);
    EXPECT_THAT(targets_in(document.exports)[0].request.maps, ElementsAre("height"));
}

TEST(StrokeTargets, RidgesAndValleysGoUnderErosionUnlessASculptLayerIsSelected) {
    Document document = stack_of({"erosion", "thermal"});
    EXPECT_EQ(stroke_target(document, BrushKind::ridge, "thermal").layer, "sculpt");
    EXPECT_EQ(stroke_target(document, BrushKind::raise, "plasma").layer, "sculpt2");
    EXPECT_EQ(stroke_target(document, BrushKind::valley, "erosion").layer, "sculpt");
    EXPECT_EQ(stroke_target(document, BrushKind::ridge, "sculpt2").layer, "sculpt2");
    EXPECT_THAT(paths_of(document),
                ElementsAre("plasma", "sculpt", "erosion", "thermal", "sculpt2"));

    Document replaced_land = stack_of({"erosion", "noise"});
    std::ignore = stroke_target(replaced_land, BrushKind::ridge, "plasma");
    EXPECT_EQ(paths_of(replaced_land).back(), "sculpt");
}

TEST(Brushes, TypedValuesHoldExactlyUntilTheirDialIsTurned) {
    const World world = document_of("planet").world();
    BrushSettings brushes;
    brushes.type(BrushDial::strength, BrushKind::ridge, "1234.5", world);
    brushes.type(BrushDial::size, BrushKind::ridge, "123.45 km", world);
    brushes.type(BrushDial::softness, BrushKind::ridge, "35 %", world);
    const Stroke stroke = brushes.stroke(BrushKind::valley, world);
    EXPECT_THAT((std::array{stroke.size, stroke.amount, stroke.softness}),
                ElementsAre(123450, -1234.5, 0.35));
    brushes.set_dial(BrushDial::size, brushes.dial(BrushDial::size, BrushKind::ridge, world));
    EXPECT_EQ(brushes.stroke(BrushKind::ridge, world).size, 123000);
    EXPECT_THAT(error_of([&] { brushes.type(BrushDial::size, BrushKind::raise, "wide", world); }),
                testing::HasSubstr("brush's size"));
}

TEST(TermOffers, HavePlatesOnlyAboveTheirLayer) {
    Document document = document_of("planet", {});
    for (const char* type : {"terrace", "tectonics", "smooth", "curve"})
        document.add_layer(layer_type(type));
    group_layers(document, {"tectonics", "smooth"});
    std::vector<std::string> offered;
    for (const Layer& layer : document.layers) {
        if (std::ranges::count(term_offers(document, layer.id), "plates", &TermOffer::by) > 0)
            offered.push_back(layer.id);
    }
    EXPECT_THAT(offered, ElementsAre("smooth", "curve"));
}

TEST(TermCharts, HandlesStopAtEachOtherAndOpenAtTheEnds) {
    Document document = stack_of({"terrace"});
    document.set("terrace.mask", "height");
    Evaluator evaluator(0);
    const auto drag = [&](TermHandle handle, double place) {
        const TermChart chart =
            measure_term(Job(), evaluator, document, "terrace", 0, document.world().grid());
        place_handle(document, "terrace.masks.1", chart, handle, place);
        document.check();
        return format_value(document.value("terrace.masks.1.from")) + " " +
               format_value(document.value("terrace.masks.1.to"));
    };
    EXPECT_EQ(drag(TermHandle::from, 0.2), "51 auto");
    EXPECT_EQ(drag(TermHandle::to, 0.1), "51 51");
    EXPECT_EQ(drag(TermHandle::to, 0.8), "51 204");
    drag(TermHandle::soft, 0.4);
    EXPECT_EQ(format_value(document.value("terrace.masks.1.soft")), "51");
    EXPECT_EQ(drag(TermHandle::from, -1), "auto 204");
}

TEST(TermCharts, TheSeaDoesNotFlattenTheBarsOfTheLand) {
    Document document = document_of("island", {"world.size=129"});
    document.add_layer(layer_type("terrace"));
    document.set("terrace.mask", "water_distance");
    Evaluator evaluator(0);
    const std::vector<double> shares =
        measure_term(Job(), evaluator, document, "terrace", 0, document.world().grid()).shares;
    EXPECT_EQ(shares.front(), 1);
    EXPECT_EQ(std::ranges::max(std::span(shares).subspan(1)), 0.5);
}

TEST(Sessions, AnEditThatFailsHalfWayLeavesNoTrace) {
    Session session;
    session.edit("Group", [](Document& document) { group_layers(document, {"plasma"}); });
    const Document before = session.document();
    EXPECT_THAT(error_of([&] {
                    session.edit("Move", [](Document& document) {
                        move_layers(document, {"group"}, {"group"});
                    });
                }),
                testing::HasSubstr("inside itself"));
    EXPECT_TRUE(session.document() == before);
    EXPECT_EQ(session.undo_label(), "Group");
}

} // namespace
} // namespace cratona::test
