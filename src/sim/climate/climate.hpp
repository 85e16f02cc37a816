// docs/planets.md describes the model.
#pragma once

#include "grid/probe.hpp"
#include "model/climate_settings.hpp"
#include "model/surroundings.hpp"

#include <optional>

namespace cratona {

/// January, the equinoxes and July.
inline constexpr int season_count = 3;

inline constexpr float lapse_rate = 0.0065F; ///< Kelvin a metre.

/// A year at one place.
struct Weather {
    float temperature;                     ///< The mean, in °C.
    float swing;                           ///< How much warmer July is than the mean.
    std::array<float, season_count> rains; ///< In millimetres a year.

    [[nodiscard]] float warmest() const { return temperature + std::abs(swing); }
    [[nodiscard]] float coldest() const { return temperature - std::abs(swing); }
    [[nodiscard]] float rain() const { return (rains[0] + 2 * rains[1] + rains[2]) / 4; }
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
};

/// The runoff of land that is neither wet nor dry, in millimetres a year.
inline constexpr float usual_runoff = 300;

class WeatherBatch {
public:
    [[nodiscard]] Weather operator[](int i) const {
        return {temperature_[i], swing_[i], {rains_[0][i], rains_[1][i], rains_[2][i]}};
    }

private:
    friend class Climate;
    Batch temperature_;
    Batch swing_;
    std::array<Batch, season_count> rains_;
};

/// The weather of a world, held on a coarse grid and refined by height when it is read.
class Climate {
public:
    /// The heights are finished, and lie on any grid. A region refines the weather that it is
    /// given.
    Climate(const Job& job, const Field& heights, std::optional<double> sea_level,
            const ClimateSettings& settings, const RegionalWeather* given = nullptr);

    /// `heights` are the heights of the ground or the sea floor at the places.
    [[nodiscard]] WeatherBatch read(const Points& places, const Batch& heights) const;

    /// Some measure of the weather for each sample of these heights. The result is finished.
    [[nodiscard]] Field measured(const Job& job, const Field& heights,
                                 const std::function<float(const Weather&)>& measure) const;

    [[nodiscard]] const Grid& grid() const { return fields_.front().grid(); }
    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
    /// The kilometres above the sea that the winds met.
    [[nodiscard]] const Field& relief() const { return relief_; }
    [[nodiscard]] std::size_t byte_size() const {
        return fields_.size() * fields_.front().byte_size();
    }

private:
    float sea_level_;
    bool has_sea_;
    Field relief_;
    /// The temperature at sea level, its swing, and the rains.
    std::vector<Field> fields_;
};

/// The coarse grid on which the climate of a ground is held.
[[nodiscard]] Grid climate_grid(const Grid& ground);

} // namespace cratona
