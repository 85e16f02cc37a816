#include "sim/erosion/erosion.hpp"

#include "base/portable_math.hpp"
#include "document/project_file.hpp"
#include "grid/ground.hpp"
#include "layers/layers.hpp"
#include "sim/erosion/scale.hpp"
#include "sim/erosion/stream_power.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/thermal/thermal.hpp"
#include "sim/water/drainage.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using Shape3 = std::function<double(const Direction&)>;

FieldPtr eroded(const ErosionRecipe& recipe, const Grid& grid, const Shape3& shape) {
    Cache none(0);
    const auto land = [&](const Grid& wanted) { return share(field_of(wanted, shape)); };
    return erode(Job(), recipe, {.land = land, .cache = none}, grid).heights;
}

FieldPtr heights_with(const std::string& preset, const Assignments& assignments) {
    return surface_of(document_of(preset, assignments)).terrain().heights;
}

/// Noise of 30 km under erosion alone.
Document eroded_range(const Assignments& assignments) {
    Document range = document_of(
        "mountains", {"noise.feature_size=19000", "noise.gain=0.45", "noise.high=3150"});
    range.layers = {range.layers.front()};
    range.add_layer(layer_type("erosion"));
    assign(range, {"erosion.amount=1", "erosion.sediment=0.4", "erosion.keep_shape=0.3"});
    assign(range, assignments);
    return range;
}

FieldPtr range_with(const Assignments& assignments) {
    return surface_of(eroded_range(assignments)).terrain().heights;
}

TEST(Erosion, ASteadyChannelHasTheAnalyticSlope) {
    // So narrow and long that water runs straight down its one row to the sea.
    const Grid grid = Grid::plane({101, 2}, 1e4, 1e6);
    Field heights = field_of(grid, [](const Direction& place) { return (place[0] + 4950) / 100; });
    const Field uplift(grid, 1);
    const StoredRock rock(uplift, Field(grid, 0.002F), Field(grid, 1.2F), Field(grid, 0));
    const ErosionStep step{.years = 1e5, .concavity = 0.4F, .uplift = 0.003F, .steepest = 10};
    StreamPower streams(rock, nullptr, 1);
    for (int count = 0; count < 100; ++count) streams.advance(Job(), step, heights);

    for (int x = 2; x < 100; ++x) {
        const double square_km = (100.5 - x) * 0.1 * 500;
        const double slope = 0.003 / (0.002 * std::pow(square_km, 0.4) + 0.003 / 1.2);
        ASSERT_NEAR((heights.at(0, x, 0) - heights.at(0, x - 1, 0)) / 100 / slope, 1, 2e-3) << x;
    }
}

TEST(Erosion, AHillErodesAlikeAtAFacesCentreAnEdgeAndACorner) {
    const Grid grid = Grid::cube(256, 1e6);
    std::vector<std::array<double, 2>> measures;
    for (const Direction& centre : {Direction{0, 0, 1}, Direction{1, 0, 1}, Direction{1, 1, 1}}) {
        const auto hill = [&](const Direction& place) {
            return 3000 * (1 - length_of(normalised(place) - normalised(centre)) / 0.45);
        };
        const FieldPtr worn =
            eroded({.rock_variety = 0, .sea_level = 0, .keep_coast = true}, grid, hill);
        Field land = worn->copy();
        transform(Job(), land, [](float height) { return std::max(height, 0.0F); });
        land.finish();
        measures.push_back({volume_under(land), volume_under(slopes_of(Job(), land))});
    }
    for (int measure = 0; measure < 2; ++measure) {
        EXPECT_NEAR(measures[1][measure] / measures[0][measure], 1, 0.08) << measure;
        EXPECT_NEAR(measures[2][measure] / measures[0][measure], 1, 0.08) << measure;
    }
}

TEST(Erosion, StaysFiniteBoundedAndRepeatableOnOddLandAtTheExtremes) {
    const std::vector<Shape3> shapes{
        [](const Direction&) { return 50; },
        [](const Direction& place) { return length_of(place) < 9 ? 9000 : 1; },
        [](const Direction& place) { return place[0] < 0 ? -5 : 4000; },
        [](const Direction& place) { return place[1] / 10 - 900; }};
    const std::vector<ErosionRecipe> recipes{
        {1, 1, 0, 1, 1, 1, 1, 1, 0, 0.8, 32, 0.0, false},
        {1, 1, 1, 0, 0, 0, 0, 0, 1, 0.1, 16, std::nullopt, false},
        {1, 1e-9, 1, 1, 1, 1, 1, 1, 0, 0.4, 32, 0.0, true}};
    for (const Shape3& shape : shapes) {
        for (const ErosionRecipe& recipe : recipes) {
            for (const int size : {2, 150}) {
                const Grid grid = Grid::plane({size, size}, 1000, 1000);
                const Range range = share(field_of(grid, shape))->range();
                std::vector<std::vector<float>> results;
                for (const int threads : {1, 2, 7})
                    with_threads(threads, [&] {
                        results.push_back(values_of(*eroded(recipe, grid, shape)));
                    });
                ASSERT_THAT(results[0], testing::Each(testing::AllOf(testing::Ge(range.low),
                                                                     testing::Le(range.high))));
                ASSERT_TRUE(results[0] == results[1] && results[0] == results[2]);
            }
        }
    }
}

TEST(Erosion, WorksOnTheSameLevelsAtEverySize) {
    const auto level_at = [](int size) {
        return Pyramid(Grid::plane({size, size}, 16000, 12000), 128).level(1);
    };
    for (int size = 100; size < 300; ++size) EXPECT_EQ(level_at(size), level_at(513)) << size;
}

TEST(Erosion, ThePreviewIsTheExport) {
    const FieldPtr preview = range_with({"world.size=513"});
    const FieldPtr full = range_with({"world.size=2049"});
    const Field reduced = regridded(Job(), blurred(Job(), *full, 20), preview->grid());
    EXPECT_GT(correlation(values_of(*preview), values_of(reduced)), 0.995);
    // A blur of this radius halves shapes a sixteenth of the map wide.
    const double fine = correlation(detail_of(*preview, 350), detail_of(reduced, 350));
    RecordProperty("fine_correlation", std::to_string(fine));
    EXPECT_GT(fine, 0.95);
}

TEST(Erosion, KeepsTheLargeShapesOfRidgedNoiseTooAndLeavesNoPonds) {
    for (const char* fractal : {"noise.fractal=fbm", "noise.fractal=ridged"}) {
        const FieldPtr worn = range_with({"world.size=257", fractal});
        const FieldPtr land = range_with({"world.size=257", fractal, "erosion.visible=false"});
        EXPECT_GT(correlation(values_of(*worn), values_of(*land)), 0.85) << fractal;
        const Drainage drainage(Job(), *worn, std::nullopt, nullptr);
        EXPECT_LT(std::ranges::count_if(values_of(drainage.depths),
                                        [](float depth) { return depth > 0.3F; }),
                  600);
    }
}

TEST(Erosion, ASmallAmountOnlyWeathers) {
    const Assignments land{"world.size=513", "noise.gain=0.5", "world.extent=1000",
                           "noise.feature_size=600", "noise.high=600"};
    for (const auto& [method, most] : {std::pair{"miniature", 0.05}, {"ground", 0.1}}) {
        Document document = eroded_range(land);
        assign(document, {"erosion.amount=0", std::string("erosion.method=") + method});
        const FieldPtr before = surface_of(document).terrain().heights;
        document.set("erosion.amount", "0.1");
        const FieldPtr after = surface_of(document).terrain().heights;
        EXPECT_GT(correlation(detail_of(*before, 6), detail_of(*after, 6)), 0.85) << method;
        EXPECT_THAT(largest_difference(values_of(*before), values_of(*after)),
                    testing::AllOf(testing::Gt(0.2), testing::Lt(most * before->range().span())))
            << method;
    }
}

TEST(Erosion, CanKeepTheCoastExactly) {
    const auto land_of = [](const Assignments& assignments) {
        std::vector<float> heights = values_of(*heights_with("tropical", assignments));
        for (float& height : heights) height = height < 0 ? height : 1;
        return heights;
    };
    const auto drawn = land_of({"world.size=300", "erosion.visible=false"});
    EXPECT_TRUE(land_of({"world.size=300", "erosion.keep_coast=true"}) == drawn);
    EXPECT_FALSE(land_of({"world.size=300"}) == drawn);
}

TEST(Erosion, LeavesNeitherMarksNorSedimentOutsideItsMask) {
    const Assignments masked{"world.size=200", "erosion.mask=height", "erosion.mask_low=1800",
                             "erosion.mask_softness=0"};
    const Terrain worn = surface_of(eroded_range(masked)).terrain();
    const auto land = values_of(*range_with({"world.size=200", "erosion.visible=false"}));
    const auto heights = values_of(*worn.heights);
    const auto sediment = values_of(*worn.channel(sediment_channel));
    for (std::size_t i = 0; i < land.size(); ++i)
        ASSERT_TRUE(land[i] > 1790 || (heights[i] == land[i] && sediment[i] == 0));
    EXPECT_GT(largest_difference(heights, land), 100);
}

TEST(Thermal, SlumpsAPillarToItsAngleAndKeepsItsVolume) {
    for (const Grid& grid : {Grid::plane({161, 161}, 1600, 1600),
                             Grid::plane({161, 161}, 1600, 1600, true), Grid::cube(80, 600)}) {
        const Direction foot =
            on_the_ground(grid, grid.is_planet() ? Direction{1, 1, 1} : Direction{770, 0, 0});
        const Field pillar = field_of(grid, [&](const Direction& place) {
            return ground_distance(grid, foot, place) < 90 ? 400 : 0;
        });
        const FieldPtr heap = share(slumped(Job(), pillar, 0.6, 1500));
        EXPECT_NEAR(volume_under(*heap) / volume_under(pillar), 1, 1e-5);
        // Between the eight ways it stands a little steeper, most at a corner of the cube.
        EXPECT_NEAR(share(slopes_of(Job(), *heap))->range().high, grid.is_planet() ? 0.7 : 0.62,
                    0.1);
        EXPECT_GT(heap->range().low, -1);
    }
}

TEST(Thermal, LeavesGentleGroundAlone) {
    const Field hill = field_of(Grid::plane({65, 65}, 640, 640), [](const Direction& place) {
        return 100 - 0.3 * length_of(place);
    });
    EXPECT_EQ(values_of(slumped(Job(), hill, 0.6, 300)), values_of(hill));
}

TEST(Erosion, APlainBesideAMountainGainsAFewMetresAtMost) {
    Document document = parse_project(R"(format = 1
        world = {size = 257, extent = 4096}
        layer = [{type = "noise", feature_size = 2400, gain = 0.45, low = 30, high = 120},
                 {type = "sculpt"}, {type = "erosion"}])",
                                      "a.cratona", layer_types());
    for (const std::string summit : {"800", "3000"}) {
        assign(document, {"erosion.visible=false",
                          "sculpt.strokes=[{brush = 'ridge', size = 2150, amount = " + summit +
                              ", path = [[1000, -1200]]}]"});
        const FieldPtr before = surface_of(document).terrain().heights;
        for (const std::string amount : {"0.1", "0.2", "0.5", "1"}) {
            assign(document, {"erosion.visible=true", "erosion.amount=" + amount});
            const Terrain after = surface_of(document).terrain();
            float gain = 0;
            float sediment = 0;
            for (int y = 0; y < 257; ++y) {
                for (int x = 0; x < 257; ++x) {
                    if (std::hypot(16 * x - 3048, 16 * y - 848) < 1400) continue;
                    gain = std::max(gain, after.heights->at(0, x, y) - before->at(0, x, y));
                    sediment = std::max(sediment, after.channel(sediment_channel)->at(0, x, y));
                }
            }
            EXPECT_LT(gain, 8) << summit << " m at " << amount;
            EXPECT_LT(sediment, 5) << summit << " m at " << amount;
        }
    }
}

} // namespace
} // namespace cratona::test
