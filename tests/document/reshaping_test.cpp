// What becomes of strokes and stamps when a world gets its other shape.
#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

std::vector<const Stroke*> strokes_at(const Document& document, std::string_view address) {
    return std::get<Strokes>(document.value(address)).in_order();
}

TEST(Reshaping, AVolcanoStandsOnThePlanetToo) {
    const auto flat = project_of("volcano", {"world.size=129"}).render().heights;
    const auto planet = project_of("volcano", {"world.size=256"}, true).render().heights;
    EXPECT_GT(land_share(planet), 0.03);
    EXPECT_NEAR(std::ranges::max(planet) / std::ranges::max(flat), 1, 0.3);
}

TEST(Reshaping, StrokesSuitTheRadiusThatTheSameCommandSets) {
    const Scratch folder;
    for (const std::string shape : {"--planet", "--set world.shape=planet"}) {
        run_shell(folder.path(),
                  "cratona-cli render volcano -o a.cratona " + shape + " --set world.radius=6e6");
        EXPECT_GT(strokes_at(document_of(folder / "a.cratona"), "sculpt.strokes").at(0)->size, 6e6);
    }
}

TEST(Reshaping, StrokesThatATextEditorLeftBehindAreNamedAndCanBeBroughtAlong) {
    const std::string flat = format_project(document_of("volcano", {"world.size=64"}), "a");
    Document planet =
        parse_project(replaced(flat, "shape = \"flat\"", "shape = 'planet'"), "a", layer_types());
    EXPECT_THAT(surface_of(planet).terrain().notes,
                testing::ElementsAre(testing::HasSubstr("other shape")));
    assign(planet, {"world.shape=flat", "world.shape=planet"});
    EXPECT_GT(land_share(heights_of(planet)), 0.03);
}

TEST(Reshaping, FlatLandIsThePlanetsMapAndTheWayBackGivesTheSamePlaces) {
    Document document = document_of("plasma", {"world.extent=3600"});
    document.add_layer(layer_type("sculpt"));
    document.add_layer(layer_type("import"));
    const std::string stroke = "[{size = 100, amount = 1, path = [[900, -600], [950, -580]]}]";
    assign(document, {"sculpt.strokes=" + stroke, "sculpt.mask_paint=" + stroke,
                      "import.placement=stamp", "import.x=-450", "import.y=900"});
    const Document flat = document;

    document.set("world.shape", "planet");
    for (const char* address : {"sculpt.strokes", "sculpt.mask_paint"}) {
        const Stroke& moved = *strokes_at(document, address).at(0);
        EXPECT_EQ(moved.shape, Shape::planet);
        EXPECT_TRUE(moved.path == (std::vector<PathPoint>{{90, 30}, {95, 29}}));
        // Its disc covers the same share of the world.
        EXPECT_NEAR(moved.size / document.world().radius, 100 * std::sqrt(4 * pi) / 3600, 1e-6);
    }
    EXPECT_EQ(format_value(document.value("import.longitude")), "-45");
    EXPECT_EQ(format_value(document.value("import.latitude")), "-45");

    document.set("world.shape", "flat");
    const Stroke& back = *strokes_at(document, "sculpt.strokes").at(0);
    EXPECT_TRUE(back.path == strokes_at(flat, "sculpt.strokes").at(0)->path);
    EXPECT_NEAR(back.size, 100, 1e-5);
    EXPECT_TRUE(document.value("import.x") == flat.value("import.x"));
}

TEST(Reshaping, AStrokeAcrossTheDateLineDoesNotCrossTheWholeMap) {
    Document document = document_of("planet");
    document.add_layer(layer_type("sculpt"));
    assign(document,
           {"sculpt.strokes=[{size = 1e5, path = [[170, 0], [-170, 10]]}]", "world.shape=flat"});
    const auto strokes = strokes_at(document, "sculpt.strokes");
    ASSERT_EQ(strokes.size(), 2U);
    for (const Stroke* stroke : strokes)
        EXPECT_GT(stroke->path.front().x * stroke->path.back().x, 0);
}

TEST(Reshaping, AStrokeThatDoesNotSayWhatItIsOnIsOnItsDocumentsShape) {
    const std::string strokes = "strokes = [{size = 2e6, amount = 500, path = [[0, 0], [40, 0]]}]";
    const Document typed = parse_project(
        "format = 1\n[[layer]]\ntype = 'sculpt'\n" + strokes + "\n[world]\nshape = 'planet'",
        "a.cratona", layer_types());
    EXPECT_GT(std::ranges::max(heights_of(typed)), 400);

    const Scratch folder;
    run_cli(folder.path(), {"render", "plasma", "--add", "sculpt", "--set", "sculpt." + strokes,
                            "--set", "world.shape=planet", "-o", "a.cratona"});
    EXPECT_TRUE(document_of(folder / "a.cratona").value("sculpt.strokes") ==
                typed.value("sculpt.strokes"));
}

} // namespace
} // namespace cratona::test
