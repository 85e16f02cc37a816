// Daily mean insolation at the top of the atmosphere, for a circular orbit:
//
//     Q = S / π · (h sin φ sin δ + cos φ cos δ sin h)
//
// φ is the latitude, δ the sun's declination and h the hour angle of sunset. The year's mean of Q
// gives the temperature by a fitted quadratic, and its first harmonic drives the seasons.
#include "sim/climate/sunlight.hpp"

#include "base/portable_math.hpp"
#include "sim/climate/fitted.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr double solar_constant = 1361; ///< W/m².
/// The year's mean at Earth's equator, in W/m².
constexpr double equator_light = 415;

/// The mean light over a day, in W/m², at the top of the air.
double daily_light(double latitude, double declination_sine) {
    const double high = portable::sin(latitude) * declination_sine;
    const double wide =
        portable::cos(latitude) * std::sqrt(1 - declination_sine * declination_sine);
    const double sunset_sine = std::sqrt(std::max(0.0, wide * wide - high * high));
    const double sunset = portable::atan2(sunset_sine, -high);
    return solar_constant / pi * (sunset * high + sunset_sine);
}

} // namespace

SolarClimate solar_climate(double latitude, double tilt, Rainfall rainfall) {
    constexpr int days = 8;
    // Wind and currents share the heat between neighbouring latitudes.
    constexpr double sharing = 7 * radians_per_degree;
    double mean = 0;
    double forcing = 0;
    for (const double shift : {-sharing, 0.0, sharing}) {
        const double near = std::clamp(latitude + shift, -pi / 2, pi / 2);
        for (int day = 0; day < days; ++day) {
            const double season = portable::cos(pi * (day + 0.5) / days);
            const double light = daily_light(near, portable::sin(tilt) * season) / (3 * days);
            mean += light;
            forcing += 2 * light * season;
        }
    }
    // The square stands for snow, which reflects more the colder it gets.
    const AirConstants& fit = air_constants(rainfall);
    const double lack = equator_light - mean;
    const double temperature = fit.equator_temperature - fit.cooling_per_watt * lack -
                               fit.snow_feedback * lack * std::max(lack, 0.0);
    return {static_cast<float>(temperature), static_cast<float>(forcing)};
}

} // namespace cratona
