#include "api/new_layer.hpp"
#include "api/shapes.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "shapes/shape_checks.hpp"
#include "support/files.hpp"

namespace cratona::test {
namespace {

/// The samples of the square that a new freeze has.
std::vector<float> middle_of(const Document& document) {
    const Terrain terrain = terrain_of(document);
    std::vector<float> values;
    for (int y = 45; y <= 83; ++y) {
        for (int x = 45; x <= 83; ++x) values.push_back(terrain.heights->at(0, x, y));
    }
    return values;
}

Document approved() {
    return lowland({"world.size=129", "+mountain", "+erosion"});
}

TEST(Freeze, KeepsItsGroundToTheBitWhateverChangesBelowOrIsDrawnAndErodedAbove) {
    const Document frozen = built(approved(), {"+freeze"});
    EXPECT_LT(largest_difference(heights_of(frozen), heights_of(approved())), 1e-3);
    const auto kept = middle_of(approved());
    for (const Assignments& change : std::vector<Assignments>{
             {"world.seed=other"},
             {"mountain.visible=false", "noise.high=300"},
             {"world.sea=true", "world.sea_level=40"},
             {"+mountain", "mountain2.width=3000", "mountain2.height=900", "+coast", "+road"},
             {"+erosion", "erosion2.strength=0.7", "+thermal"}}) {
        const Document changed = built(frozen, change);
        EXPECT_EQ(middle_of(changed), kept) << change[0];
        EXPECT_NE(heights_of(changed), heights_of(frozen)) << change[0];
    }
}

TEST(Freeze, StaysWhereItIsInAWorldThatGrows) {
    const Document frozen = built(approved(), {"+freeze"});
    const Terrain grown = terrain_of(built(frozen, {"world.extent=8000", "world.size=257"}));
    EXPECT_NEAR(height_at(grown, 250, -125), height_at(terrain_of(frozen), 250, -125), 0.01);
}

TEST(Freeze, TakesTheLandAsItIsNowWhenFrozenAgain) {
    Document document = built(approved(), {"+freeze", "world.seed=other"});
    freeze_again(document, "freeze");
    EXPECT_EQ(middle_of(document), middle_of(built(approved(), {"world.seed=other"})));
}

TEST(Freeze, ManyOfThemHoldNoRecipesOfOneAnother) {
    Document document = approved();
    for (int round = 0; round < 10; ++round)
        document = built(document, {"+freeze", fmt::format("world.seed={}", 100 + round)});
    EXPECT_EQ(document.depth(), 1);
    EXPECT_EQ(middle_of(document), middle_of(approved()));
}

TEST(Freeze, IsSavedWithItsRecipeAlsoWithinAnotherAndUpToALimit) {
    Document document = approved();
    for (int round = 0; round < deepest_recipes; ++round)
        document = built(document, {"+freeze", "+smooth"});
    EXPECT_TRUE(parse_project(format_project(document, "a"), "a", layer_types()) == document);
    EXPECT_THAT(error_of([&] { built(document, {"+freeze"}); }),
                testing::HasSubstr("at most 6 deep"));
}

TEST(Freeze, InAMovedGroupKeepsWhatItShowed) {
    Document document =
        lowland({"world.size=129", "+mountain", "+group", "mountain.group=group", "group.x=200"});
    const auto kept = middle_of(document);
    Evaluator evaluator(0);
    add_suited_layer(Job(), evaluator, document, "freeze", "mountain");
    assign(document, {"freeze.outline=[[-900, -700], [500, -700], [500, 700], [-900, 700]]",
                      "mountain.width=3000"});
    EXPECT_EQ(middle_of(document), kept);
}

TEST(Freeze, OnTheCommandLineKeepsTheLandThatItsCommandMakes) {
    const Scratch folder;
    const Outcome outcome =
        run_shell(folder.path(),
                  "cratona-cli render simplex --set world.extent=4000 --set world.size=129 --add "
                  "mountain --set mountain.height=777 --add freeze -o a.cratona");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const Document document = document_of(folder / "a.cratona", {"mountain.visible=false"});
    EXPECT_EQ(terrain_of(document).heights->range().high, 777);
    EXPECT_EQ(document.layer("mountain").settings.number("width"), 1200);
}

TEST(Freeze, WithoutARecipeSaysSo) {
    Document document = approved();
    document.add_layer(layer_type("freeze"));
    EXPECT_THAT(error_of([&] { terrain_of(document); }), testing::HasSubstr("holds no recipe"));
}

} // namespace
} // namespace cratona::test
