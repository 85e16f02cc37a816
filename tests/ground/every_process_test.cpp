// What all layers of the ground, and their presets, must do.
#include "ground/processes.hpp"
#include "shapes/shape_checks.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/summits.hpp"

namespace cratona::test {
namespace {

const auto name_of_case = [](const testing::TestParamInfo<std::string>& its) { return its.param; };

class EveryProcess : public testing::TestWithParam<std::string> {
protected:
    /// Adds it, with each of its numbers at one of its limits, as the bits of `pattern` say.
    static Assignments at_extremes(unsigned pattern) {
        Assignments steps{"+" + GetParam()};
        if (GetParam() == "erosion") steps.emplace_back("erosion.method=ground");
        for (const Param& param : layer_type(GetParam()).schema) {
            if (!param.is_own() || param.limits.span() == 0) continue;
            const double limit = pattern % 2 == 0 ? param.limits.low : param.limits.high;
            steps.push_back(fmt::format("{}.{}={}", GetParam(), param.name, format_value(limit)));
            pattern /= 2;
        }
        return steps;
    }
};

INSTANTIATE_TEST_SUITE_P(Ground, EveryProcess,
                         testing::Values("erosion", "strata", "weathering", "glacier", "dunes"),
                         name_of_case);

std::vector<float> all_values_of(const Terrain& terrain) {
    std::vector<float> all = values_of(*terrain.heights);
    for (const Channel& channel : terrain.channels)
        std::ranges::copy(values_of(*channel.values), std::back_inserter(all));
    return all;
}

TEST_P(EveryProcess, IsFiniteAndRepeatableOnOddLandAtTheExtremes) {
    const std::vector<LandFormula> lands{
        [](double, double) { return 50; },
        [](double x, double y) { return std::hypot(x, y) < 20 ? 9000 : 1; },
        [](double x, double) { return x < 0 ? -5 : 4000; },
        [](double, double y) { return y / 10 - 900; }};
    for (int count = 0; count < 64; ++count) {
        // The first of each land has the plain values.
        Assignments steps = at_extremes(count < 12 ? ~0U : static_cast<unsigned>(mix(count)));
        if (count < 4) steps.resize(GetParam() == "erosion" ? 2 : 1);
        if (GetParam() != "strata" && count % 3 == 0) steps.insert(steps.begin(), "+strata");
        steps.emplace_back(count / 4 % 4 == 2 ? "world.size=2" : "world.size=140");
        steps.emplace_back(count % 4 == 3 || count % 5 == 0 ? "world.sea=true" : "world.sea=false");
        SCOPED_TRACE(fmt::format("land {}: {}", count % 4, testing::PrintToString(steps)));
        std::vector<std::vector<float>> results;
        for (const int threads : {1, 3})
            with_threads(threads, [&] {
                results.push_back(all_values_of(processed(lands[count % 4], steps)));
            });
        ASSERT_TRUE(std::ranges::all_of(results[0], [](float its) { return std::abs(its) < 1e5; }));
        ASSERT_TRUE(results[0] == results[1]);
    }
}

TEST_P(EveryProcess, KeepsEachSummitWithinThreePercent) {
    const std::vector<Direction> summits{{-1100, -900, 900}, {1000, -700, 620}, {100, 1100, 450}};
    const LandFormula range = [&](double x, double y) {
        double height = x / 200 + 10;
        for (const Direction& top : summits)
            height = std::max(height, cone_of(top[2], 1.7 * top[2])(x - top[0], y - top[1]));
        return height;
    };
    Assignments steps{"world.extent=4000", "world.size=321", "+" + GetParam()};
    if (GetParam() == "erosion") steps.emplace_back("erosion.method=ground");
    if (GetParam() == "weathering") steps.emplace_back("weathering.rock_angle=25");
    if (GetParam() == "glacier") steps.emplace_back("glacier.snowline=150");
    const Terrain terrain = processed(range, steps);
    EXPECT_GT(largest_difference(values_of(*terrain.heights),
                                 values_of(*processed(range, {steps[0], steps[1]}).heights)),
              10);
    for (const Direction& top : summits)
        EXPECT_NEAR(heights_within(terrain, {top[0], top[1]}, 200).high / top[2], 1, 0.03)
            << top[2];
}

TEST_P(EveryProcess, KeepsWhatShapesHaveSet) {
    const Document bare = document_of(
        "level", {"world.size=257", "erosion.visible=false", "weathering.visible=false"});
    const Terrain before = terrain_of(bare);
    const Terrain after = terrain_of(built(bare, {"+" + GetParam()}));
    EXPECT_GT(largest_difference(values_of(*before.heights), values_of(*after.heights)), 5);
    EXPECT_NEAR(after.heights->range().high, 600, 12);
    EXPECT_EQ(land_share(values_of(*after.heights)), land_share(values_of(*before.heights)));
    for (const FeatureKind kind :
         {FeatureKind::river, FeatureKind::road, FeatureKind::lake, FeatureKind::site}) {
        for (const Direction& place : feature_of(after, kind).line) {
            ASSERT_EQ(value_at(*after.heights, place), value_at(*before.heights, place));
            for (const ChannelType* cover :
                 {&rock_channel, &scree_channel, &sand_channel, &ice_channel})
                ASSERT_TRUE(!after.channel(*cover) || value_at(*after.channel(*cover), place) == 0)
                    << cover->name;
        }
    }
}

class EveryGroundPreset : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Ground, EveryGroundPreset,
                         testing::Values("hills", "alpine", "buttes", "erg", "fjords", "canyon"),
                         name_of_case);

TEST_P(EveryGroundPreset, IsItsOwnPreviewAndDrains) {
    const Document document = document_of(GetParam(), {"world.size=2049"});
    Evaluator evaluator(std::size_t{1} << 28);
    const World world = document.world();
    const FieldPtr preview = evaluator.render(Job(), document, world.grid_within(513)).heights;
    const Terrain full = evaluator.render(Job(), document, world.grid());
    // A blur of this radius halves shapes a sixteenth of the map wide.
    const double radius = world.span() / 86;
    EXPECT_GT(correlation(detail_of(*preview, radius),
                          detail_of(regridded(Job(), *full.heights, preview->grid()), radius)),
              0.95);
    // Between dunes, water sinks into the sand.
    if (!full.channel(sand_channel)) {
        EXPECT_LT(ponded_share(*full.heights, world.sea_level), 0.05);
    }
}

TEST(GroundLayers, AnEarlierPreviewChangesNoBitOfTheExport) {
    // No float holds this extent, so the levels' grids differ from the previews' in their last
    // digits.
    for (const char* method : {"erosion.method=ground", "erosion.method=miniature"}) {
        const Document document =
            document_of("alpine", {"world.size=150", "world.extent=3210.987654", method});
        const World world = document.world();
        Evaluator evaluator(std::size_t{1} << 28);
        for (const int side : {65, 129})
            std::ignore = evaluator.render(Job(), document, world.grid_within(side));
        EXPECT_TRUE(values_of(*evaluator.render(Job(), document, world.grid()).heights) ==
                    heights_of(document))
            << method;
    }
}

TEST(GroundLayers, AChangeToALaterLayerRunsNoErosionAgain) {
    Document document = document_of("alpine", {"world.size=257"});
    Evaluator evaluator(std::size_t{1} << 28);
    const Grid grid = document.world().grid();
    std::ignore = evaluator.render(Job(), document, grid);
    const FieldPtr eroded = evaluator.render_through(Job(), document, "erosion", grid).heights;
    assign(document, {"glacier.ice=0.9", "weathering.scree=0.2"});
    std::ignore = evaluator.render(Job(), document, grid);
    EXPECT_EQ(evaluator.render_through(Job(), document, "erosion", grid).heights, eroded);
}

} // namespace
} // namespace cratona::test
