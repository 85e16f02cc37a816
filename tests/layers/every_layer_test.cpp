// What every layer in the list must do, on both grids.
#include "api/shapes.hpp"
#include "base/simd.hpp"
#include "document/evaluator.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "layers/region_document.hpp"
#include "support/drawn_map.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <thread>

namespace cratona::test {
namespace {

using Case = std::tuple<std::size_t, bool>;

class EveryLayer : public testing::TestWithParam<Case> {
protected:
    EveryLayer() {
        const LayerType& type = layer_types()[std::get<0>(GetParam())];
        if (type.frame != nullptr) {
            document = cut_region(document_of("planet"), {10, 10, 2000});
            assign(document, {"world.size=97x70", "region.planet_size=256"});
            return;
        }
        if (type.is_group) document.add_layer(layer_type("terrace"));
        document.add_layer(type);
        if (type.drawn) prepare_for_shape(document, layer().id);
        if (type.name == "freeze") document.set("noise.seed", "since it was frozen");
        if (type.is_group) document.set("terrace.group", "group");
        if (layer().type->name == "import") {
            project_of("planet", {"world.size=128"}).write({.outputs = {folder / "map.tif"}});
            document.set("import.file", (folder / "map.tif").string());
        }
        if (type.name == "sketch") {
            write_drawn_map(folder / "map.ppm", 160, 100, false);
            document.set("sketch.file", (folder / "map.ppm").string());
        }
        if (type.name == "weather") document.set("weather.wetness", "0.3");
        if (type.name == "curve") document.set("curve.points", "[[0, 0], [0.5, 0.3], [1, 1]]");
        if (type.name == "sculpt") document.set("sculpt.strokes", strokes_of_every_brush());
    }

    static bool in_parent() { return std::get<1>(GetParam()); }
    [[nodiscard]] const Layer& layer() const { return document.layers.back(); }

    /// They cross a cube's edge and a corner, and the edge of flat land.
    static std::string strokes_of_every_brush() {
        const std::string_view where =
            in_parent() ? "size = 4e6, path = [[10, 20], [45, 35], [80, -10]]"
                        : "size = 300, path = [[-300, -100], [200, 100], [800, 0]]";
        std::string strokes;
        for (const char* brush :
             {"'raise', amount = 90", "'ridge', amount = 60", "'roughen', amount = 20",
              "'smooth', amount = 0.5", "'flatten', amount = 0.5, level = 50"})
            strokes += fmt::format("{{brush = {}, {}}},", brush, where);
        return "[" + strokes + "]";
    }

    Scratch folder;
    Document document = in_parent() ? document_of("planet", {"world.size=200"})
                                    : document_of("simplex", {"world.size=97x70"});
};

std::vector<Case> every_case() {
    std::vector<Case> cases;
    for (std::size_t index = 0; index < layer_types().size(); ++index) {
        for (const Shape shape : {Shape::flat, Shape::planet}) {
            if (layer_types()[index].shapes_land() &&
                layer_types()[index].only_on.value_or(shape) == shape)
                cases.emplace_back(index, shape == Shape::planet);
        }
    }
    return cases;
}

INSTANTIATE_TEST_SUITE_P(Layers, EveryLayer, testing::ValuesIn(every_case()),
                         [](const testing::TestParamInfo<Case>& its) {
                             return std::string(layer_types()[std::get<0>(its.param)].name) +
                                    (std::get<1>(its.param) ? "_planet" : "_flat");
                         });

TEST_P(EveryLayer, ChangesTheLand) {
    if (layer().type->name == "weather") GTEST_SKIP() << "It changes no height.";
    const auto with = heights_of(document);
    document.set(layer().address("visible"), "false");
    EXPECT_GT(largest_difference(heights_of(document), with), 1);
}

TEST_P(EveryLayer, ChangesNothingAtAllAtAStrengthOfZero) {
    // The land below has sediment, and either plates or voids and a place.
    write_raster(folder / "survey.tif", hilly_survey(48));
    Document rich = in_parent() ? document_of("earthlike", {"world.size=64"})
                                : document_of(folder / "survey.tif");
    if (!in_parent()) rich.add_layer(layer_type("erosion"));
    Evaluator evaluator(1 << 26);
    const auto rendered = [&] { return evaluator.render(Job(), rich, rich.world().grid()); };
    const Terrain below = rendered();
    ASSERT_EQ(below.channels.size(), in_parent() ? 2U : 3U);
    ASSERT_TRUE(below.plates || below.place);

    if (layer().type->frame != nullptr) GTEST_SKIP() << "It is always the lowest layer.";
    rich.layers.push_back({"idle", layer().type, layer().settings});
    assign(rich, {"idle.strength=0", "idle.invert=true"});
    for (const Choice& blend : rich.param("idle.blend").choices) {
        rich.set("idle.blend", blend.name);
        EXPECT_TRUE(are_the_same(rendered(), below)) << blend.name;
    }
    assign(rich, {"idle.strength=1", "idle.blend=replace", "idle.mask=paint"});
    EXPECT_TRUE(are_the_same(rendered(), below)) << "Under a mask that is 0 everywhere.";
}

TEST_P(EveryLayer, IsFiniteAtTheLimitsOfEachParameter) {
    for (const Param& param : layer().type->schema) {
        // All layers blend by the same code, so the quick ones stand for the slow.
        const bool is_slow =
            layer().type->refines || layer().type->only_on || layer().type->makes_a_world;
        if (param.limits.span() == 0 || param.name == "planet_size" || (is_slow && !param.is_own()))
            continue;
        for (const double limit : {param.limits.low, param.limits.high}) {
            Document extreme = document;
            extreme.set(layer().id + "." + std::string(param.name), format_value(limit));
            std::vector<float> heights;
            const std::string error = error_of([&] { heights = heights_of(extreme); });
            EXPECT_THAT(error, testing::AnyOf("", testing::HasSubstr("lies above"),
                                              testing::HasSubstr("can span at most")));
            EXPECT_TRUE(
                std::ranges::all_of(heights, [](float height) { return std::isfinite(height); }))
                << param.name << " = " << limit;
        }
    }
}

TEST_P(EveryLayer, WorksAtTheSmallestSize) {
    document.set("world.size", in_parent() ? "16" : "2");
    for (const float height : heights_of(document)) ASSERT_TRUE(std::isfinite(height));
}

TEST_P(EveryLayer, HasNoSeam) {
    if (in_parent()) {
        EXPECT_LT(seam_ratio(*surface_of(document).terrain().heights), 1.25);
        return;
    }

    if (!document.applies("world.wrap")) GTEST_SKIP() << "It cannot tile.";
    document.set("world.wrap", "true");
    const FieldPtr tile = surface_of(document).terrain().heights;
    const auto step_before = [&](int x) {
        double sum = 0;
        for (int y = 0; y < 70; ++y) sum += std::abs(tile->at(0, x, y) - tile->at(0, x - 1, y));
        return sum;
    };
    EXPECT_TRUE(std::ranges::equal(tile->row(0), tile->row(69)));
    for (int y = 0; y < 70; ++y) ASSERT_EQ(tile->at(0, 0, y), tile->at(0, 96, y));
    EXPECT_LE(step_before(96), 2 * std::max(step_before(95), step_before(1)));
}

TEST_P(EveryLayer, IsTheSameOnAnyThreadCountAndInstructionSet) {
    document.set("world.size", "600");
    std::vector<float> plainest;
    limit_simd(Simd::scalar);
    with_threads(1, [&] { plainest = heights_of(document); });
    limit_simd(Simd::avx512);
    with_threads(5, [&] { EXPECT_TRUE(heights_of(document) == plainest); });
}

TEST_P(EveryLayer, StopsWhenCancelledInTheMiddleOfItsWork) {
    if (layer().type->is_group) GTEST_SKIP() << "Its layers do its work.";
    document.set("world.size", in_parent() ? "1024" : "513");
    const World world = document.world();
    const auto ramp = [](const Grid& grid) {
        return Terrain{share(field_of(grid, [](const Direction& place) { return place[0]; }))};
    };
    const auto progress_when_stopped = [&]() -> std::optional<double> {
        const Job job;
        const std::jthread canceller([&](const std::stop_token& is_over) {
            // On a busy machine, a thread that wakes gets a core sooner than one that yields.
            while (job.progress() == 0 && !is_over.stop_requested())
                std::this_thread::sleep_for(std::chrono::microseconds(1));
            job.cancel();
        });
        Evaluator evaluator(0);
        try {
            layer().type->render({.type = *layer().type,
                                  .settings = layer().settings,
                                  .world = world,
                                  .grid = world.grid(),
                                  .job = job,
                                  .below = ramp,
                                  .cache = evaluator.cache(),
                                  .stages = evaluator.cache(),
                                  .latest = evaluator.cache(),
                                  .render_other = std::bind_front(&Evaluator::render, &evaluator)});
        } catch (const Cancelled&) {
            return job.progress();
        }
        return std::nullopt;
    };
    // The other thread may come too late, but a layer that never looks is never stopped.
    constexpr int most_tries = 200;
    std::optional<double> progress;
    with_threads(1, [&] {
        for (int tries = 0; tries < most_tries && progress.value_or(1) == 1; ++tries)
            progress = progress_when_stopped();
    });
    EXPECT_THAT(progress, testing::Optional(testing::AllOf(testing::Gt(0), testing::Lt(1))));
}

TEST_P(EveryLayer, SurvivesSavingAndLoading) {
    const fs::path file = folder / "saved.cratona";
    EXPECT_TRUE(parse_project(format_project(document, file), file, layer_types()) == document);
}

TEST_P(EveryLayer, FollowsTheSeedIfItSaysSo) {
    project_of("planet", {"world.size=128"}).write({.outputs = {folder / "unseeded.tif"}});
    if (document.layers.size() > 1) {
        document.layers.front() = document_of(folder / "unseeded.tif").layers.front();
        document.layers.front().id = "ground";
    }
    const char* map = layer().type->name == "weather" ? "rain" : "height";
    const auto first = map_values(document, map);
    document.set("world.seed", "another");
    EXPECT_EQ(map_values(document, map) != first, document.seeded());
}

TEST_P(EveryLayer, ExplainsEachParameterAndAcceptsItsFirstValue) {
    for (const Param& param : layer().type->schema) {
        EXPECT_FALSE(param.label.empty()) << param.name;
        EXPECT_THAT(std::string(param.help), testing::EndsWith(".")) << param.name;
        EXPECT_TRUE(parse_value(param, format_value(param.initial), param.name) == param.initial)
            << param.name;
    }
}

} // namespace
} // namespace cratona::test
