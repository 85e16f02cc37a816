#include "api/documents.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "layers/mask/term_values.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>

namespace cratona::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Terraces on an island, whose mask is looked at.
class Masking : public testing::Test {
protected:
    Masking() { document.add_layer(layer_type("terrace")); }

    std::vector<float> mask_of(const std::string& terms) {
        document.set("terrace.masks", "[" + terms + "]");
        return map_values(document, "terrace.mask");
    }

    [[nodiscard]] std::vector<float> below(const std::string& map) const {
        return map_values(island, map);
    }

    static std::string refusal_of(const std::string& layers) {
        return error_of([&] {
            std::ignore = parse_project("format = 2\n" + layers, "a.cratona", layer_types());
        });
    }

    const Document island = document_of("island", {"world.size=97"});
    Document document = island;
    Scratch folder;
};

TEST_F(Masking, ATermIsAHalfAtItsBoundsAndFadesOverSoftInTheUnitOfAnyMap) {
    for (const MapType& map : scalar_maps()) {
        if (map.kind == MapKind::classes || map.kind == MapKind::bearing || map.name == "clouds")
            continue;
        const auto values = below(std::string(map.name));
        const auto [low, high] = std::ranges::minmax(values);
        if (low == high) continue; // The island has no sand, for one.
        const double from = lerp(low, high, 0.2F);
        const double to = lerp(low, high, 0.7F);
        const double soft = (high - low) / 10;
        const auto weights = mask_of(
            fmt::format("{{by = '{}', from = {}, to = {}, soft = {}}}", map.name, from, to, soft));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double value = values[i];
            ASSERT_NEAR(weights[i],
                        smoothstep(from - soft, from + soft, value) *
                            smoothstep(to + soft, to - soft, value),
                        2e-3)
                << map.name;
        }
    }
}

TEST_F(Masking, WithOnlyAnUpperBoundATermTakesAllBelowIt) {
    for (const char* map : {"height", "slope"}) {
        const auto values = below(map);
        const auto weights = mask_of(fmt::format("{{by = '{}', to = 20.5, soft = 0}}", map));
        for (std::size_t i = 0; i < values.size(); ++i)
            ASSERT_EQ(weights[i], values[i] < 20.5 ? 1 : 0) << map;
    }
}

TEST_F(Masking, BearingsWrapAndClassesAreWhole) {
    const auto bearings = below("aspect");
    const auto north = mask_of("{by = 'aspect', from = 315, to = 45, soft = 0}");
    EXPECT_EQ(north, mask_of("{by = 'aspect', from = -45, to = 45, soft = 0}"));
    const auto basins = below("basin");
    const auto second = mask_of("{by = 'basin', from = 2}");
    for (std::size_t i = 0; i < north.size(); ++i) {
        if (std::abs(std::remainder(bearings[i] - 45, 90)) < 0.01) continue;
        ASSERT_EQ(north[i], bearings[i] > 315 || (bearings[i] >= 0 && bearings[i] < 45) ? 1 : 0);
        ASSERT_EQ(second[i], basins[i] == 2 ? 1 : 0);
    }
}

TEST_F(Masking, ABlurredTermCoversTheSameGroundAtEverySize) {
    for (const char* term : {"{by = 'flow', from = 3e4, blur = 20}",
                             "{by = 'slope', from = 25, blur = 20}", "{by = 'curvature'}"}) {
        std::vector<double> covers;
        for (const char* size : {"193", "769"}) {
            document.set("world.size", size);
            const auto weights = mask_of(term);
            covers.push_back(std::reduce(weights.begin(), weights.end(), 0.0) /
                             std::ssize(weights));
        }
        EXPECT_NEAR(covers[1] / covers[0], 1, 0.2) << term;
    }
}

TEST_F(Masking, APictureInAShrunkenGroupIsNotRepeated) {
    write_raster(folder / "white.png", {2, 2, {255, 255, 255, 255}}, "Byte");
    document.add_layer(layer_type("group"));
    assign(document, {"terrace.group=group", "group.scale=0.5"});
    const auto weights =
        mask_of("{by = 'picture', file = '" + (folder / "white.png").string() + "'}");
    EXPECT_NEAR(std::reduce(weights.begin(), weights.end(), 0.0) / std::ssize(weights), 0.25, 0.01);
}

TEST_F(Masking, TermsJoinInOrderAndStayBetweenZeroAndOne) {
    const std::string first = "{by = 'height', from = 50, soft = 80}";
    const auto a = mask_of(first);
    const auto b = mask_of("{by = 'slope', from = 20, soft = 20}");
    for (const auto& [join, expected] : std::map<std::string, float (*)(float, float)>{
             {"multiply", [](float x, float y) { return x * y; }},
             {"add", [](float x, float y) { return std::min(1.0F, x + y); }},
             {"subtract", [](float x, float y) { return std::max(0.0F, x - y); }},
             {"min", [](float x, float y) { return std::min(x, y); }},
             {"max", [](float x, float y) { return std::max(x, y); }}}) {
        const auto joined = mask_of(
            fmt::format("{}, {{by = 'slope', from = 20, soft = 20, join = '{}'}}", first, join));
        for (std::size_t i = 0; i < a.size(); ++i)
            ASSERT_EQ(joined[i], expected(a[i], b[i])) << join;
    }
    EXPECT_EQ(mask_of(first + ", {by = 'noise', enabled = false}"), a);
    EXPECT_EQ(mask_of("{by = 'noise', join = 'subtract'}"),
              mask_of("{by = 'noise', invert = true}"));
    EXPECT_LT(correlation(mask_of("{by = 'noise', enabled = false}, {by = 'noise'}"),
                          mask_of("{by = 'noise'}")),
              0.5);
}

TEST_F(Masking, AnExportedMaskComesBackAsAPicture) {
    const std::string terms = "{by = 'slope', from = 20, soft = 15}";
    const auto weights = mask_of(terms);
    write_project(document, folder / "a.cratona");
    for (const std::string name : {"a.png", "a.tif", "a.exr"}) {
        ASSERT_EQ(
            run_cli(folder.path(), {"render", "a.cratona", "--map", "Terrace.MASK", "-o", name})
                .err,
            "");
        EXPECT_LT(
            largest_difference(
                mask_of("{by = 'picture', file = '" + (folder / name).string() + "'}"), weights),
            0.51 / 255)
            << name;
    }
    EXPECT_EQ(read_raster(folder / "a.tif").values, weights);

    // An id is text, also in a file's name.
    write_file(folder / "odd.cratona",
               "format = 2\n[[layer]]\ntype = 'plasma'\nid = '/a b'\nmask = 'noise'");
    run_shell(folder.path(),
              "cratona-cli render odd.cratona --map '/a b.mask' -o '{map}.png' -o odd.cratona "
              "--target t && rm _a* && cratona-cli export odd.cratona");
    EXPECT_TRUE(fs::exists(folder / "_a b.mask.png"));

    // The picture is a source like any other.
    EXPECT_THAT(format_project(document, folder / "b.cratona"), HasSubstr(R"(file = "a.exr")"));
    write_project(document, folder / "b.cratona");
    EXPECT_THAT(run_cli(folder.path(), {"render", "b.cratona", "-o", "a.exr"}).err,
                HasSubstr("comes from"));
    fs::remove(folder / "a.exr");
    EXPECT_EQ(document.layer("terrace").missing_file().value().param, "masks.1.file");
}

TEST_F(Masking, ATermByAnotherMaskIsThatMaskOnItsOwnLand) {
    const auto weights = mask_of("{by = 'slope', from = 20}, {by = 'noise'}");
    document.add_layer(layer_type("warp"));
    document.add_layer(layer_type("smooth"));
    for (const char* visible : {"true", "false"}) {
        assign(document,
               {"smooth.masks=[{by = 'terrace.mask'}]", std::string("terrace.visible=") + visible});
        EXPECT_EQ(map_values(document, "smooth.mask"), weights);
        Evaluator cached(1 << 24);
        EXPECT_EQ(values_of(*cached.render(Job(), document, document.world().grid()).heights),
                  heights_of(document));
    }
}

TEST_F(Masking, NoCachedMaskGoesStaleWhateverChangesInTheWorld) {
    for (const char* shape : {"world.shape=flat", "world.shape=planet"}) {
        for (const MapType& map : scalar_maps()) {
            if (map.applies != nullptr) continue;
            Document changing = document_of("island", {"world.size=33", shape});
            changing.set(changing.add_layer(layer_type("terrace")).address("mask"), map.name);
            Evaluator cached(1 << 26);
            const bool is_costly =
                changing.world().is_planet() && map.name != "flow" && map.name != "rain";
            for (const char* change :
                 {"world.seed=1", "world.wetness=0.3", "world.rivers=1", "world.water=true",
                  "world.shading_strength=4", "world.latitude=-20", "world.wind=90",
                  "world.warmth=9", "world.invert=true", "world.sea_level=30"}) {
                assign(changing, {change});
                ASSERT_EQ(
                    values_of(*cached.render(Job(), changing, changing.world().grid()).heights),
                    heights_of(changing))
                    << map.name << " " << change;
                if (is_costly || (changing.world().is_planet() && changing.world().rivers == 1))
                    break;
            }
        }
    }
}

TEST_F(Masking, TenTermsOnOneMapShareIt) {
    Evaluator evaluator(0);
    document.set("terrace.masks", "[{by = 'flow', from = 100}, {by = 'flow', to = 1e4}]");
    evaluator.inspect(
        Job(), document, "terrace", document.world().grid(), [](const LayerContext& context) {
            TermValues values(context);
            const std::weak_ptr<const SampledMap> first =
                values.of(context.settings.records("masks")[0], context.grid);
            for (int term = 1; term < 10; ++term)
                EXPECT_EQ(values.of(context.settings.records("masks")[1], context.grid),
                          first.lock());
        });
}

TEST_F(Masking, ShorthandsAddressTheFirstTermInAnyOrder) {
    const auto steep = mask_of("{by = 'slope', from = 20, softness = 0.1, invert = true}");
    Assignments shorthands{"terrace.mask=slope", "terrace.mask_invert=true", "terrace.mask_low=77",
                           "terrace.mask_slope_low=20", "terrace.mask_softness=0.1"};
    for (std::size_t turn = 0; turn < shorthands.size(); ++turn) {
        std::rotate(shorthands.begin(), shorthands.begin() + 1, shorthands.end());
        assign(document, {"terrace.masks=[]", "terrace.mask=height"});
        assign(document, shorthands);
        EXPECT_EQ(map_values(document, "terrace.mask"), steep) << turn;
        EXPECT_FALSE(document.applies("terrace.mask_low"));
        assign(document, {"terrace.mask=none", "terrace.mask=height"});
        EXPECT_EQ(format_value(document.value("terrace.masks.1.from")), "77");
    }
    document.set("terrace.masks.2.by", "noise");
    EXPECT_TRUE(std::get<bool>(document.value("terrace.masks.2.enabled")));
}

TEST_F(Masking, TheCommandLineSetsAnyTermInAnyOrderAndInKilometres) {
    const Outcome outcome =
        run_shell(folder.path(),
                  "cratona-cli render island --add terrace -o a.cratona --set "
                  "terrace.masks.2.to=1.001km --set terrace.masks.2.from=20m "
                  "--set terrace.mask=slope --set terrace.masks.2.by=water-distance --set "
                  "'world.extent=2.5 KM'");
    EXPECT_EQ(outcome.err, "");
    const Document read = document_of(folder / "a.cratona");
    EXPECT_EQ(format_value(read.value("terrace.masks.2.to")), "1001");
    EXPECT_EQ(format_value(read.value("terrace.masks.2.from")), "20");
    EXPECT_EQ(read.world().extent, 2500);
    EXPECT_THAT(
        run_cli(folder.path(), {"info", "a.cratona", "--set", "terrace.masks.1.from=3km"}).err,
        HasSubstr("from 0 to 90"));
    EXPECT_THAT(
        run_cli(folder.path(), {"info", "a.cratona", "--set", "terrace.masks.4.by=rain"}).err,
        HasSubstr("next is number 3"));
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.cratona", "--set", "terrace.mask_slope_low=50",
                                        "--set", "terrace.mask_slope_high=9"})
                    .err,
                HasSubstr("reversed"));
}

TEST_F(Masking, BadMasksAreRefusedWithTheirLines) {
    const std::string layer = "[[layer]]\ntype = 'terrace'\nmasks = [\n{by = 'noise'},\n";
    const auto says = [](const char* cause) {
        return AllOf(HasSubstr("line 6"), HasSubstr(cause));
    };
    EXPECT_THAT(refusal_of(layer + "{by = 'steepness'}]"), says("slope"));
    EXPECT_THAT(refusal_of(layer + "{by = 'color'}]"), says("color"));
    EXPECT_THAT(refusal_of(layer + "{from = 3}]"), says("needs \"by\""));
    EXPECT_THAT(refusal_of(layer + "{by = 'rain', from = 9, to = 1}]"), says("reversed"));
    EXPECT_THAT(refusal_of(layer + "{by = 'other.mask'}]"), says("no layer \"other\""));
    EXPECT_THAT(refusal_of(layer + "{by = 'terrace.mask'}]"), says("depend on itself"));
    EXPECT_THAT(refusal_of(layer + "{by = 'warp.mask'}]\n[[layer]]\ntype = 'warp'\nmask = 'slope'"),
                says("depend on itself"));
    EXPECT_EQ(refusal_of(layer + "{by = 'warp.mask'}]\n[[layer]]\ntype = 'warp'\nmask = 'noise'"),
              "");

    std::string many = layer;
    for (std::size_t term = 0; term < most_terms; ++term) many += "{by = 'flow'},";
    EXPECT_THAT(refusal_of(many + "]"), HasSubstr("at most 32 terms"));
    std::string chain = "[[layer]]\ntype = 'warp'\nid = '0'\n";
    for (int link = 1; link <= deepest_nesting + 1; ++link)
        chain +=
            fmt::format("[[layer]]\ntype = 'warp'\nid = '{}'\nmask = '{}.mask'\n", link, link - 1);
    EXPECT_THAT(refusal_of(chain), HasSubstr("at most 8 deep"));
}

TEST_F(Masking, ARefusedValueLeavesTheDocumentUntouched) {
    document.set("terrace.masks", "[{by = 'height', from = 10, to = 20}]");
    const Document before = document;
    for (const char* bad : {"terrace.masks.1.from=30", "terrace.masks.2.by=terrace.mask",
                            "terrace.masks.1.by=nothing", "terrace.masks.0.to=1",
                            "terrace.steps.1.to=1", "terrace.masks.1=3"}) {
        EXPECT_NE(error_of([&] { assign(document, {bad}); }), "") << bad;
        EXPECT_TRUE(document == before) << bad;
    }
}

TEST_F(Masking, AProjectOfFormatOneOpensWholeEvenWithItsRangeReversed) {
    const std::string text = R"(format = 1
[[layer]]
type = "plasma"
[[layer]]
type = "terrace"
mask = "height" # high ground
mask_low = 140
mask_high = 120
mask_slope_low = 25
mask_cover = 0.2
mask_paint = [
  { brush = "flatten", size = 90, amount = 1, level = 1, path = [[0, 0]] }, # a dab
])";
    const Document read = parse_project(text, "a", layer_types());
    const std::string saved = format_project(read, "a");
    EXPECT_THAT(saved, AllOf(HasSubstr("# high ground"), HasSubstr("[[0, 0]] }, # a dab")));
    Document again = parse_project(saved, "a", layer_types());
    EXPECT_THAT(std::ranges::max(map_values(again, "terrace.mask")),
                AllOf(testing::Gt(0.01), testing::Lt(0.25)));
    EXPECT_EQ(heights_of(again), heights_of(read));
    again.set("terrace.mask", "slope");
    EXPECT_EQ(format_value(again.value("terrace.masks.1.from")), "25");
    EXPECT_EQ(format_value(again.value("terrace.mask_cover")), "0.2");
    EXPECT_EQ(count_of(again.value("terrace.mask_paint")), 1U);
}

TEST(Records, StrokesAndPlateEditsAreSetByTheirNumbers) {
    Document document = document_of("earthlike");
    document.add_layer(layer_type("sculpt"));
    assign(document,
           {"sculpt.strokes=[{size = '2 km', path = [[1, 2]]}, {size = 5, path = [[3, 4]]}]",
            "sculpt.strokes.2.brush=ridge", "sculpt.strokes.2.amount=0.2km",
            "tectonics.edits.1.at=[80, 20]", "tectonics.edits.1.crust=land"});
    const auto strokes = std::get<Strokes>(document.value("sculpt.strokes"));
    EXPECT_EQ(strokes.without_last().last().size, 2000);
    EXPECT_EQ(strokes.last().brush, Brush::ridge);
    EXPECT_EQ(strokes.last().amount, 200);
    EXPECT_EQ(strokes.last().shape, Shape::planet);
    EXPECT_TRUE(document.value("tectonics.edits") ==
                Value(PlateEdits{{80, 20, std::nullopt, CrustChange::to_land}}));
    EXPECT_THAT(error_of([&] { document.set("sculpt.strokes.1.path", "[[0, 95]]"); }),
                HasSubstr("latitude"));
    EXPECT_THAT(error_of([&] { document.set("tectonics.edits.1.speed", "5"); }),
                HasSubstr("go together"));
}

} // namespace
} // namespace cratona::test
