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
constexpr float drift_width = 15;
constexpr LatitudeBand upwelling{.middle = 22, .width = 14};
constexpr LatitudeBand deserts{.middle = 24, .width = 14};
constexpr float high_width = 16;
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
    const AirConstants& fit;
    const Sheet& land;
    const Sheet& heights;
    Sheet sea = Sheet::of([&](int cell, int) { return 1 - land[cell]; });
    /// Positive on the eastern side of an ocean and the coast beyond it; negative on the western.
    Sheet ocean_side = find_ocean_sides();
    /// The share of sea between each place and the equator, from where a monsoon would blow.
    Sheet monsoon_sea = sea.trailed_by_latitude(fit.monsoon_reach).spread(fit.monsoon_spread);
    Sheet highlands = heights.spread(fit.highland_spread);
    Sheet sea_to_the_east = sea.trailed(-fit.trade_reach);
    Sheet land_to_the_west = land.trailed(fit.trade_reach);
    Sheet range_to_the_west = heights.trailed(fit.jet_reach);
    Sheet range_poleward = heights.trailed_by_latitude(-fit.shelter_reach);
    Sheet temperature;
    Sheet swing;

    [[nodiscard]] Sheet find_ocean_sides() const {
        const Sheet to_the_east = land.trailed(-fit.basin_reach);
        const Sheet to_the_west = land.trailed(fit.basin_reach);
        return Sheet::of([&](int cell, int) { return to_the_east[cell] - to_the_west[cell]; })
            .spread(fit.side_spread);
    }
};

/// The westerlies, with the trades and the polar easterlies on either side.
Wind prevailing_wind(const AirConstants& fit) {
    return {Sheet::of([&](int, int row) {
                const float latitude = std::abs(Sheet::latitude(row));
                return fit.westerlies * zone::westerlies(latitude) -
                       fit.trades * zone::trades(latitude);
            }),
            Sheet()};
}

/// Air takes on the seasons of land slowly, and those of the sea quickly. Ice acts as land.
void find_temperatures(const ClimateSettings& settings, Setting& setting) {
    const AirConstants& fit = setting.fit;
    std::vector<SolarClimate> suns;
    for (int row = 0; row < Sheet::rows; ++row) {
        suns.push_back(solar_climate(Sheet::latitude(row) * radians_per_degree,
                                     settings.tilt * radians_per_degree, settings.rainfall));
        suns.back().temperature += static_cast<float>(settings.warmth);
    }
    // Gyres bring cold water to the east of an ocean in the subtropics, and warm water further on.
    const Sheet currents = Sheet::of([&](int cell, int row) {
        const float latitude = std::abs(Sheet::latitude(row));
        const LatitudeBand drift{fit.drift_latitude, zone::drift_width};
        return setting.ocean_side[cell] *
               (fit.warm_drift * drift(latitude) - fit.upwelling * zone::upwelling(latitude));
    });
    constexpr int freezing_range_k = 8; // From the first sea ice to a full cover.
    const Sheet solid = Sheet::of([&](int cell, int row) {
        const float ice = smoothstep(fit.ice_begins, fit.ice_begins - freezing_range_k,
                                     suns[row].temperature + currents[cell]);
        return std::max(setting.land[cell], fit.ice_as_land * ice);
    });
    Sheet inland = solid;
    Transport(prevailing_wind(fit), Sheet(fit.heat_mixing)).settle(inland, [&](int cell, float) {
        const float warming =
            solid[cell] * fit.land_rate * (1 + fit.highland_rate * setting.heights[cell]);
        return Transport::Exchange{warming, warming + (1 - solid[cell]) * fit.sea_rate};
    });
    setting.temperature = Sheet::of([&](int cell, int row) {
        const float zonal = suns[row].temperature;
        const float subtropics = zone::deserts(std::abs(Sheet::latitude(row)));
        return zonal + currents[cell] + fit.plateau_heating * setting.heights[cell] +
               inland[cell] * (fit.inland_chill * std::min(0.0F, zonal - fit.chill_below) +
                               fit.desert_heat * subtropics);
    });
    setting.swing = Sheet::of([&](int cell, int row) {
        return suns[row].forcing * lerp(fit.sea_response, fit.land_response, inland[cell]);
    });
}

/// One season's weather. `season` runs from -1 in January to 1 in July.
class Season {
public:
    Season(const Setting& setting, float season)
        : setting_(setting),
          fit_(setting.fit),
          season_(season),
          warmth_(Sheet::of([&](int cell, int) {
              return setting.temperature[cell] + season * setting.swing[cell];
          })) {
        Sheet anomaly;
        for (int row = 0; row < Sheet::rows; ++row) {
            const float mean = warmth_.row_mean(row);
            for (int cell = row * Sheet::columns; cell < (row + 1) * Sheet::columns; ++cell)
                anomaly[cell] = warmth_[cell] - mean;
        }
        anomaly_ = anomaly.spread(fit_.anomaly_spread);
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
            const float air = std::min(warmth_[cell], fit_.capacity_cap) -
                              fit_.vapour_lapse * setting_.heights[cell];
            return reference_capacity_mm *
                   quick::exp(fit_.vapour_growth *
                              (std::max(air, coldest_celsius) - reference_celsius));
        });
        const Sheet lift = lifts();
        const Sheet local = local_lifts();
        const Sheet rate = Sheet::of([&](int cell, int) {
            return fit_.rain_rate * quick::exp(lift[cell] + local[cell]) /
                   (capacity[cell] * capacity[cell]);
        });
        const Sheet mixing = Sheet::of([&](int cell, int) {
            return (fit_.mixing + fit_.storm_mixing * storms(cell)) /
                   (1 + fit_.barrier * setting_.heights[cell]);
        });
        Sheet vapour = capacity;
        Transport(wind_, mixing).settle(vapour, [&](int cell, float held) {
            const float land = setting_.land[cell];
            const float evaporation = (1 - land) * fit_.evaporation;
            // Rain grows with the cube of the vapour, and is linearised about `held`. Land gives
            // much of the rain back.
            const float fall = rate[cell] * held * held * (1 - fit_.recycling * land);
            return Transport::Exchange{evaporation * capacity[cell] + 2 * fall * held,
                                       evaporation + 3 * fall + fit_.drying * sinking(cell)};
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
        const Sheet smooth = warmth_.spread(fit_.equator_spread);
        std::array<float, Sheet::columns> equators{};
        for (int column = 0; column < Sheet::columns; ++column) {
            float sum = 0;
            float weights = 0;
            for (int row = 0; row < Sheet::rows; ++row) {
                const float power = (smooth[row * Sheet::columns + column] - reference_celsius) /
                                    fit_.equator_sharpness;
                const float weight =
                    Sheet::column_width(row) *
                    quick::exp(quick::clamp(power, -greatest_power, greatest_power));
                sum += weight * Sheet::latitude(row);
                weights += weight;
            }
            equators[column] = fit_.belt_reach *
                               quick::tanh(fit_.belt_following * sum / weights / fit_.belt_reach);
        }
        belts_ = Sheet::of([&](int cell, int row) {
            const float latitude = Sheet::latitude(row);
            return latitude -
                   equators[cell % Sheet::columns] *
                       lerp(fit_.outer_shift, 1.0F, bell(latitude / zone::shifting_width));
        });
    }

    [[nodiscard]] float storms(int cell) const {
        return bell((std::abs(belts_[cell]) - fit_.storm_latitude) / fit_.storm_width);
    }
    [[nodiscard]] float sinking(int cell) const {
        const float relief = setting_.land[cell] * setting_.sea_to_the_east[cell] *
                                 (fit_.trade_relief + fit_.summer_relief * summer(cell)) +
                             fit_.sea_sinking * setting_.sea[cell];
        return bell((std::abs(belts_[cell]) - fit_.sinking_latitude) / fit_.sinking_width) *
               std::max(0.0F, 1 - relief);
    }
    /// From -1 in winter to 1.
    [[nodiscard]] float summer(int cell) const {
        constexpr int full_summer_k = 4; // Above the year's mean.
        return quick::clamp(season_ * setting_.swing[cell] / full_summer_k, -1, 1);
    }

    /// Pressure is in hectopascals. Warm land draws air in, which makes the monsoons.
    void find_wind() {
        const Sheet pressure = Sheet::of([&](int cell, int) {
            const float belt = std::abs(belts_[cell]);
            const LatitudeBand high{fit_.high_latitude, zone::high_width};
            return fit_.high_pressure * high(belt) - fit_.low_pressure * zone::subpolar_low(belt) -
                   fit_.trough * bell(belt / zone::trough_width) - fit_.heat_low * anomaly_[cell];
        });
        for (int cell = 0; cell < Sheet::cells; ++cell) {
            constexpr double polar_coriolis = 12.6; // Twice Earth's spin, in radians a day.
            const auto turning = static_cast<float>(
                polar_coriolis *
                portable::sin(Sheet::latitude(cell / Sheet::columns) * radians_per_degree));
            const float friction = lerp(fit_.sea_friction, fit_.land_friction, setting_.land[cell]);
            constexpr float push_per_gradient = -622000; // Kilometres a day squared, for 1 hPa/km.
            const float east = push_per_gradient * pressure.eastward(cell);
            const float north = push_per_gradient * pressure.northward(cell);
            const float drag = friction * friction + turning * turning;
            wind_.east[cell] = (friction * east + turning * north) / drag -
                               fit_.easterlies * bell(belts_[cell] / zone::easterlies_width);
            wind_.north[cell] = (friction * north - turning * east) / drag;
        }
    }

    /// Summer air rises over land that has the sea on its equatorial side, the more before high
    /// ground.
    [[nodiscard]] float monsoon(int cell) const {
        const float belt =
            bell((std::abs(Sheet::latitude(cell / Sheet::columns)) - fit_.monsoon_latitude) /
                 fit_.monsoon_width);
        const float fed =
            setting_.monsoon_sea[cell] *
            (1 - quick::clamp(fit_.monsoon_dry_side * setting_.ocean_side[cell], 0, 1));
        return belt * setting_.land[cell] *
               (std::max(summer(cell), 0.0F) *
                    (fit_.monsoon_lift * fed +
                     fit_.monsoon_highland_lift * setting_.highlands[cell]) +
                (season_ == 0 ? fit_.spring_lift * fed : 0));
    }

    /// The logarithm of how readily vapour falls.
    [[nodiscard]] Sheet lifts() const {
        static constexpr int greatest_anomaly_k = 20;
        static constexpr float greatest_slope_lift = 1.5F;
        return Sheet::of([&](int cell, int row) {
            const float latitude = Sheet::latitude(row);
            const float upslope = wind_.east[cell] * setting_.heights.eastward(cell) +
                                  wind_.north[cell] * setting_.heights.northward(cell);
            const float subtropics =
                bell((std::abs(latitude) - fit_.coast_latitude) / fit_.coast_width);
            const float side = setting_.ocean_side[cell];
            // Air sinks over the eastern side of an ocean and rises over the western, most in
            // summer.
            const float coast =
                subtropics *
                (fit_.dry_side * std::max(side, 0.0F) + fit_.wet_side * std::min(side, 0.0F)) *
                (1 + fit_.coast_summer * summer(cell));
            const float convection =
                setting_.land[cell] *
                (fit_.land_lift +
                 summer(cell) * (fit_.summer_lift + fit_.highland_lift * setting_.heights[cell]));
            return fit_.tropical_lift * bell(belts_[cell] / fit_.tropical_width) +
                   fit_.storm_lift * storms(cell) * (1 - fit_.winter_storms * summer(cell)) -
                   fit_.subsidence * sinking(cell) - coast + convection + monsoon(cell) +
                   fit_.warm_lift *
                       quick::clamp(anomaly_[cell], -greatest_anomaly_k, greatest_anomaly_k) +
                   quick::clamp(fit_.slope_lift * upslope, -greatest_slope_lift,
                                greatest_slope_lift) -
                   fit_.highland_drought * setting_.heights[cell] -
                   fit_.polar_drought *
                       smoothstep(zone::polar_from, zone::polar_to, std::abs(latitude));
        });
    }

    /// What coasts and ranges add to that, far beyond their own cells.
    [[nodiscard]] Sheet local_lifts() const {
        const Sheet heating =
            Sheet::of([&](int cell, int) { return monsoon(cell); }).trailed(-fit_.descent_reach);
        return Sheet::of([&](int cell, int row) {
            const float latitude = std::abs(Sheet::latitude(row));
            const float land = setting_.land[cell];
            const float height = setting_.heights[cell];
            const float sea_to_the_east = setting_.sea_to_the_east[cell];
            const float warm_half = (1 + summer(cell)) / 2;
            const float lee = quick::clamp(setting_.range_to_the_west[cell] - height, 0, 1);
            const float foehn = std::sqrt(lee) * zone::westerlies(latitude);
            const float jet = lee * LatitudeBand{fit_.jet_latitude, fit_.jet_width}(latitude);
            const float shelter = quick::clamp(setting_.range_poleward[cell] - height, 0, 2) *
                                  LatitudeBand{fit_.monsoon_latitude, fit_.monsoon_width}(latitude);
            const float descent =
                heating[cell] * LatitudeBand{fit_.descent_latitude, fit_.descent_width}(latitude);
            const float eastern_coast = sea_to_the_east * setting_.land_to_the_west[cell];
            const float convergence =
                -quick::clamp(wind_.east.eastward(cell) + wind_.north.northward(cell), -1, 1);
            const float fronts = (1 - warm_half) * (1 - setting_.land_to_the_west[cell]) *
                                 LatitudeBand{fit_.front_latitude, fit_.front_width}(latitude);
            return land * warm_half *
                       (fit_.jet_lift * jet + fit_.shelter_lift * shelter +
                        fit_.shower_lift * zone::westerlies(latitude)) -
                   fit_.monsoon_descent * descent - fit_.foehn_drought * foehn -
                   fit_.coastal_divergence * eastern_coast *
                       bell(latitude / fit_.divergence_width) +
                   fit_.convergence_lift * convergence + fit_.winter_fronts * fronts +
                   fit_.eastern_storms * eastern_coast * zone::westerlies(latitude);
        });
    }

    const Setting& setting_;
    const AirConstants& fit_;
    float season_;
    Sheet warmth_;
    Sheet anomaly_; ///< Kelvin above the mean of the latitude.
    Sheet belts_;   ///< The latitude that each place would have if the belts stood still.
    Wind wind_;
};

} // namespace

Atmosphere atmosphere_over(const Job& job, const Sheet& land, const Sheet& heights,
                           const ClimateSettings& settings) {
    Setting setting{air_constants(settings.rainfall), land, heights};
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
