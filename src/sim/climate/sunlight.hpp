#pragma once

#include "model/climate_settings.hpp"

namespace cratona {

/// What the sun alone makes of a latitude, at sea level.
struct SolarClimate {
    float temperature; ///< The year's mean, in °C.
    float forcing;     ///< How much more light July gets than the mean, in W/m².
};

/// `latitude` and `tilt` are in radians.
[[nodiscard]] SolarClimate solar_climate(double latitude, double tilt, Rainfall rainfall);

} // namespace cratona
