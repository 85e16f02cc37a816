#include "layers/region_document.hpp"
#include "maps/standard_cover.hpp"
#include "places.hpp"
#include "support/readers.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cratona::test {
namespace {

Surface small_earthlike(Assignments more = {}) {
    static Evaluator evaluator(std::size_t{1} << 28);
    more.insert(more.begin(), {"world.size=512", "world.seed=1"});
    const Document document = document_of("earthlike", more);
    return render_surface(Job(), evaluator, document, document.world().grid(),
                          evaluator.cache_for_maps());
}

TEST(TrueColour, WinterIsWhiteInOneHemisphereAndTheGrowingSeasonInNeither) {
    const auto snow_in = [](const std::string& month, int hemisphere) {
        const Map ice = derived_map(small_earthlike({"world.month=" + month}), "ice");
        return mean_where([=](const Direction& place) { return hemisphere * place[1] > 0.7; },
                          [&](const Direction& place) { return number_at(ice, place); });
    };
    for (const auto& [hemisphere, summer, winter] : {std::tuple{1, "7", "1"}, {-1, "1", "7"}}) {
        EXPECT_GT(snow_in(winter, hemisphere), 1.4 * snow_in(summer, hemisphere));
        EXPECT_NEAR(snow_in("auto", hemisphere), snow_in(summer, hemisphere), 0.06);
    }
}

TEST(TrueColour, TreesStayUnderTheSnowOfWinter) {
    const auto trees_in = [](const std::string& month) {
        const Surface surface = surface_of(
            document_of("hills", {"world.size=65", "world.latitude=55", "world.month=" + month}));
        const StandardCover cover(Job(), surface);
        const Habitats habitats = cover.at(Probe(30, 0, 65));
        const Batch trees = cover.densities(habitats, 65)[0];
        return std::pair(std::vector(trees.begin(), trees.begin() + 65),
                         habitats.coverage[index_of(Look::snow)][30]);
    };
    EXPECT_EQ(trees_in("1").first, trees_in("auto").first);
    EXPECT_GT(trees_in("1").second, 0.5);
    EXPECT_EQ(trees_in("auto").second, 0);
}

TEST(TrueColour, NoGreenLiesBesidePackIceAndNoRiverOverAnIceSheet) {
    const Surface surface = small_earthlike({"world.rivers=1", "world.warmth=-8"});
    const Map albedo = derived_map(surface, "albedo");
    const Map ice = derived_map(surface, "ice");
    const Map water = derived_map(surface, "water");
    const Field& heights = *surface.terrain().heights;
    int shores = 0;
    int green = 0;
    int frozen_rivers = 0;
    for (int i = 0; i < 40000; ++i) {
        const Direction place = spiral_direction(i, 40000);
        if (std::abs(place[1]) < 0.7 || value_at(heights, place) < 0) continue;
        if (number_at(ice, place) > 0.99 && number_at(water, place) > 0.2) {
            ++frozen_rivers;
            EXPECT_GT(colour_at(albedo, place)[0], 220);
        }
        const Direction beside = place + bearings_at(surface.grid(), place).east * 0.008;
        if (value_at(heights, beside) > 0 || number_at(ice, beside) < 0.95) continue;
        ++shores;
        green += colour_at(albedo, place)[2] < 100 ? 1 : 0;
    }
    EXPECT_GT(frozen_rivers, 5);
    EXPECT_GT(shores, 20);
    EXPECT_LE(green, shores / 20);
}

TEST(TrueColour, OnlyShallowSeaIsPale) {
    const Surface surface = small_earthlike();
    const Map albedo = derived_map(surface, "albedo");
    const auto green_between = [&](float deepest, float shallowest) {
        return mean_where(
            [&](const Direction& place) {
                const float height = value_at(*surface.terrain().heights, place);
                return std::abs(place[1]) < 0.5 && height > deepest && height < shallowest;
            },
            [&](const Direction& place) { return colour_at(albedo, place)[1]; });
    };
    EXPECT_NEAR(green_between(-2500, -1000), green_between(-7000, -4000), 1.5);
    EXPECT_GT(green_between(-20, 0), green_between(-7000, -4000) + 30);
}

TEST(TrueColour, ARegionLooksLikeItsPlaceOnTheGlobe) {
    const Surface planet = small_earthlike({"world.water=false"});
    const Map globe = derived_map(planet, "albedo");
    int regions = 0;
    for (int i = 0; i < 90; ++i) {
        const Direction place = spiral_direction(i, 90);
        if (std::abs(place[1]) > 0.8 || value_at(*planet.terrain().heights, place) < 300 ||
            ++regions > 4)
            continue;
        const LatLon at = lat_lon_of(place);
        Document document = cut_region(planet.document(), {at.latitude / radians_per_degree,
                                                           at.longitude / radians_per_degree, 300});
        assign(document, {"world.size=65", "region.planet_size=512", "world.shading=false"});
        const Surface region = surface_of(document);
        const Map close = derived_map(region, "color");
        Direction difference{};
        for (int point = 0; point < 400; ++point) {
            const int row = point / 20;
            const Direction local{(point % 20 - 9.5) * 15e3, (row - 9.5) * 15e3, 0};
            difference = difference + colour_at(close, local) -
                         colour_at(globe, region.surroundings()->footprint.in_parent(local));
        }
        EXPECT_LT(length_of(difference) / 400, 22) << i;
    }
    EXPECT_GE(regions, 4);
}

TEST(Clouds, FollowTheRainAndAreInNoOtherMap) {
    const Surface surface = small_earthlike();
    const Map clouds = derived_map(surface, "clouds");
    const Map rain = derived_map(surface, "rain");
    const Map albedo = derived_map(surface, "color");
    const auto cover_in = [&](float least, float most) {
        return mean_where(
            [&](const Direction& place) {
                return std::abs(place[1]) < 0.7 && number_at(rain, place) > least &&
                       number_at(rain, place) < most;
            },
            [&](const Direction& place) { return number_at(clouds, place); });
    };
    EXPECT_GT(cover_in(1500, 1e5), 0.15);
    EXPECT_LT(cover_in(0, 250), 0.04);
    const auto is_cloudy_ocean = [&](const Direction& place) {
        return std::abs(place[1]) < 0.7 && number_at(clouds, place) > 0.7 &&
               value_at(*surface.terrain().heights, place) < -3000;
    };
    EXPECT_LT(mean_where(is_cloudy_ocean,
                         [&](const Direction& place) { return colour_at(albedo, place)[0]; }),
              10);
    EXPECT_LT(std::ranges::max(map_values(document_of("martian", {"world.size=128"}), "clouds")),
              0.3);
}

TEST(Surfaces, AreTheHigherOfGroundAndWater) {
    const Surface surface = small_earthlike();
    const std::vector<float> ground = map_values(surface, "height");
    const std::vector<float> top = map_values(surface, "surface");
    int lakes = 0;
    for (std::size_t i = 0; i < top.size(); ++i) {
        ASSERT_GE(top[i], std::max(ground[i], 0.0F));
        if (ground[i] < -1000) {
            ASSERT_EQ(top[i], 0);
        }
        lakes += top[i] > std::max(ground[i], 0.0F) ? 1 : 0;
    }
    EXPECT_THAT(lakes, testing::AllOf(testing::Gt(0), testing::Lt(top.size() / 100)));
}

TEST(Shores, IceCutsIntoColdCoastsAndRiversBuildOutFromWarmOnes) {
    const Surface plain = small_earthlike({"shores.visible=false"});
    const Map warmth = derived_map(plain, "temperature");
    const auto changes = [&](const std::string& idle) {
        const FieldPtr changed = small_earthlike({"shores." + idle + "=0"}).terrain().heights;
        std::array<int, 4> counts{}; // Lost and gained, each where it is cold and where it is warm.
        for (int i = 0; i < 200000; ++i) {
            const Direction place = spiral_direction(i, 200000);
            const bool is_land = value_at(*changed, place) > 0;
            if (is_land == (value_at(*plain.terrain().heights, place) > 0)) continue;
            ++counts.at((is_land ? 2 : 0) + (number_at(warmth, place) > 13 ? 1 : 0));
        }
        return counts;
    };
    using testing::_;
    EXPECT_THAT(changes("deltas"), testing::ElementsAre(testing::Gt(100), 0, _, 0));
    EXPECT_THAT(changes("fjords"), testing::ElementsAre(0, 0, _, testing::Gt(20)));
}

TEST(TextureSet, ComesAsMapsOrFacesAndInAGlobeThatOpensInView) {
    const Scratch folder;
    Project planet = project_of("earthlike", {"world.size=256"});
    EXPECT_THAT(planet.write({.outputs = {folder / "{map}.png"}, .engine = "blender"}),
                testing::ElementsAre());
    EXPECT_THAT(folder.names(),
                testing::UnorderedElementsAre("albedo.png", "normal.png", "roughness.png",
                                              "ice.png", "surface.png", "clouds.png"));
    std::ignore =
        planet.write({.outputs = {folder / "faces/"}, .layout = "faces", .engine = "blender"});
    EXPECT_EQ(read_png(folder / "faces/clouds_py.png").width, 64);

    std::ignore = planet.write({.outputs = {folder / "planet.glb"}});
    const std::string bytes = read_file(folder / "planet.glb");
    for (const char* map : {"albedo", "normal", "roughness"})
        EXPECT_NE(bytes.find(read_file(folder / (map + std::string(".png")))), std::string::npos)
            << map;
    EXPECT_THAT(bytes.substr(0, 6000), testing::HasSubstr(R"("alphaMode":"BLEND")"));
    const Model model = read_model(folder / "planet.glb", 2);
    const auto json =
        nlohmann::json::parse(bytes.substr(20, bytes.find(std::string("BIN\0", 4)) - 24));
    for (const auto& node : json["nodes"])
        EXPECT_NEAR(node["scale"][0].get<double>() * 6371e3, 2, 1e-9);
    EXPECT_NEAR(model.volume() / (4 * pi / 3 * std::pow(6371e3, 3)), 1, 0.002);
    for (const auto& triangle : model.triangles) {
        const LatLon at = lat_lon_of(triangle[0].position);
        ASSERT_NEAR(triangle[0].texel[1], 0.5 - at.latitude / pi, 1e-3);
        if (std::abs(at.latitude) < 1.5 && std::abs(at.longitude) < 3.1) {
            ASSERT_NEAR(triangle[0].texel[0], 0.5 + at.longitude / (2 * pi), 1e-3);
        }
    }
}

TEST(Martian, HasLowPlainsInTheNorthVolcanoesARiftAndCaps) {
    const Document document = document_of("martian", {"world.size=512"});
    Evaluator evaluator(0);
    const Surface mars = render_surface(Job(), evaluator, document, document.world().grid());
    const Field& heights = *mars.terrain().heights;
    const auto mean_in = [&](int hemisphere) {
        return mean_where([=](const Direction& place) { return hemisphere * place[1] > 0.7; },
                          [&](const Direction& place) { return value_at(heights, place); });
    };
    EXPECT_LT(mean_in(1), mean_in(-1) - 3000);
    EXPECT_GT(heights.range().high, 15000);
    EXPECT_LT(value_at(heights, lying_at(-10, 10)), value_at(heights, lying_at(-17, 10)) - 2000);
    const Map albedo = derived_map(mars, "albedo");
    for (const int pole : {-1, 1})
        EXPECT_GT(mean_where([=](const Direction& place) { return pole * place[1] > 0.995; },
                             [&](const Direction& place) { return colour_at(albedo, place)[2]; }),
                  180);
    EXPECT_GT(colour_at(albedo, lying_at(0, 90))[0], 1.4 * colour_at(albedo, lying_at(0, 90))[2]);
}

} // namespace
} // namespace cratona::test
