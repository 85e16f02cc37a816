// A diagnostic, steady-state model of one layer of air, for each of three seasons. It is a
// heuristic whose constants are fitted to Earth (fitted.hpp), and it integrates no dynamics.
//
// - Temperature follows latitude, shifted by ocean currents and by how continental the air is.
// - Pressure is a set of zonal belts that follow the thermal equator, less a heat low. The wind
//   balances the pressure's gradient against the Coriolis force and linear friction.
// - Vapour q obeys u·∇q = D∇²q + E (capacity - q) - r q³ - drying q, where r q³ is the rain. The
//   rate r grows exponentially with the sum of all that lifts the air.
#include "sim/climate/atmosphere.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/climate/fitted.hpp"
#include "sim/climate/sunlight.hpp"

namespace cratona {
namespace {

using quick::bell;

/// A bell over latitude, in degrees.
struct LatitudeBand {
    float middle;
    float width;

    constexpr float operator()(float latitude) const { return bell((latitude - middle) / width); }
};

/// Belts of wind, current and pressure, in degrees of latitude. Their widths are set by hand.
namespace zone {
constexpr LatitudeBand westerlies{.middle = 50, .width = 18};
constexpr LatitudeBand trades{.middle = 12, .width = 14};
constexpr LatitudeBand warm_drift{.middle = fitted::drift_latitude, .width = 15};
constexpr LatitudeBand upwelling{.middle = 22, .width = 14};
constexpr LatitudeBand deserts{.middle = 24, .width = 14};
constexpr LatitudeBand subtropical_high{.middle = fitted::high_latitude, .width = 16};
constexpr LatitudeBand subpolar_low{.middle = 63, .width = 14};
constexpr int trough_width = 10;
constexpr int easterlies_width = 18;
/// Beyond it, the belts follow the thermal equator less.
constexpr int shifting_width = 25;
constexpr float polar_from = 55.0F;
constexpr float polar_to = 80.0F;
} // namespace zone

/// All that is the same in every season.
struct Setting {
    const Sheet& land;
    const Sheet& heights;
    /// Positive on the eastern side of an ocean and the coast beyond it; negative on the western.
    Sheet ocean_side;
    /// The share of sea between each place and the equator, from where a monsoon would blow.
    Sheet monsoon_sea;
    Sheet temperature;
    Sheet swing;
};

Sheet ocean_sides(const Sheet& land) {
    const Sheet to_the_east = land.trailed(-fitted::basin_reach);
    const Sheet to_the_west = land.trailed(fitted::basin_reach);
    return Sheet::of([&](int cell, int) { return to_the_east[cell] - to_the_west[cell]; })
        .spread(fitted::side_spread);
}

Sheet monsoon_seas(const Sheet& land) {
    Sheet sea = Sheet::of([&](int cell, int) { return 1 - land[cell]; });
    const float share = Sheet::row_height / (Sheet::row_height + fitted::monsoon_reach);
    for (int step = 0; step < Sheet::cells / 2 - Sheet::columns; ++step) {
        const int south = Sheet::cells / 2 + Sheet::columns + step;
        const int north = Sheet::cells - 1 - south;
        sea[south] = lerp(sea[Sheet::north_of(south)], sea[south], share);
        sea[north] = lerp(sea[Sheet::south_of(north)], sea[north], share);
    }
    return sea.spread(fitted::monsoon_spread);
}

/// The westerlies, with the trades and the polar easterlies on either side.
Wind prevailing_wind() {
    return {Sheet::of([](int, int row) {
                const float latitude = std::abs(Sheet::latitude(row));
                return fitted::westerlies * zone::westerlies(latitude) -
                       fitted::trades * zone::trades(latitude);
            }),
            Sheet()};
}

/// Air takes on the seasons of land slowly, and those of the sea quickly. Ice acts as land.
void find_temperatures(const ClimateSettings& settings, Setting& setting) {
    std::vector<SolarClimate> suns;
    for (int row = 0; row < Sheet::rows; ++row) {
        suns.push_back(solar_climate(Sheet::latitude(row) * radians_per_degree,
                                     settings.tilt * radians_per_degree));
        suns.back().temperature += static_cast<float>(settings.warmth);
    }
    // Gyres bring cold water to the east of an ocean in the subtropics, and warm water further on.
    const Sheet currents = Sheet::of([&](int cell, int row) {
        const float latitude = std::abs(Sheet::latitude(row));
        return setting.ocean_side[cell] * (fitted::warm_drift * zone::warm_drift(latitude) -
                                           fitted::upwelling * zone::upwelling(latitude));
    });
    constexpr int freezing_range_k = 8; // From the first sea ice to a full cover.
    const Sheet solid = Sheet::of([&](int cell, int row) {
        const float ice = smoothstep(fitted::ice_begins, fitted::ice_begins - freezing_range_k,
                                     suns[row].temperature + currents[cell]);
        return std::max(setting.land[cell], fitted::ice_as_land * ice);
    });
    Sheet inland = solid;
    Transport(prevailing_wind(), Sheet(fitted::heat_mixing)).settle(inland, [&](int cell, float) {
        const float warming =
            solid[cell] * fitted::land_rate * (1 + fitted::highland_rate * setting.heights[cell]);
        return Transport::Exchange{warming, warming + (1 - solid[cell]) * fitted::sea_rate};
    });
    setting.temperature = Sheet::of([&](int cell, int row) {
        const float zonal = suns[row].temperature;
        const float subtropics = zone::deserts(std::abs(Sheet::latitude(row)));
        return zonal + currents[cell] + fitted::plateau_heating * setting.heights[cell] +
               inland[cell] * (fitted::inland_chill * std::min(0.0F, zonal - fitted::chill_below) +
                               fitted::desert_heat * subtropics);
    });
    setting.swing = Sheet::of([&](int cell, int row) {
        return suns[row].forcing * lerp(fitted::sea_response, fitted::land_response, inland[cell]);
    });
}

/// One season's weather. `season` runs from -1 in January to 1 in July.
class Season {
public:
    Season(const Setting& setting, float season)
        : setting_(setting), season_(season), warmth_(Sheet::of([&](int cell, int) {
              return setting.temperature[cell] + season * setting.swing[cell];
          })) {
        Sheet anomaly;
        for (int row = 0; row < Sheet::rows; ++row) {
            const float mean = warmth_.row_mean(row);
            for (int cell = row * Sheet::columns; cell < (row + 1) * Sheet::columns; ++cell)
                anomaly[cell] = warmth_[cell] - mean;
        }
        anomaly_ = anomaly.spread(fitted::anomaly_spread);
        find_belts();
        find_wind();
    }

    [[nodiscard]] const Wind& wind() const { return wind_; }

    /// Vapour rises from the sea, travels with the wind, and falls where the air is lifted.
    [[nodiscard]] Sheet rain() const {
        constexpr int reference_capacity_mm = 60;
        constexpr int reference_celsius = 27;
        static constexpr float coldest_celsius = -60.0F;
        constexpr int days_a_year = 365;
        const Sheet capacity = Sheet::of([&](int cell, int) {
            const float air = std::min(warmth_[cell], fitted::capacity_cap) -
                              fitted::vapour_lapse * setting_.heights[cell];
            return reference_capacity_mm *
                   quick::exp(fitted::vapour_growth *
                              (std::max(air, coldest_celsius) - reference_celsius));
        });
        const Sheet lift = lifts();
        const Sheet rate = Sheet::of([&](int cell, int) {
            return fitted::rain_rate * quick::exp(lift[cell]) / (capacity[cell] * capacity[cell]);
        });
        const Sheet mixing = Sheet::of([&](int cell, int) {
            return (fitted::mixing + fitted::storm_mixing * storms(cell)) /
                   (1 + fitted::barrier * setting_.heights[cell]);
        });
        Sheet vapour = capacity;
        Transport(wind_, mixing).settle(vapour, [&](int cell, float held) {
            const float land = setting_.land[cell];
            const float evaporation = (1 - land) * fitted::evaporation;
            // Rain grows with the cube of the vapour, and is linearised about `held`. Land gives
            // much of the rain back.
            const float fall = rate[cell] * held * held * (1 - fitted::recycling * land);
            return Transport::Exchange{evaporation * capacity[cell] + 2 * fall * held,
                                       evaporation + 3 * fall + fitted::drying * sinking(cell)};
        });
        return Sheet::of([&](int cell, int) {
            return days_a_year * rate[cell] * vapour[cell] * vapour[cell] * vapour[cell];
        });
    }

private:
    /// The belts follow the warmest latitude, which moves furthest over land.
    void find_belts() {
        // A softmax over latitude. The reference and the limit only keep its powers in range.
        constexpr int reference_celsius = 25;
        constexpr int greatest_power = 40;
        const Sheet smooth = warmth_.spread(fitted::equator_spread);
        std::array<float, Sheet::columns> equators{};
        for (int column = 0; column < Sheet::columns; ++column) {
            float sum = 0;
            float weights = 0;
            for (int row = 0; row < Sheet::rows; ++row) {
                const float power = (smooth[row * Sheet::columns + column] - reference_celsius) /
                                    fitted::equator_sharpness;
                const float weight =
                    Sheet::column_width(row) *
                    quick::exp(quick::clamp(power, -greatest_power, greatest_power));
                sum += weight * Sheet::latitude(row);
                weights += weight;
            }
            equators[column] = fitted::belt_reach * quick::tanh(fitted::belt_following * sum /
                                                                weights / fitted::belt_reach);
        }
        belts_ = Sheet::of([&](int cell, int row) {
            const float latitude = Sheet::latitude(row);
            return latitude -
                   equators[cell % Sheet::columns] *
                       lerp(fitted::outer_shift, 1.0F, bell(latitude / zone::shifting_width));
        });
    }

    [[nodiscard]] float storms(int cell) const {
        return bell((std::abs(belts_[cell]) - fitted::storm_latitude) / fitted::storm_width);
    }
    [[nodiscard]] float sinking(int cell) const {
        return bell((std::abs(belts_[cell]) - fitted::sinking_latitude) / fitted::sinking_width);
    }

    /// Pressure is in hectopascals. Warm land draws air in, which makes the monsoons.
    void find_wind() {
        const Sheet pressure = Sheet::of([&](int cell, int) {
            const float belt = std::abs(belts_[cell]);
            return fitted::high_pressure * zone::subtropical_high(belt) -
                   fitted::low_pressure * zone::subpolar_low(belt) -
                   fitted::trough * bell(belt / zone::trough_width) -
                   fitted::heat_low * anomaly_[cell];
        });
        for (int cell = 0; cell < Sheet::cells; ++cell) {
            constexpr double polar_coriolis = 12.6; // Twice Earth's spin, in radians a day.
            const auto turning = static_cast<float>(
                polar_coriolis *
                portable::sin(Sheet::latitude(cell / Sheet::columns) * radians_per_degree));
            const float friction =
                lerp(fitted::sea_friction, fitted::land_friction, setting_.land[cell]);
            constexpr float push_per_gradient = -622000; // Kilometres a day squared, for 1 hPa/km.
            const float east = push_per_gradient * pressure.eastward(cell);
            const float north = push_per_gradient * pressure.northward(cell);
            const float drag = friction * friction + turning * turning;
            wind_.east[cell] = (friction * east + turning * north) / drag -
                               fitted::easterlies * bell(belts_[cell] / zone::easterlies_width);
            wind_.north[cell] = (friction * north - turning * east) / drag;
        }
    }

    /// Summer air rises over land that has the sea on its equatorial side, the more before high
    /// ground.
    [[nodiscard]] float monsoon(int cell, float summer) const {
        const float belt =
            bell((std::abs(Sheet::latitude(cell / Sheet::columns)) - fitted::monsoon_latitude) /
                 fitted::monsoon_width);
        const float fed =
            setting_.monsoon_sea[cell] *
            (1 - quick::clamp(fitted::monsoon_dry_side * setting_.ocean_side[cell], 0, 1));
        return belt * setting_.land[cell] *
               (std::max(summer, 0.0F) * (fitted::monsoon_lift * fed +
                                          fitted::monsoon_highland_lift * highlands_[cell]) +
                (season_ == 0 ? fitted::spring_lift * fed : 0));
    }

    /// The logarithm of how readily vapour falls.
    [[nodiscard]] Sheet lifts() const {
        constexpr int full_summer_k = 4; // Above the year's mean.
        static constexpr int greatest_anomaly_k = 20;
        static constexpr float greatest_slope_lift = 1.5F;
        return Sheet::of([&](int cell, int row) {
            const float latitude = Sheet::latitude(row);
            const float summer =
                quick::clamp(season_ * setting_.swing[cell] / full_summer_k, -1, 1);
            const float upslope = wind_.east[cell] * setting_.heights.eastward(cell) +
                                  wind_.north[cell] * setting_.heights.northward(cell);
            const float subtropics =
                bell((std::abs(latitude) - fitted::coast_latitude) / fitted::coast_width);
            const float side = setting_.ocean_side[cell];
            // Air sinks over the eastern side of an ocean and rises over the western, most in
            // summer.
            const float coast = subtropics *
                                (fitted::dry_side * std::max(side, 0.0F) +
                                 fitted::wet_side * std::min(side, 0.0F)) *
                                (1 + fitted::coast_summer * summer);
            const float convection =
                setting_.land[cell] *
                (fitted::land_lift +
                 summer * (fitted::summer_lift + fitted::highland_lift * setting_.heights[cell]));
            return fitted::tropical_lift * bell(belts_[cell] / fitted::tropical_width) +
                   fitted::storm_lift * storms(cell) * (1 - fitted::winter_storms * summer) -
                   fitted::subsidence * sinking(cell) - coast + convection + monsoon(cell, summer) +
                   fitted::warm_lift *
                       quick::clamp(anomaly_[cell], -greatest_anomaly_k, greatest_anomaly_k) +
                   quick::clamp(fitted::slope_lift * upslope, -greatest_slope_lift,
                                greatest_slope_lift) -
                   fitted::highland_drought * setting_.heights[cell] -
                   fitted::polar_drought *
                       smoothstep(zone::polar_from, zone::polar_to, std::abs(latitude));
        });
    }

    const Setting& setting_;
    float season_;
    Sheet warmth_;
    Sheet highlands_ = setting_.heights.spread(fitted::highland_spread);
    Sheet anomaly_; ///< Kelvin above the mean of the latitude.
    Sheet belts_;   ///< The latitude that each place would have if the belts stood still.
    Wind wind_;
};

} // namespace

Atmosphere atmosphere_over(const Job& job, const Sheet& land, const Sheet& heights,
                           const ClimateSettings& settings) {
    Setting setting{land, heights, ocean_sides(land), monsoon_seas(land), Sheet(), Sheet()};
    find_temperatures(settings, setting);
    Atmosphere air{setting.temperature, setting.swing};
    for_each_band(job, {season_count, 1}, [&](Band band) {
        const Season season(setting, static_cast<float>(band.index - 1));
        air.rains[band.index] = season.rain();
        air.winds[band.index] = season.wind();
    });
    return air;
}

} // namespace cratona
