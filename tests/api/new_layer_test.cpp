// What a layer does to the world that it is added to.
#include "api/new_layer.hpp"

#include "api/layer_edits.hpp"
#include "api/presets.hpp"
#include "api/shape_edits.hpp"
#include "api/shapes.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

std::vector<std::string> names_of_presets() {
    std::vector<std::string> names;
    for (const Preset& preset : presets()) names.emplace_back(preset.name);
    return names;
}

class OnEveryPreset : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(NewLayers, OnEveryPreset, testing::ValuesIn(names_of_presets()),
                         [](const testing::TestParamInfo<std::string>& its) { return its.param; });

TEST_P(OnEveryPreset, KeepTheLandAndItsShapeAndItsRelief) {
    const Document preset = document_of(GetParam(), {"world.size=129"});
    Evaluator evaluator(1 << 27);
    const auto rendered = [&](const Document& document) {
        return evaluator.render(Job(), document, document.world().grid()).heights;
    };
    const FieldPtr before = rendered(preset);
    const bool has_a_sea = preset.world().sea_level.has_value();
    for (const LayerType& type : layer_types()) {
        if (!can_add(type, preset) || type.makes_a_world) continue;
        // These are asked for to make an island of the land, or new relief.
        if (type.name == "mountain" || type.name == "coast" ||
            (type.name == "falloff" && (GetParam() == "level" || GetParam() == "fjords")))
            continue;
        SCOPED_TRACE(type.name);
        Document document = preset;
        const std::string id = add_suited_layer(Job(), evaluator, document, type.name);
        if (type.name == "import")
            document.set(id + ".file", (source_folder() / "tests/projects/hill.png").string());
        const FieldPtr after = rendered(document);
        if (has_a_sea) {
            EXPECT_NEAR(land_share(values_of(*after)) / land_share(values_of(*before)), 1, 0.25);
        }
        EXPECT_NEAR(after->range().span() / before->range().span(), 1, 0.55);
        // On flat land with no sea, a falloff is asked for to make an island of it.
        const bool reshapes = type.name == "falloff" && !has_a_sea && !preset.world().is_planet();
        EXPECT_GT(correlation(values_of(*before), values_of(*after)), reshapes ? 0 : 0.75);
    }
}

TEST(NewLayers, CanBeSavedAndOpenedInTheSmallestAndTheLargestWorlds) {
    const auto refusal_of = [](const Document& saved) {
        return error_of(
            [&] { std::ignore = parse_project(format_project(saved, "a"), "a", layer_types()); });
    };
    for (const Document& world :
         {document_of("simplex", {"world.extent=0.001"}),
          document_of("simplex", {"world.extent=1e9"}), document_of("planet", {"world.radius=1"}),
          document_of("planet", {"world.radius=1e9"})}) {
        Evaluator evaluator(1 << 26);
        for (const LayerType& type : layer_types()) {
            if (type.frame != nullptr || !can_add(type, world)) continue;
            SCOPED_TRACE(fmt::format("{} on {} m", type.name, world.world().span()));
            Document added = world;
            add_suited_layer(Job(), evaluator, added, type.name);
            EXPECT_EQ(refusal_of(added), "");
            if (!type.drawn) continue;
            Document drawn = world;
            add_shape(Job(), evaluator, drawn, type, placed_shapes(added).back().points);
            EXPECT_EQ(refusal_of(drawn), "");
        }
    }
}

TEST(NewLayers, ACurveKeepsTheCoastWhateverTheSeed) {
    Project planet = project_of("earthlike", {"world.size=256", "erosion.visible=false"});
    Project curved = project_of("earthlike", {"world.size=256", "erosion.visible=false"});
    curved.add_layer("curve");
    for (const char* seed : {"1", "Gaia"}) {
        for (Project* project : {&planet, &curved}) project->set("world.seed", seed);
        const auto before = planet.render().heights;
        const auto after = curved.render().heights;
        EXPECT_NEAR(land_share(after), land_share(before), 0.003);
        EXPECT_GT(largest_difference(after, before), 100);
    }
}

TEST(NewLayers, ACurveKeepsTheCoastThatTheSameCommandSets) {
    const Scratch folder;
    const auto land_with = [&](const std::string& options) {
        run_shell(folder.path(),
                  "cratona-cli render plasma -o a.tif --set world.sea=true "
                  "--set plasma.low=-100 " +
                      options);
        return land_share(read_raster(folder / "a.tif").values);
    };
    EXPECT_NEAR(land_with("--add curve"), land_with(""), 0.002);
}

TEST(NewLayers, NoiseLiesGentlyOnASurveyUnlessItIsToldToReplaceIt) {
    const Scratch folder;
    write_raster(folder / "dem.tif", hilly_survey(64));
    const auto rendered = [&](const std::string& options) {
        const Outcome outcome =
            run_shell(folder.path(), "cratona-cli render dem.tif -o out.tif " + options);
        EXPECT_EQ(outcome.err, "");
        return read_raster(folder / "out.tif");
    };
    const GeoRaster gentle = rendered("--add noise --set import.fill_voids=true");
    const GeoRaster plain = rendered("--set import.fill_voids=true");
    EXPECT_EQ(gentle.proj, hilly_survey(2).proj);
    EXPECT_THAT(largest_difference(gentle.values, plain.values),
                testing::AllOf(testing::Gt(10), testing::Le(0.075 * 400)));

    Project library = project_of(folder / "dem.tif", {"import.fill_voids=true"});
    library.add_layer("noise");
    EXPECT_TRUE(library.render().heights == gentle.values);
    EXPECT_LT(correlation(rendered("--add noise --set noise.blend=replace").values, plain.values),
              0.5);
}

TEST(NewLayers, PlatesMakeAPlanetWithASeaOfAnyWorld) {
    Project project = project_of("plasma", {"world.size=128"});
    project.add_layer("tectonics");
    EXPECT_EQ(project.get("world.shape"), "planet");
    EXPECT_EQ(project.get("world.sea"), "true");
    EXPECT_NEAR(land_share(project.render().heights), 0.3, 0.12);
}

} // namespace
} // namespace cratona::test
