// These began as textbook values, and were then fitted so that Earth's relief gives its observed
// Köppen classes. None says where Earth's land is.
#pragma once

namespace cratona::fitted {

// The mean temperature of a latitude: °C, then kelvin for each W/m² less than at Earth's equator,
// and for its square.
inline constexpr float equator_temperature = 27.7F;
inline constexpr float cooling_per_watt = 0.122F;
inline constexpr float snow_feedback = 0.000211F;

// Ocean currents: kilometres over which a basin's sides are felt, kelvin, and a latitude.
inline constexpr float basin_reach = 1870;
inline constexpr float side_spread = 405;
inline constexpr float warm_drift = 13.8F;
inline constexpr float upwelling = 1.05F;
inline constexpr float drift_latitude = 56.7F;

// How air becomes continental: winds in km a day, mixing in km² a day, and rates a day.
inline constexpr float westerlies = 603;
inline constexpr float trades = 575;
inline constexpr float heat_mixing = 46200;
inline constexpr float land_rate = 0.18F;
inline constexpr float sea_rate = 0.208F;
inline constexpr float highland_rate = 0.41F;
inline constexpr float ice_as_land = 1;
inline constexpr float ice_begins = -3.83F;

// What that does: in kelvin or as shares of a difference, and last the kelvin of swing for each
// W/m².
inline constexpr float inland_chill = 0.117F;
inline constexpr float chill_below = 32.4F;
inline constexpr float desert_heat = 5.43F;
inline constexpr float plateau_heating = 0.71F;
inline constexpr float sea_response = 0.0139F;
inline constexpr float land_response = 0.104F;

// How the belts follow the warmest latitude: kilometres, kelvin, degrees and shares.
inline constexpr float anomaly_spread = 864;
inline constexpr float equator_spread = 300;
inline constexpr float equator_sharpness = 3.5F;
inline constexpr float belt_reach = 10.8F;
inline constexpr float belt_following = 0.988F;
inline constexpr float outer_shift = 0.517F;

// Where the belts lie and how wide they are, in degrees.
inline constexpr float tropical_width = 12.3F;
inline constexpr float sinking_latitude = 22;
inline constexpr float sinking_width = 6.56F;
inline constexpr float high_latitude = 37.6F;
inline constexpr float storm_latitude = 57.1F;
inline constexpr float storm_width = 13.4F;
inline constexpr float coast_latitude = 30.7F;
inline constexpr float coast_width = 8.35F;

// Wind: hectopascals, the same for each kelvin, friction a day, and km a day.
inline constexpr float trough = 1.1F;
inline constexpr float high_pressure = 36.6F;
inline constexpr float low_pressure = 5.11F;
inline constexpr float heat_low = 0.996F;
inline constexpr float sea_friction = 0.808F;
inline constexpr float land_friction = 2.36F;
inline constexpr float easterlies = 113;

// How much vapour air holds: up to this temperature, less by kelvin a km, and more by this share a
// kelvin.
inline constexpr float capacity_cap = 23.2F;
inline constexpr float vapour_lapse = 4.97F;
inline constexpr float vapour_growth = 0.0347F;

// Its gains and losses a day, the share of rain that land gives back, and mixing in km² a day,
// which falls with each km of height.
inline constexpr float evaporation = 0.23F;
inline constexpr float rain_rate = 0.127F;
inline constexpr float drying = 0.0258F;
inline constexpr float recycling = 0.467F;
inline constexpr float mixing = 66600;
inline constexpr float storm_mixing = 91200;
inline constexpr float barrier = 3.62F;

// What makes vapour fall or keeps it aloft, as logarithms of factors.
inline constexpr float tropical_lift = 2.53F;
inline constexpr float storm_lift = 0.231F;
inline constexpr float winter_storms = 0.522F;
inline constexpr float subsidence = 3.78F;
inline constexpr float dry_side = 2.2F;
inline constexpr float wet_side = 6.37F;
inline constexpr float coast_summer = 0.418F;
inline constexpr float land_lift = 0.114F;
inline constexpr float summer_lift = 0.364F;
inline constexpr float highland_lift = 0.126F;
inline constexpr float warm_lift = 0.0502F;
inline constexpr float slope_lift = 0.797F;
inline constexpr float highland_drought = 0.592F;
inline constexpr float polar_drought = 0.462F;

// Rain shadows: their length in radians, a wind in km a day that halves it, and logarithms of
// factors for each km of height.
inline constexpr float air_memory = 0.135F;
inline constexpr float light_wind = 164;
inline constexpr float climb_gain = 0.229F;
inline constexpr float shadow_loss = 0.482F;

} // namespace cratona::fitted
