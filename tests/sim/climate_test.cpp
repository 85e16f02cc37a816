#include "base/portable_math.hpp"
#include "maps/derived.hpp"
#include "sim/climate/koppen.hpp"
#include "sim/climate/sunlight.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

Direction at_degrees(double latitude, double longitude) {
    return direction_of(LatLon{latitude * radians_per_degree, longitude * radians_per_degree});
}

Weather weather_at(const Climate& climate, const Field& heights, const Direction& place) {
    Points places{.count = 1};
    places.put(0, place);
    return climate.read(places, {value_at(heights, place)})[0];
}

/// A low continent from pole to pole, 70 degrees wide.
Field one_continent() {
    return field_of(Grid::cube(96, 6371e3), [](const Direction& place) {
        return std::abs(lat_lon_of(place).longitude) < 35 * radians_per_degree ? 100 : -4000;
    });
}

TEST(Climate, SunlightFollowsTheTilt) {
    const auto solar_climate = [](double latitude, double tilt) {
        return cratona::solar_climate(latitude, tilt, Rainfall::monsoons);
    };
    EXPECT_NEAR(solar_climate(1, 0).forcing, 0, 1e-3);
    // The first harmonic at any latitude is the solar constant times sin(tilt) sin(latitude) / 2.
    EXPECT_NEAR(solar_climate(0.8, 0.4).forcing, 1361 * std::sin(0.4) * std::sin(0.8) / 2, 2);
    EXPECT_GT(solar_climate(0, 0.4).temperature, solar_climate(1.4, 0.4).temperature + 30);
    EXPECT_LT(solar_climate(0, pi / 2).temperature, solar_climate(1.4, pi / 2).temperature);
}

TEST(Climate, DesertsLieOnWestCoastsUnlessTheSpinIsReversed) {
    const Field heights = one_continent();
    for (const bool spins_east : {true, false}) {
        const Climate climate(Job(), heights, 0,
                              {.spins_east = spins_east, .rainfall = Rainfall::monsoons});
        const double west = spins_east ? -32 : 32;
        for (const double latitude : {-27, 27}) {
            EXPECT_EQ(koppen_classes()[koppen_class_of(weather_at(climate, heights,
                                                                  at_degrees(latitude, west)))]
                          .code[0],
                      'B');
            EXPECT_GT(weather_at(climate, heights, at_degrees(latitude, -west)).rain(), 700);
        }
        const auto swing_at = [&](double longitude) {
            return weather_at(climate, heights, at_degrees(50, longitude)).swing;
        };
        EXPECT_GT(swing_at(0), 2 * swing_at(180));
    }
}

TEST(Climate, ARangeAcrossTheWesterliesLeavesItsLeeDry) {
    const Field heights = field_of(Grid::cube(128, 6371e3), [](const Direction& place) {
        const double east = lat_lon_of(place).longitude / radians_per_degree;
        return east > 0 && east < 20 ? 100 + 1500 * std::exp(-std::pow((east - 2.5) / 1.3, 2))
                                     : -4000;
    });
    const Climate climate(Job(), heights, 0, {.rainfall = Rainfall::monsoons});
    for (const double latitude : {-46, 46}) {
        EXPECT_GT(weather_at(climate, heights, at_degrees(latitude, 1.3)).rain(),
                  3 * weather_at(climate, heights, at_degrees(latitude, 7)).rain());
    }
}

TEST(Climate, StaysSensibleOnOddWorlds) {
    const Grid grid = Grid::cube(16, 1e6);
    for (const Field& heights :
         {Field(grid, -100), Field(grid, 100), Field(grid, 1e6), one_continent()}) {
        for (const ClimateSettings& settings :
             {ClimateSettings{.tilt = 0, .warmth = -100, .wetness = 0},
              {.tilt = 90, .warmth = 60, .wetness = 10},
              {.tilt = 90},
              {.tilt = 90, .rainfall = Rainfall::monsoons},
              {.tilt = 0, .warmth = 60, .wetness = 10, .rainfall = Rainfall::monsoons}}) {
            const Climate climate(Job(), heights, 0, settings);
            const Field mean = climate.measured(
                Job(), heights, [](const Weather& weather) { return weather.temperature; });
            EXPECT_THAT(values_of(mean),
                        testing::Each(testing::AllOf(testing::Gt(-273), testing::Lt(110))));
            EXPECT_THAT(values_of(climate.measured(Job(), heights, &Weather::rain)),
                        testing::Each(
                            testing::AllOf(testing::Ge(0), testing::Le(15000 * settings.wetness))));
        }
    }
}

TEST(Climate, FlatLandIsDryBehindItsRangeAndColderHigherUp) {
    const Field ridge = field_of(Grid::plane({129, 129}, 1e5, 1e5), [](const Direction& place) {
        return std::max(0.0, 2000 - std::abs(place[0]) / 8);
    });
    for (const double wind : {270.0, 90.0}) {
        const Climate climate(Job(), ridge, std::nullopt, {.wind = wind});
        const double upwind = wind == 90 ? 2e4 : -2e4;
        EXPECT_GT(weather_at(climate, ridge, {upwind, 0, 0}).rain(),
                  1.4 * weather_at(climate, ridge, {-upwind, 0, 0}).rain());
        EXPECT_NEAR(weather_at(climate, ridge, {4e4, 0, 0}).temperature -
                        weather_at(climate, ridge, {0, 0, 0}).temperature,
                    13, 0.01);
    }
}

TEST(Climate, KoppenClassesOfKnownCities) {
    const auto code_of = [](const Weather& weather) {
        return koppen_classes()[koppen_class_of(weather)].code;
    };
    EXPECT_EQ(code_of({27.5F, 0.8F, {2800, 2100, 1900}}), "Af"); // Singapore
    EXPECT_EQ(code_of({22, 7, {60, 20, 0}}), "BWh");             // Cairo
    EXPECT_EQ(code_of({16, 8, {1100, 850, 200}}), "Csa");        // Rome
    EXPECT_EQ(code_of({11, 6.5F, {660, 560, 540}}), "Cfb");      // London
    EXPECT_EQ(code_of({12.5F, 15, {30, 350, 1900}}),
              "Cwa");                                     // Beijing, whose January is -2.5 °C here
    EXPECT_EQ(code_of({6, 13, {620, 600, 1000}}), "Dfb"); // Moscow
    EXPECT_EQ(code_of({20, -6, {2700, 1300, 200}}), "Cwa"); // São Paulo's hinterland
    EXPECT_EQ(code_of({-49, -16, {2, 2, 2}}), "EF");        // The South Pole
}

class EarthsClimate : public testing::Test {
protected:
    void SetUp() override {
        if (!fs::exists(sample_file("planet/koppen.tif")))
            GTEST_SKIP() << "The sample files are missing.";
        heights = surface_of(document_of(sample_file("planet/etopo20.tif"), {"world.shape=planet"}))
                      .terrain()
                      .heights;
    }

    /// The shares of the land whose class and whose first letter are those observed.
    static std::array<double, 2> score(const Field& relief, double turn) {
        const GeoRaster observed = read_raster(sample_file("planet/koppen.tif"));
        const Climate climate(Job(), relief, 0, {.rainfall = Rainfall::monsoons});
        std::array<double, 3> sums{};
        for (int y = 0; y < 360; y += 2) {
            for (int x = 0; x < 720; x += 2) {
                const Direction place = at_degrees(89.75 - y / 2.0, x / 2.0 - 179.75 + turn);
                const auto known = static_cast<int>(observed.values[y * 720 + x]);
                if (known == 0 || value_at(relief, place) < 0) continue;
                const int found = koppen_class_of(weather_at(climate, relief, place));
                const double area = std::hypot(place[0], place[2]);
                sums[0] += found == known ? area : 0;
                sums[1] +=
                    koppen_classes()[found].code[0] == koppen_classes()[known].code[0] ? area : 0;
                sums[2] += area;
            }
        }
        return {sums[0] / sums[2], sums[1] / sums[2]};
    }

    FieldPtr heights;
};

TEST_F(EarthsClimate, MatchesObservationAtAnyLongitude) {
    const auto [classes, groups] = score(*heights, 0);
    EXPECT_GT(classes, 0.55);
    EXPECT_GT(groups, 0.8);
    const Field turned = field_of(heights->grid(), [&](const Direction& place) {
        const LatLon angles = lat_lon_of(place);
        return value_at(
            *heights,
            direction_of(LatLon{angles.latitude, angles.longitude - 131 * radians_per_degree}));
    });
    EXPECT_NEAR(score(turned, 131)[0], classes, 0.01);
}

TEST_F(EarthsClimate, HasADrySaharaAWetAmazonAndRainShadows) {
    const Climate climate(Job(), *heights, 0, {.rainfall = Rainfall::monsoons});
    const auto rain_at = [&](double latitude, double longitude) {
        return weather_at(climate, *heights, at_degrees(latitude, longitude)).rain();
    };
    EXPECT_LT(rain_at(23, 10), 150);
    EXPECT_GT(rain_at(-3, -63), 2000);
    EXPECT_GT(rain_at(24, 88), 700) << "Bengal";
    EXPECT_GT(rain_at(-25, -57), 500) << "Paraguay";
    EXPECT_LT(rain_at(-46, -68.5), rain_at(-46, -74) / 1.3) << "Patagonia";
    EXPECT_LT(rain_at(46, -119), rain_at(46, -123.5) / 2) << "The Cascades";
    EXPECT_LT(rain_at(61, 11), rain_at(61, 6) / 2) << "Norway";
}

} // namespace
} // namespace cratona::test
