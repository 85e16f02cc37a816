// The climate's constants, for each kind of `Rainfall`. They began as textbook values, and were
// then fitted to Earth, as docs/realism.md tells. None says where Earth's land is.
#pragma once

#include "model/climate_settings.hpp"

namespace cratona {

/// Erosion follows the rain, so a saved planet's land depends on every one of these.
struct AirConstants {
    Rainfall rainfall;

    [[nodiscard]] constexpr float either(float with_belts, float with_monsoons) const {
        return rainfall == Rainfall::belts ? with_belts : with_monsoons;
    }

    // The mean temperature of a latitude: °C, then kelvin for each W/m² less than at Earth's
    // equator, and for its square.
    float equator_temperature = either(27.9F, 27.5F);
    float cooling_per_watt = either(0.127F, 0.127F);
    float snow_feedback = either(0.00021F, 0.00016F);

    // Ocean currents: kilometres over which a basin's sides are felt, kelvin, and a latitude.
    float basin_reach = either(1390, 932);
    float side_spread = either(475, 413);
    float warm_drift = either(15.2F, 13.7F);
    float upwelling = either(0.759F, 0.45F);
    float drift_latitude = either(56, 51.8F);

    // How air becomes continental: winds in km a day, mixing in km² a day, and rates a day.
    float westerlies = either(650, 568);
    float trades = either(830, 1020);
    float heat_mixing = either(54500, 46500);
    float land_rate = either(0.188F, 0.157F);
    float sea_rate = either(0.197F, 0.218F);
    float highland_rate = either(0.424F, 0.422F);
    float ice_as_land = either(1, 1);
    float ice_begins = either(-4.82F, -4.64F);

    // What continental air does: in kelvin or as shares of a difference, and last the kelvin of
    // swing for each W/m².
    float inland_chill = either(0.0978F, 0.0844F);
    float chill_below = either(27.8F, 25.6F);
    float desert_heat = either(3.71F, 3.38F);
    float plateau_heating = either(0.792F, 1.51F);
    float sea_response = either(0.014F, 0.0263F);
    float land_response = either(0.103F, 0.0897F);

    // How the belts follow the warmest latitude: kilometres, kelvin, degrees and shares.
    float anomaly_spread = either(447, 571);
    float equator_spread = either(232, 256);
    float equator_sharpness = either(2.48F, 2.67F);
    float belt_reach = either(9.39F, 8.86F);
    float belt_following = either(1.63F, 2.76F);
    float outer_shift = either(0.587F, 1.22F);

    // Where the belts lie and how wide they are, in degrees.
    float tropical_width = either(12.6F, 8.26F);
    float sinking_latitude = either(21.2F, 27.5F);
    float sinking_width = either(6.7F, 10.6F);
    float high_latitude = either(35.7F, 40.8F);
    float storm_latitude = either(60.4F, 60.3F);
    float storm_width = either(12.3F, 11.1F);
    float coast_latitude = either(30.8F, 31.8F);
    float coast_width = either(8.12F, 8);

    // Wind: hectopascals, hectopascals for each kelvin, friction a day, and km a day.
    float trough = either(0.858F, 1);
    float high_pressure = either(22.2F, 6.62F);
    float low_pressure = either(5.55F, 13.4F);
    float heat_low = either(0.851F, 0.974F);
    float sea_friction = either(0.859F, 0.714F);
    float land_friction = either(2.04F, 1.28F);
    float easterlies = either(94.3F, 66.1F);

    // How much vapour air holds: up to this temperature, less by kelvin a km, and more by this
    // share a kelvin.
    float capacity_cap = either(22.9F, 25.9F);
    float vapour_lapse = either(4.78F, 5.54F);
    float vapour_growth = either(0.0325F, 0.0244F);

    // The vapour's gains and losses a day, the share of rain that land gives back, and mixing in
    // km² a day, which falls with each km of height.
    float evaporation = either(0.175F, 0.179F);
    float rain_rate = either(0.204F, 0.28F);
    float drying = either(0.0199F, 0.022F);
    float recycling = either(0.413F, 0.494F);
    float mixing = either(74900, 35200);
    float storm_mixing = either(95700, 80900);
    float barrier = either(3.46F, 4);

    // What makes vapour fall or keeps it aloft, as logarithms of factors.
    float tropical_lift = either(2.27F, 1.36F);
    float storm_lift = either(0.157F, 0.162F);
    float winter_storms = either(0.474F, 0.455F);
    float subsidence = either(4.17F, 2.37F);
    float dry_side = either(2.65F, 2.07F);
    float wet_side = either(4.76F, 3.16F);
    float coast_summer = either(0.302F, 0.121F);
    float land_lift = either(0.0888F, -0.021F);
    float summer_lift = either(0.225F, 0.401F);
    float highland_lift = either(0.0962F, 0.256F);
    float warm_lift = either(0.103F, 0.298F);
    float slope_lift = either(0.907F, 1.07F);
    float highland_drought = either(0.595F, 0.63F);
    float polar_drought = either(0.446F, 0.619F);

    // Monsoons: kilometres, degrees, a factor on the side of the ocean, and logarithms again.
    float monsoon_reach = either(993, 844);
    float monsoon_spread = either(160, 200);
    float highland_spread = either(648, 730);
    float monsoon_latitude = either(21.3F, 26.3F);
    float monsoon_width = either(14.2F, 13.5F);
    float monsoon_dry_side = either(2.22F, 1.97F);
    float monsoon_lift = either(1.26F, 0.634F);
    float monsoon_highland_lift = either(1.79F, 2.6F);
    float spring_lift = either(0.451F, 0.102F);

    // What breaks up the subtropical belts. Reaches are kilometres, latitudes and widths degrees,
    // and the rest shares or logarithms of factors. The trades bring the sea's air to the east of a
    // continent.
    float trade_reach = either(1000, 1750);
    float trade_relief = either(0, 0.246F);
    float summer_relief = either(0, -0.395F);
    float sea_sinking = either(0, 0.338F);
    // A range turns the trades into a moist jet along its eastern foot.
    float jet_reach = either(1000, 666);
    float jet_latitude = either(25, 27);
    float jet_width = either(15, 17.5F);
    float jet_lift = either(0, 1.81F);
    // In the westerlies, the air comes down dry behind it.
    float foehn_drought = either(0, 0.995F);
    // A range on the poleward side keeps dry air from a monsoon.
    float shelter_reach = either(1000, 559);
    float shelter_lift = either(0, 1.36F);
    // Air that rose in a monsoon sinks to the west of it (Rodwell and Hoskins 1996).
    float descent_reach = either(1000, 4120);
    float descent_latitude = either(25, 26.5F);
    float descent_width = either(15, 15.7F);
    float monsoon_descent = either(0, 0.972F);
    // Near the equator, the wind runs along a continent's eastern coast and spreads out.
    float divergence_width = either(10, 16.1F);
    float coastal_divergence = either(0, 2.17F);
    float convergence_lift = either(0, 0.129F);
    // Winter storms reach the western coasts of the subtropics, and all storms start off eastern
    // ones.
    float front_latitude = either(35, 39.9F);
    float front_width = either(10, 9.95F);
    float winter_fronts = either(0, 0.832F);
    float eastern_storms = either(0, 0.385F);
    // Summer showers inland, beyond the subtropics.
    float shower_lift = either(0, 0.51F);

    // Rain shadows: their length in radians, a wind in km a day that halves it, and logarithms of
    // factors for each km of height.
    float air_memory = either(0.201F, 0.0962F);
    float light_wind = either(162, 233);
    float climb_gain = either(0.139F, 0.225F);
    float shadow_loss = either(0.331F, 0.31F);
};

[[nodiscard]] const AirConstants& air_constants(Rainfall rainfall);

} // namespace cratona
