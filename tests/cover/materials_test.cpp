#include "api/clipboard.hpp"
#include "api/sculpting.hpp"
#include "api/viewing.hpp"
#include "tables.hpp"

#include <map>

namespace cratona::test {
namespace {

using testing::HasSubstr;
using Weights = std::map<std::string, Picture>;

Weights weights_of(const Document& document, ExportRequest request = {}) {
    const Scratch folder;
    request.outputs = {folder / (request.tiles ? "{material}-{x}{y}.png" : "{material}.png")};
    request.maps = {"weights"};
    EXPECT_THAT(write_files(document, request), testing::IsEmpty());
    Weights weights;
    for (const std::string& name : folder.names())
        weights[fs::path(name).stem()] = read_png(folder / name);
    return weights;
}

void expect_sums_of_255(const Weights& weights) {
    std::vector<int> sums(weights.begin()->second.samples.size());
    for (const auto& entry : weights) {
        ASSERT_EQ(entry.second.channels, 1);
        ASSERT_EQ(entry.second.depth, 8);
        std::ranges::transform(sums, entry.second.samples, sums.begin(), std::plus());
    }
    EXPECT_EQ(std::ranges::count(sums, 255), std::ssize(sums));
}

/// The mean share of a material where `holds(index)` does.
double share_where(const Picture& weight, const std::function<bool(std::size_t)>& holds) {
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < weight.samples.size(); ++i) {
        if (!holds(i)) continue;
        sum += weight.samples[i];
        ++count;
    }
    EXPECT_GT(count, 5);
    return sum / 255 / count;
}

Document mossy_island() {
    Document document = document_of("island", {"world.size=131"});
    add_cover(document, "material",
              {"name=Moss", "color=#ff0000", "masks=[{by='noise', size=500}]"});
    add_cover(document, "material", {"name=clay", "masks=[{by='slope', from=12, soft=8}]"});
    return document;
}

TEST(Materials, SumTo255InEverySampleOfLandTilesAndPlanets) {
    const Weights whole = weights_of(mossy_island());
    EXPECT_EQ(whole.size(), look_count + 2);
    expect_sums_of_255(whole);
    const Weights tiles = weights_of(mossy_island(), {.tiles = {{2, 2}}});
    for (const auto& [name, weight] : whole) {
        for (int at = 0; at < 66 * 66; ++at) {
            ASSERT_EQ(tiles.at(name + "-00").samples[at], weight.at(at % 66, at / 66));
            ASSERT_EQ(tiles.at(name + "-11").samples[at], weight.at(65 + at % 66, 65 + at / 66));
        }
    }
    Document planet = document_of("planet", {"world.size=128"});
    add_cover(planet, "material", {"masks=[{by='noise'}]"});
    expect_sums_of_255(weights_of(planet));
    Document many = document_of("plasma", {"world.size=33", "world.invert=true"});
    for (int count = 0; count < 40; ++count)
        add_cover(many, "material", {"masks=[{by='noise', cover=0.2, softness=1}]"});
    expect_sums_of_255(weights_of(many));
}

TEST(Materials, AreEachPaintedOverThoseBefore) {
    const Document document = mossy_island();
    const Weights weights = weights_of(document);
    const Weights standard = weights_of(document_of("island", {"world.size=131"}));
    const std::vector<float> moss = map_values(document, "material.mask");
    const std::vector<float> clay = map_values(document, "material2.mask");
    for (std::size_t i = 0; i < moss.size(); ++i) {
        ASSERT_NEAR(weights.at("clay").samples[i], 255 * clay[i], 1);
        ASSERT_NEAR(weights.at("moss").samples[i], 255 * moss[i] * (1 - clay[i]), 1);
        ASSERT_NEAR(weights.at("sand").samples[i],
                    standard.at("sand").samples[i] * (1 - moss[i]) * (1 - clay[i]), 2);
    }
}

TEST(Materials, TheStandardSetHasSandOnShoresGravelInRiversAndMudUnderLakes) {
    const Document level = document_of("level", {"world.size=513"});
    const Surface surface = surface_of(level);
    const Weights weights = weights_of(level);
    const std::vector<float> heights = map_values(surface, "height");
    const std::vector<float> slopes = map_values(surface, "slope");
    const auto along = [&](FeatureKind kind) {
        std::vector<bool> is_on(heights.size());
        for (const auto& feature : surface.features()) {
            for (const Direction& place :
                 feature->kind == kind ? feature->line : std::vector<Direction>())
                is_on[std::lround(place[1] / 4000 * 512 + 256) * 513 +
                      std::lround(place[0] / 4000 * 512 + 256)] = true;
        }
        return [is_on](std::size_t i) { return is_on[i]; };
    };
    EXPECT_GT(share_where(weights.at("sand"),
                          [&](auto i) { return std::abs(heights[i]) < 1 && slopes[i] < 5; }),
              0.85);
    EXPECT_GT(share_where(weights.at("gravel"), along(FeatureKind::river)), 0.6);
    EXPECT_GT(share_where(weights.at("road"), along(FeatureKind::road)), 0.6);
    EXPECT_GT(share_where(weights.at("rock"), [&](auto i) { return slopes[i] > 58; }), 0.9);
    EXPECT_EQ(weights.at("mud").at(256 + 125, 256 - 40), 255);
    for (const char* name : {"grass", "forest_floor"})
        EXPECT_EQ(share_where(weights.at(name), [&](auto i) { return heights[i] < 0; }), 0) << name;
}

TEST(Materials, TheStandardSetFollowsTheClimate) {
    const auto share = [](const Assignments& climate, const char* name) {
        Document document = document_of("simplex", {"world.size=65"});
        assign(document, climate);
        return share_where(weights_of(document).at(name), [](auto) { return true; });
    };
    const Assignments desert{"world.latitude=22", "world.wetness=0.03"};
    EXPECT_GT(share({}, "grass") + share({}, "forest_floor"), 0.6);
    EXPECT_LT(share(desert, "grass") + share(desert, "forest_floor"), 0.05);
    EXPECT_GT(share({"world.latitude=85", "world.warmth=-10"}, "snow"), 0.8);
}

TEST(Materials, MadeEditableGiveTheSameFilesAndObjects) {
    const Scratch folder;
    Document document = document_of("level", {"world.size=129"});
    const Weights before = weights_of(document);
    write_files(document, {.outputs = {folder / "before.png"}});
    make_standard_set_editable(document, LayerKind::material);
    EXPECT_FALSE(has_standard_set(document, LayerKind::material));
    EXPECT_TRUE(weights_of(document) == before);
    write_files(document, {.outputs = {folder / "after.png"}});
    EXPECT_TRUE(read_png(folder / "after.png") == read_png(folder / "before.png"));

    remove_layers(document, {"material3"});
    const Weights without_rock = weights_of(document);
    EXPECT_FALSE(without_rock.contains("rock"));
    expect_sums_of_255(without_rock);

    const std::vector<ObjectKind> standard = object_kinds_of(document);
    make_standard_set_editable(document, LayerKind::scatter);
    for (std::size_t index = 0; index < standard.size(); ++index) {
        const ObjectKind own = object_kinds_of(document).at(index);
        EXPECT_EQ(std::tie(own.name, own.seed, own.spacing, own.shape, own.scales),
                  std::tie(standard[index].name, standard[index].seed, standard[index].spacing,
                           standard[index].shape, standard[index].scales));
    }
}

TEST(Materials, OneWithAStandardNameExtendsAndRecoloursThatOne) {
    const Scratch folder;
    Document document = document_of("alpine", {"world.size=65"});
    const Weights before = weights_of(document);
    add_cover(document, "material",
              {"name=Rock", "color=#ff00ff", "masks=[{by='noise', cover=0.2}]"});
    const Weights after = weights_of(document);
    ASSERT_EQ(after.size(), look_count);
    write_files(document,
                {.outputs = {folder / "{map}.png"}, .maps = {"albedo", "splat", "roughness"}});
    const Picture albedo = read_png(folder / "albedo.png");
    const Picture splat = read_png(folder / "splat.png");
    int whole = 0;
    for (int i = 0; i < 65 * 65; ++i) {
        const int rock = after.at("rock").samples[i];
        ASSERT_GE(rock, before.at("rock").samples[i] - 1);
        ASSERT_NEAR(splat.samples[4 * i + 1], rock + after.at("scree").samples[i], 1);
        if (rock < 255) continue;
        ++whole;
        ASSERT_LE(albedo.samples[3 * i + 1], 1);
        ASSERT_GE(albedo.samples[3 * i + 2], 254);
    }
    EXPECT_GT(whole, 100);
}

TEST(Materials, AlbedoHasNoLightInIt) {
    const Scratch folder;
    Document document = document_of("alpine", {"world.size=65"});
    add_cover(document, "material", {"color=#336699", "roughness=0.2"});
    write_files(document,
                {.outputs = {folder / "{map}.png"}, .maps = {"albedo", "roughness", "weights"}});
    EXPECT_THAT(folder.names(),
                testing::ElementsAre("albedo.png", "roughness.png", "weights_material.png"));
    EXPECT_THAT(read_png(folder / "albedo.png").samples,
                testing::Each(testing::AnyOf(0x33, 0x66, 0x99)));
    EXPECT_THAT(read_png(folder / "roughness.png").samples, testing::Each(51));
}

TEST(Materials, ReadTheFinalLandAsItIsShown) {
    Document document = document_of("simplex", {"world.size=65", "world.invert=true"});
    add_cover(document, "material", {"masks=[{by='height', from=150, soft=0.01}]"});
    document.add_layer(layer_type("terrace"));
    const std::vector<float> heights = project_of("simplex", {"world.size=65"}).render().heights;
    const std::vector<float> shown = values_of(*surface_of(document).heights(Job()));
    const std::vector<float> mask = map_values(document, "material.mask");
    ASSERT_NE(shown, heights);
    for (std::size_t i = 0; i < mask.size(); ++i) {
        if (std::abs(shown[i] - 150) < 0.02) continue;
        ASSERT_EQ(mask[i], shown[i] > 150 ? 1 : 0);
    }
}

TEST(Materials, AndScattersRecomputeNoLand) {
    Document document = mossy_island();
    Evaluator evaluator(1 << 26);
    const Grid grid = document.world().grid();
    const FieldPtr before =
        evaluator.render(Job(), document_of("island", {"world.size=131"}), grid).heights;
    add_cover(document, "scatter", {"spacing=40"});
    assign(document, {"material2.masks.1.from=20", "material.visible=false"});
    EXPECT_EQ(evaluator.render(Job(), document, grid).heights, before);
}

TEST(Materials, StayAmongThemselvesWhenMovedCopiedAndPasted) {
    Document document = mossy_island();
    const auto names = [&] {
        std::vector<std::string> all;
        for (const Layer* layer : document.members_of({}, LayerKind::material))
            all.push_back(layer->given_name());
        return all;
    };
    EXPECT_FALSE(next_slot(document, "material", false));
    move_layers(document, {"material"}, next_slot(document, "material", true).value());
    duplicate_layers(document, {"material2"});
    paste_layers(document, copy_layers(document, {"material"}), document.layers.front().id);
    EXPECT_THAT(names(), testing::ElementsAre("clay", "clay 2", "Moss", "Moss 2"));
    EXPECT_THAT(error_of([&] { group_layers(document, {"material"}); }),
                HasSubstr("Only layers of land"));
    EXPECT_TRUE(parse_project(format_project(document, "a"), "a", layer_types()) == document);
}

TEST(Materials, TheBrushAddsAndErasesOverAnyRuleAndShowsWhatIsKept) {
    Document document = mossy_island();
    const std::vector<float> ruled = map_values(document, "material2.mask");
    Evaluator evaluator(1 << 26);
    const Grid grid = document.world().grid();
    for (const auto& [kind, east] :
         {std::pair{BrushKind::paint, -600.0}, {BrushKind::erase, 600.0}}) {
        const StrokeTarget target = stroke_target(document, kind, "material2");
        LiveTerrain live(Job(), evaluator, document, target, grid);
        const Stroke stroke = stroke_for(live, target, kind,
                                         {.brush = Brush::flatten,
                                          .size = 600,
                                          .amount = 1,
                                          .softness = 0.2,
                                          .path = {{east, -300}, {east, 300}}});
        live.begin(stroke);
        for (const PathPoint& point : stroke.path) live.move_to(point);
        add_stroke(document, target, stroke);
        const FieldPtr mask = evaluator.mask(Job(), document, "material2", grid);
        EXPECT_EQ(values_of(*live.cover()), values_of(*mask));
        EXPECT_NEAR(value_at(*mask, {east, 0, 0}), kind == BrushKind::paint ? 1 : 0, 0.05);
    }
    const std::vector<float> touched = map_values(document, "material2.mask");
    EXPECT_TRUE(std::equal(ruled.begin(), ruled.begin() + 40 * 131, touched.begin()));
}

TEST(Materials, DetailsTileAndKeepTheMaterialsColour) {
    for (std::size_t look = 0; look < look_count; ++look) {
        const std::vector<Rgba>& texels = detail_of(static_cast<Look>(look), "")->texels;
        const auto step = [&](int from, int to, int stride, int across) {
            double sum = 0;
            for (int i = 0; i < detail_side; ++i)
                sum += std::abs(texels[from * stride + i * across].green -
                                texels[to * stride + i * across].green);
            return sum / detail_side;
        };
        EXPECT_LT(step(511, 0, 1, 512), 1.5 * step(255, 256, 1, 512) + 0.5) << looks.at(look).name;
        EXPECT_LT(step(511, 0, 512, 1), 1.5 * step(255, 256, 512, 1) + 0.5) << looks.at(look).name;
        double mean = 0;
        for (const Rgba& texel : texels) mean += texel.red / static_cast<double>(texels.size());
        EXPECT_NEAR(mean, detail_mean, 1);
    }
}

TEST(Materials, ATextureGivesItsColourAndIsDelivered) {
    const Scratch folder;
    Document document = document_of("plasma", {"world.size=33"});
    add_cover(document, "material", {"color=#c06020"});
    write_files(document, {.outputs = {folder / "orange.png"}, .maps = {"albedo"}});
    assign(document,
           {"material.color=auto", "material.texture=" + (folder / "orange.png").string()});
    write_files(document, {.outputs = {folder / "game/"}, .engine = "unity"});
    for (const char* name : {"albedo.png", "texture_material.png"})
        EXPECT_THAT(read_png(folder / "game" / name).samples,
                    testing::Each(testing::AnyOf(0xc0, 0x60, 0x20)));
}

TEST(Materials, BadInputGetsAMessageBeforeAnyWork) {
    const Scratch folder;
    write_file(folder / "text.png", "no picture");
    const auto refusal = [&](const std::string& arguments) {
        // This land would not fit into memory, so only a check before it can give these messages.
        const Outcome outcome =
            run_shell(folder.path(), "cratona-cli render level --size 32769 " + arguments);
        EXPECT_NE(outcome.status, 0);
        EXPECT_THAT(folder.names(), testing::ElementsAre("text.png"));
        return outcome.err;
    };
    const std::string to_godot = " --for godot -o a/b/";
    EXPECT_THAT(
        refusal("--add material --add material --set 'material.name=a b' --set material2.name=A_B" +
                to_godot),
        HasSubstr("one name"));
    EXPECT_THAT(refusal("--add material --set material.texture=gone.png" + to_godot),
                HasSubstr("gone.png\" is missing"));
    EXPECT_THAT(refusal("--add material --set material.texture=text.png" + to_godot),
                HasSubstr("Cannot read"));
    EXPECT_THAT(refusal("--add material --set material.color=red" + to_godot),
                HasSubstr("#a0c070"));
    EXPECT_THAT(refusal("--add scatter --set scatter.spacing=0.05" + to_godot),
                HasSubstr("Widen the spacing"));
    EXPECT_THAT(refusal("$(yes -- '--add material' | head -33)" + to_godot),
                HasSubstr("at most 32 materials"));
    EXPECT_THAT(refusal("--map weights -o w.png"), HasSubstr("{material}"));
    EXPECT_THAT(refusal("--map weights -o '{material}.jpg'"), HasSubstr("sum to 255"));
    EXPECT_THAT(refusal("-o a/"), HasSubstr("--for ENGINE"));
}

} // namespace
} // namespace cratona::test
