// The climate's constants, for each kind of `Rainfall`. They began as textbook values, and were then
// fitted to Earth, as docs/realism.md tells. None says where Earth's land is.
#pragma once

#include "model/climate_settings.hpp"

namespace cratona {

/// Erosion follows the rain, so a saved planet's land depends on every one of these.
struct AirConstants {
    Rainfall rainfall;

    [[nodiscard]] constexpr float either(float with_belts, float with_monsoons) const {
        return rainfall == Rainfall::belts ? with_belts : with_monsoons;
    }

    // The mean temperature of a latitude: °C, then kelvin for each W/m² less than at Earth's equator,
    // and for its square.
    float equator_temperature = either(27.9F, 28.2F);
    float cooling_per_watt = either(0.127F, 0.131F);
    float snow_feedback = either(0.00021F, 0.000162F);

    // Ocean currents: kilometres over which a basin's sides are felt, kelvin, and a latitude.
    float basin_reach = either(1390, 1100);
    float side_spread = either(475, 372);
    float warm_drift = either(15.2F, 13.1F);
    float upwelling = either(0.759F, 0.558F);
    float drift_latitude = either(56, 54.3F);

    // How air becomes continental: winds in km a day, mixing in km² a day, and rates a day.
    float westerlies = either(650, 589);
    float trades = either(830, 918);
    float heat_mixing = either(54500, 37400);
    float land_rate = either(0.188F, 0.12F);
    float sea_rate = either(0.197F, 0.27F);
    float highland_rate = either(0.424F, 0.42F);
    float ice_as_land = either(1, 1);
    float ice_begins = either(-4.82F, -7.25F);

    // What continental air does: in kelvin or as shares of a difference, and last the kelvin of swing
    // for each W/m².
    float inland_chill = either(0.0978F, 0.133F);
    float chill_below = either(27.8F, 34);
    float desert_heat = either(3.71F, 4.84F);
    float plateau_heating = either(0.792F, 1.36F);
    float sea_response = either(0.014F, 0.0298F);
    float land_response = either(0.103F, 0.105F);

    // How the belts follow the warmest latitude: kilometres, kelvin, degrees and shares.
    float anomaly_spread = either(447, 610);
    float equator_spread = either(232, 235);
    float equator_sharpness = either(2.48F, 2.51F);
    float belt_reach = either(9.39F, 10.2F);
    float belt_following = either(1.63F, 2.47F);
    float outer_shift = either(0.587F, 1.09F);

    // Where the belts lie and how wide they are, in degrees.
    float tropical_width = either(12.6F, 12.8F);
    float sinking_latitude = either(21.2F, 26.2F);
    float sinking_width = either(6.7F, 6.89F);
    float high_latitude = either(35.7F, 38.3F);
    float storm_latitude = either(60.4F, 60.3F);
    float storm_width = either(12.3F, 10.2F);
    float coast_latitude = either(30.8F, 33.5F);
    float coast_width = either(8.12F, 6.72F);

    // Wind: hectopascals, hectopascals for each kelvin, friction a day, and km a day.
    float trough = either(0.858F, 0.92F);
    float high_pressure = either(22.2F, 6.82F);
    float low_pressure = either(5.55F, 4.99F);
    float heat_low = either(0.851F, 0.7F);
    float sea_friction = either(0.859F, 0.965F);
    float land_friction = either(2.04F, 1.63F);
    float easterlies = either(94.3F, 55.5F);

    // How much vapour air holds: up to this temperature, less by kelvin a km, and more by this share a
    // kelvin.
    float capacity_cap = either(22.9F, 25.2F);
    float vapour_lapse = either(4.78F, 5.55F);
    float vapour_growth = either(0.0325F, 0.0276F);

    // The vapour's gains and losses a day, the share of rain that land gives back, and mixing in km² a
    // day, which falls with each km of height.
    float evaporation = either(0.175F, 0.162F);
    float rain_rate = either(0.204F, 0.28F);
    float drying = either(0.0199F, 0.0195F);
    float recycling = either(0.413F, 0.53F);
    float mixing = either(74900, 43400);
    float storm_mixing = either(95700, 88400);
    float barrier = either(3.46F, 3.7F);

    // What makes vapour fall or keeps it aloft, as logarithms of factors.
    float tropical_lift = either(2.27F, 1.41F);
    float storm_lift = either(0.157F, 0.0579F);
    float winter_storms = either(0.474F, 0.493F);
    float subsidence = either(4.17F, 2.27F);
    float dry_side = either(2.65F, 1.99F);
    float wet_side = either(4.76F, 1.93F);
    float coast_summer = either(0.302F, 0.384F);
    float land_lift = either(0.0888F, -0.235F);
    float summer_lift = either(0.225F, 0.356F);
    float highland_lift = either(0.0962F, -0.00819F);
    float warm_lift = either(0.103F, 0.309F);
    float slope_lift = either(0.907F, 0.838F);
    float highland_drought = either(0.595F, 0.711F);
    float polar_drought = either(0.446F, 0.575F);

    // Monsoons: kilometres, degrees, a factor on the side of the ocean, and logarithms again.
    float monsoon_reach = either(993, 941);
    float monsoon_spread = either(160, 199);
    float highland_spread = either(648, 624);
    float monsoon_latitude = either(21.3F, 23.7F);
    float monsoon_width = either(14.2F, 14.3F);
    float monsoon_dry_side = either(2.22F, 1.97F);
    float monsoon_lift = either(1.26F, 0.641F);
    float monsoon_highland_lift = either(1.79F, 2.23F);
    float spring_lift = either(0.451F, -0.14F);

    // What breaks up the subtropical belts. Reaches are kilometres, latitudes and widths degrees, and
    // the rest shares or logarithms of factors. The trades bring the sea's air to the east of a continent.
    float trade_reach = either(1000, 1490);
    float trade_relief = either(0, 0.221F);
    float summer_relief = either(0, 0.0977F);
    float sea_sinking = either(0, 0.0784F);
    // A range turns the trades into a moist jet along its eastern foot.
    float jet_reach = either(1000, 915);
    float jet_latitude = either(25, 25.3F);
    float jet_width = either(15, 15.4F);
    float jet_lift = either(0, 1.35F);
    // A range on the poleward side keeps dry air from a monsoon.
    float shelter_reach = either(1000, 609);
    float shelter_lift = either(0, 1.26F);
    // Air that rose in a monsoon sinks to the west of it (Rodwell and Hoskins 1996).
    float descent_reach = either(1000, 3690);
    float descent_latitude = either(25, 27.5F);
    float descent_width = either(15, 15.6F);
    float monsoon_descent = either(0, 0.841F);
    // Near the equator, the wind runs along a continent's eastern coast and spreads out.
    float divergence_width = either(10, 15);
    float coastal_divergence = either(0, 2.01F);
    float convergence_lift = either(0, 0.773F);
    // Winter storms reach the western coasts of the subtropics, and all storms start off eastern ones.
    float front_latitude = either(35, 36.9F);
    float front_width = either(10, 9.53F);
    float winter_fronts = either(0, 0.82F);
    float eastern_storms = either(0, 0.236F);
    // Summer showers inland, beyond the subtropics.
    float shower_lift = either(0, 0.26F);

    // Rain shadows: their length in radians, a wind in km a day that halves it, and logarithms of
    // factors for each km of height.
    float air_memory = either(0.201F, 0.143F);
    float light_wind = either(162, 226);
    float climb_gain = either(0.139F, 0.0998F);
    float shadow_loss = either(0.331F, 0.291F);
};

[[nodiscard]] const AirConstants& air_constants(Rainfall rainfall);

} // namespace cratona
