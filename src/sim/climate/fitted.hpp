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
    float equator_temperature = either(27.9F, 28.3F);
    float cooling_per_watt = either(0.127F, 0.131F);
    float snow_feedback = either(0.00021F, 0.000168F);

    // Ocean currents: kilometres over which a basin's sides are felt, kelvin, and a latitude.
    float basin_reach = either(1390, 906);
    float side_spread = either(475, 373);
    float warm_drift = either(15.2F, 13.1F);
    float upwelling = either(0.759F, 0.536F);
    float drift_latitude = either(56, 54);

    // How air becomes continental: winds in km a day, mixing in km² a day, and rates a day.
    float westerlies = either(650, 622);
    float trades = either(830, 917);
    float heat_mixing = either(54500, 39000);
    float land_rate = either(0.188F, 0.118F);
    float sea_rate = either(0.197F, 0.268F);
    float highland_rate = either(0.424F, 0.416F);
    float ice_as_land = either(1, 1);
    float ice_begins = either(-4.82F, -7.23F);

    // What continental air does: in kelvin or as shares of a difference, and last the kelvin of
    // swing for each W/m².
    float inland_chill = either(0.0978F, 0.128F);
    float chill_below = either(27.8F, 32.4F);
    float desert_heat = either(3.71F, 4.42F);
    float plateau_heating = either(0.792F, 1.59F);
    float sea_response = either(0.014F, 0.0349F);
    float land_response = either(0.103F, 0.0979F);

    // How the belts follow the warmest latitude: kilometres, kelvin, degrees and shares.
    float anomaly_spread = either(447, 588);
    float equator_spread = either(232, 240);
    float equator_sharpness = either(2.48F, 2.48F);
    float belt_reach = either(9.39F, 10);
    float belt_following = either(1.63F, 2.52F);
    float outer_shift = either(0.587F, 1.12F);

    // Where the belts lie and how wide they are, in degrees.
    float tropical_width = either(12.6F, 11.8F);
    float sinking_latitude = either(21.2F, 25.8F);
    float sinking_width = either(6.7F, 7.59F);
    float high_latitude = either(35.7F, 38.3F);
    float storm_latitude = either(60.4F, 59.3F);
    float storm_width = either(12.3F, 10.6F);
    float coast_latitude = either(30.8F, 33.3F);
    float coast_width = either(8.12F, 7.32F);

    // Wind: hectopascals, hectopascals for each kelvin, friction a day, and km a day.
    float trough = either(0.858F, 0.911F);
    float high_pressure = either(22.2F, 5.25F);
    float low_pressure = either(5.55F, 4.67F);
    float heat_low = either(0.851F, 0.89F);
    float sea_friction = either(0.859F, 0.901F);
    float land_friction = either(2.04F, 1.55F);
    float easterlies = either(94.3F, 66.3F);

    // How much vapour air holds: up to this temperature, less by kelvin a km, and more by this
    // share a kelvin.
    float capacity_cap = either(22.9F, 25.3F);
    float vapour_lapse = either(4.78F, 5.52F);
    float vapour_growth = either(0.0325F, 0.0321F);

    // The vapour's gains and losses a day, the share of rain that land gives back, and mixing in
    // km² a day, which falls with each km of height.
    float evaporation = either(0.175F, 0.171F);
    float rain_rate = either(0.204F, 0.311F);
    float drying = either(0.0199F, 0.0189F);
    float recycling = either(0.413F, 0.526F);
    float mixing = either(74900, 29700);
    float storm_mixing = either(95700, 91500);
    float barrier = either(3.46F, 3.71F);

    // What makes vapour fall or keeps it aloft, as logarithms of factors.
    float tropical_lift = either(2.27F, 1.42F);
    float storm_lift = either(0.157F, 0.202F);
    float winter_storms = either(0.474F, 0.448F);
    float subsidence = either(4.17F, 2.47F);
    float dry_side = either(2.65F, 2.01F);
    float wet_side = either(4.76F, 1.94F);
    float coast_summer = either(0.302F, 0.253F);
    float land_lift = either(0.0888F, -0.24F);
    float summer_lift = either(0.225F, 0.38F);
    float highland_lift = either(0.0962F, 0.00155F);
    float warm_lift = either(0.103F, 0.318F);
    float slope_lift = either(0.907F, 0.973F);
    float highland_drought = either(0.595F, 0.87F);
    float polar_drought = either(0.446F, 0.563F);

    // Monsoons: kilometres, degrees, a factor on the side of the ocean, and logarithms again.
    float monsoon_reach = either(993, 949);
    float monsoon_spread = either(160, 198);
    float highland_spread = either(648, 588);
    float monsoon_latitude = either(21.3F, 25);
    float monsoon_width = either(14.2F, 14.4F);
    float monsoon_dry_side = either(2.22F, 1.99F);
    float monsoon_lift = either(1.26F, 0.652F);
    float monsoon_highland_lift = either(1.79F, 2.5F);
    float spring_lift = either(0.451F, -0.0955F);

    // What breaks up the subtropical belts. Reaches are kilometres, latitudes and widths degrees,
    // and the rest shares or logarithms of factors. The trades bring the sea's air to the east of a
    // continent.
    float trade_reach = either(1000, 1750);
    float trade_relief = either(0, 0.325F);
    float summer_relief = either(0, 0.097F);
    float sea_sinking = either(0, 0.0572F);
    // A range turns the trades into a moist jet along its eastern foot.
    float jet_reach = either(1000, 735);
    float jet_latitude = either(25, 27.4F);
    float jet_width = either(15, 17.2F);
    float jet_lift = either(0, 1.72F);
    // In the westerlies, the air comes down dry behind it.
    float foehn_drought = either(0, 1.47F);
    // A range on the poleward side keeps dry air from a monsoon.
    float shelter_reach = either(1000, 558);
    float shelter_lift = either(0, 1.13F);
    // Air that rose in a monsoon sinks to the west of it (Rodwell and Hoskins 1996).
    float descent_reach = either(1000, 4110);
    float descent_latitude = either(25, 27.1F);
    float descent_width = either(15, 15.8F);
    float monsoon_descent = either(0, 0.903F);
    // Near the equator, the wind runs along a continent's eastern coast and spreads out.
    float divergence_width = either(10, 15.4F);
    float coastal_divergence = either(0, 2.17F);
    float convergence_lift = either(0, 0.63F);
    // Winter storms reach the western coasts of the subtropics, and all storms start off eastern
    // ones.
    float front_latitude = either(35, 37.5F);
    float front_width = either(10, 9.31F);
    float winter_fronts = either(0, 0.872F);
    float eastern_storms = either(0, 0.468F);
    // Summer showers inland, beyond the subtropics.
    float shower_lift = either(0, 0.435F);

    // Rain shadows: their length in radians, a wind in km a day that halves it, and logarithms of
    // factors for each km of height.
    float air_memory = either(0.201F, 0.0698F);
    float light_wind = either(162, 233);
    float climb_gain = either(0.139F, 0.2F);
    float shadow_loss = either(0.331F, 0.415F);
};

[[nodiscard]] const AirConstants& air_constants(Rainfall rainfall);

} // namespace cratona
