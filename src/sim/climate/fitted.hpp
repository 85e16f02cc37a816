// The climate's fitted constants. They began as textbook values, and were then fitted so that
// Earth's relief gives its observed Köppen classes. None says where Earth's land is.
#pragma once

namespace cratona::fitted {

// The mean temperature of a latitude: °C, then kelvin for each W/m² less than at Earth's equator,
// and for its square.
inline constexpr float equator_temperature = 27.9F;
inline constexpr float cooling_per_watt = 0.127F;
inline constexpr float snow_feedback = 0.00021F;

// Ocean currents: kilometres over which a basin's sides are felt, kelvin, and a latitude.
inline constexpr float basin_reach = 1390;
inline constexpr float side_spread = 475;
inline constexpr float warm_drift = 15.2F;
inline constexpr float upwelling = 0.759F;
inline constexpr float drift_latitude = 56;

// How air becomes continental: winds in km a day, mixing in km² a day, and rates a day.
inline constexpr float westerlies = 650;
inline constexpr float trades = 830;
inline constexpr float heat_mixing = 54500;
inline constexpr float land_rate = 0.188F;
inline constexpr float sea_rate = 0.197F;
inline constexpr float highland_rate = 0.424F;
inline constexpr float ice_as_land = 1;
inline constexpr float ice_begins = -4.82F;

// What continental air does: in kelvin or as shares of a difference, and last the kelvin of swing
// for each W/m².
inline constexpr float inland_chill = 0.0978F;
inline constexpr float chill_below = 27.8F;
inline constexpr float desert_heat = 3.71F;
inline constexpr float plateau_heating = 0.792F;
inline constexpr float sea_response = 0.014F;
inline constexpr float land_response = 0.103F;

// How the belts follow the warmest latitude: kilometres, kelvin, degrees and shares.
inline constexpr float anomaly_spread = 447;
inline constexpr float equator_spread = 232;
inline constexpr float equator_sharpness = 2.48F;
inline constexpr float belt_reach = 9.39F;
inline constexpr float belt_following = 1.63F;
inline constexpr float outer_shift = 0.587F;

// Where the belts lie and how wide they are, in degrees.
inline constexpr float tropical_width = 12.6F;
inline constexpr float sinking_latitude = 21.2F;
inline constexpr float sinking_width = 6.7F;
inline constexpr float high_latitude = 35.7F;
inline constexpr float storm_latitude = 60.4F;
inline constexpr float storm_width = 12.3F;
inline constexpr float coast_latitude = 30.8F;
inline constexpr float coast_width = 8.12F;

// Wind: hectopascals, hectopascals for each kelvin, friction a day, and km a day.
inline constexpr float trough = 0.858F;
inline constexpr float high_pressure = 22.2F;
inline constexpr float low_pressure = 5.55F;
inline constexpr float heat_low = 0.851F;
inline constexpr float sea_friction = 0.859F;
inline constexpr float land_friction = 2.04F;
inline constexpr float easterlies = 94.3F;

// How much vapour air holds: up to this temperature, less by kelvin a km, and more by this share a
// kelvin.
inline constexpr float capacity_cap = 22.9F;
inline constexpr float vapour_lapse = 4.78F;
inline constexpr float vapour_growth = 0.0325F;

// The vapour's gains and losses a day, the share of rain that land gives back, and mixing in km² a
// day, which falls with each km of height.
inline constexpr float evaporation = 0.175F;
inline constexpr float rain_rate = 0.204F;
inline constexpr float drying = 0.0199F;
inline constexpr float recycling = 0.413F;
inline constexpr float mixing = 74900;
inline constexpr float storm_mixing = 95700;
inline constexpr float barrier = 3.46F;

// What makes vapour fall or keeps it aloft, as logarithms of factors.
inline constexpr float tropical_lift = 2.27F;
inline constexpr float storm_lift = 0.157F;
inline constexpr float winter_storms = 0.474F;
inline constexpr float subsidence = 4.17F;
inline constexpr float dry_side = 2.65F;
inline constexpr float wet_side = 4.76F;
inline constexpr float coast_summer = 0.302F;
inline constexpr float land_lift = 0.0888F;
inline constexpr float summer_lift = 0.225F;
inline constexpr float highland_lift = 0.0962F;
inline constexpr float warm_lift = 0.103F;
inline constexpr float slope_lift = 0.907F;
inline constexpr float highland_drought = 0.595F;
inline constexpr float polar_drought = 0.446F;

// Monsoons: kilometres, degrees, a factor on the side of the ocean, and logarithms again.
inline constexpr float monsoon_reach = 993;
inline constexpr float monsoon_spread = 160;
inline constexpr float highland_spread = 648;
inline constexpr float monsoon_latitude = 21.3F;
inline constexpr float monsoon_width = 14.2F;
inline constexpr float monsoon_dry_side = 2.22F;
inline constexpr float monsoon_lift = 1.26F;
inline constexpr float monsoon_highland_lift = 1.79F;
inline constexpr float spring_lift = 0.451F;

// Rain shadows: their length in radians, a wind in km a day that halves it, and logarithms of
// factors for each km of height.
inline constexpr float air_memory = 0.201F;
inline constexpr float light_wind = 162;
inline constexpr float climb_gain = 0.139F;
inline constexpr float shadow_loss = 0.331F;

} // namespace cratona::fitted
