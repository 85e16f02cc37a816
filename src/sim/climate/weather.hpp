#pragma once

#include "grid/points.hpp"

#include <cmath>

namespace cratona {

/// January, the equinoxes and July.
inline constexpr int season_count = 3;

inline constexpr float lapse_rate = 0.0065F; ///< Kelvin a metre.

/// The runoff of land that is neither wet nor dry, in millimetres a year.
inline constexpr float usual_runoff = 300;

/// A year at one place.
struct Weather {
    float temperature;                     ///< The mean, in °C.
    float swing;                           ///< How much warmer July is than the mean.
    std::array<float, season_count> rains; ///< In millimetres a year.

    [[nodiscard]] float warmest() const { return temperature + std::abs(swing); }
    [[nodiscard]] float coldest() const { return temperature - std::abs(swing); }
    [[nodiscard]] float rain() const { return (rains[0] + 2 * rains[1] + rains[2]) / 4; }
    /// These two are at a time of the year, from -1 in January to 1 in July.
    [[nodiscard]] float temperature_in(float season) const { return temperature + season * swing; }
    [[nodiscard]] float rain_in(float season) const {
        return rains[1] + std::max(season, 0.0F) * (rains[2] - rains[1]) +
               std::max(-season, 0.0F) * (rains[0] - rains[1]);
    }
    /// Millimetres a year that would evaporate from open water.
    [[nodiscard]] float thirst() const {
        constexpr int when_frozen = 150;
        constexpr int per_kelvin = 28; ///< For the year's mean, and again for the summer's.
        return when_frozen + per_kelvin * (std::max(temperature, 0.0F) +
                                           std::max(temperature + std::abs(swing) / 2, 0.0F));
    }
    /// Millimetres a year that are left for rivers (Pike 1964).
    [[nodiscard]] float runoff() const {
        const float ratio = rain() / thirst();
        return rain() * (1 - 1 / std::sqrt(1 + ratio * ratio));
    }

    /// As a multiple of the usual.
    [[nodiscard]] float relative_runoff() const { return runoff() / usual_runoff; }
};

struct WeatherBatch {
    Batch temperatures;
    Batch swings;
    std::array<Batch, season_count> rains;

    [[nodiscard]] Weather operator[](int i) const {
        return {temperatures[i], swings[i], {rains[0][i], rains[1][i], rains[2][i]}};
    }
    void put(int i, const Weather& weather) {
        temperatures[i] = weather.temperature;
        swings[i] = weather.swing;
        for (int season = 0; season < season_count; ++season)
            rains[season][i] = weather.rains[season];
    }
};

} // namespace cratona
