#include "layers/layers.hpp"
#include "layers/region_document.hpp"
#include "maps/derived.hpp"
#include "places.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

/// A continent round the point 0°, 0°, which is rainforest there.
Document wet_continent(const Assignments& more = {}) {
    Document document =
        document_of("planet", {"world.size=256", "world.coloring=natural", "world.water=true",
                               "noise.low=-400", "noise.high=500", "noise.sea_share=0.7"});
    document.add_layer(layer_type("sculpt"));
    document.set("sculpt.strokes",
                 "[{size = 8e6, amount = 900, softness = 0.5, path = [[-5, 0], [5, 0]]}]");
    document.add_layer(layer_type("weather"));
    document.set("weather.outline", "[[-20, 20], [20, 20], [20, -20], [-20, -20]]");
    assign(document, more);
    return document;
}

TEST(SteeredWeather, ChangesTheClimateWithinByItsNumbersAndNothingElse) {
    const Surface usual = surface_of(wet_continent());
    const Surface steered =
        surface_of(wet_continent({"weather.warmth=-7", "weather.wetness=0.05"}));
    EXPECT_EQ(values_of(*usual.terrain().heights), values_of(*steered.terrain().heights));
    const auto both = [&](const char* map, const Direction& place) {
        return std::pair(number_at(derived_map(usual, map), place),
                         number_at(derived_map(steered, map), place));
    };
    const Direction middle = lying_at(0, 0);
    EXPECT_NEAR(both("temperature", middle).second, both("temperature", middle).first - 7, 0.01);
    EXPECT_NEAR(both("rain", middle).second / both("rain", middle).first, 0.05, 1e-4);
    EXPECT_EQ(both("rain", lying_at(0, 60)).second, both("rain", lying_at(0, 60)).first);
    EXPECT_LE(both("koppen", middle).first, 3);
    EXPECT_THAT(both("koppen", middle).second, testing::AnyOf(4, 5));
    EXPECT_GT(colour_at(derived_map(steered, "albedo"), middle)[0],
              colour_at(derived_map(usual, "albedo"), middle)[0] + 60);

    const auto river_share = [](const Surface& surface) {
        const Map water = derived_map(surface, "water");
        return mean_where([](const Direction& place) { return place[2] > 0.97; },
                          [&](const Direction& place) { return number_at(water, place); });
    };
    EXPECT_LT(river_share(steered), river_share(usual) / 2);
}

TEST(SteeredWeather, LeavesNoOutline) {
    const Map usual = derived_map(surface_of(wet_continent()), "temperature");
    const Map steered =
        derived_map(surface_of(wet_continent({"weather.warmth=10"})), "temperature");
    const auto warming = [&](double latitude, double longitude) {
        return number_at(steered, lying_at(latitude, longitude)) -
               number_at(usual, lying_at(latitude, longitude));
    };
    Range on_the_line{10, 0};
    for (int step = -18; step <= 18; ++step) {
        EXPECT_LT(std::abs(warming(0, 20 + step) - warming(0, 21 + step)), 2.5);
        on_the_line = on_the_line.united({warming(step, 23), warming(step, 23)});
    }
    EXPECT_GT(on_the_line.span(), 2);
}

TEST(SteeredWeather, BrushesDoTheSameAndARegionInheritsIt) {
    Document document = wet_continent();
    const auto in_the_middle = [&](const char* map) {
        return number_at(derived_map(surface_of(document), map),
                         document.world().is_planet() ? lying_at(0, 0) : Direction{});
    };
    const float rain = in_the_middle("rain");
    const float warmth = in_the_middle("temperature");
    const std::vector<float> heights = heights_of(document);
    document.add_layer(layer_type("sculpt"));
    document.set("sculpt2.strokes",
                 "[{brush = 'wet', size = 3e6, amount = -3, path = [[-30, 0], [30, 0]]},"
                 " {brush = 'warm', size = 3e6, amount = -10, path = [[0, -30], [0, 30]]}]");
    EXPECT_EQ(heights_of(document), heights);
    EXPECT_NEAR(std::log2(in_the_middle("rain") / rain), -3, 0.95);
    EXPECT_NEAR(in_the_middle("temperature") - warmth, -10, 3.1);

    const float steered = in_the_middle("rain");
    document = cut_region(document, {0, 0, 300});
    assign(document, {"world.size=65", "region.planet_size=256"});
    EXPECT_NEAR(in_the_middle("rain") / steered, 1, 0.25);
}

TEST(SteeredWeather, DriesTheRiversOfFlatLandWithinItAndNoOthers) {
    Document document = document_of("island", {"world.size=129"});
    document.add_layer(layer_type("weather"));
    assign(document,
           {"weather.outline=[[-9e3, -9e3], [0, -9e3], [0, -3e3], [0, 3e3], [0, 9e3], [-9e3, 9e3]]",
            "weather.wetness=0.1", "weather.soft=20"});
    const Surface surface = surface_of(document);
    const auto steered = drainage_of(Job(), surface);
    document.set("weather.visible", "false");
    const auto usual = drainage_of(Job(), surface_of(document));
    std::array<double, 4> sums{};
    for (int y = 0; y < 129; ++y) {
        for (int x = 0; x < 30; ++x) {
            sums = {sums[0] + steered->discharges.at(0, x, y),
                    sums[1] + usual->discharges.at(0, x, y),
                    sums[2] + steered->discharges.at(0, 128 - x, y),
                    sums[3] + usual->discharges.at(0, 128 - x, y)};
        }
    }
    EXPECT_LT(sums[0], 0.1 * sums[1]);
    EXPECT_NEAR(sums[2] / sums[3], 1, 0.05);
}

TEST(SteeredWeather, AndTheMonthRerunNoPlatesAndNoErosion) {
    Evaluator evaluator(std::size_t{1} << 29);
    Document document = document_of("earthlike", {"world.size=128"});
    document.add_layer(layer_type("weather"));
    const Terrain first = evaluator.render(Job(), document, document.world().grid());
    assign(document, {"world.month=2", "weather.wetness=3"});
    const Terrain second = evaluator.render(Job(), document, document.world().grid());
    EXPECT_EQ(first.plates, second.plates);
    EXPECT_EQ(first.heights, second.heights);
}

} // namespace
} // namespace cratona::test
