// docs/planets.md describes the model.
#pragma once

#include "grid/probe.hpp"
#include "model/climate_settings.hpp"
#include "sim/climate/sheet.hpp"
#include "sim/climate/steering.hpp"

#include <optional>

namespace cratona {

/// The weather of a world, held on a coarse grid and refined by height when it is read.
class Climate {
public:
    /// The heights are finished, and lie on any grid. A region refines the weather that it is
    /// given.
    Climate(const Job& job, const Field& heights, std::optional<double> sea_level,
            const ClimateSettings& settings, const RegionalWeather* given = nullptr);

    /// The same weather, as the channels of a terrain change it. It is cheap, and shares the rest.
    [[nodiscard]] Climate steered_by(const Terrain& terrain) const;

    /// `heights` are the heights of the ground or the sea floor at the places.
    [[nodiscard]] WeatherBatch read(const Points& places, const Batch& heights) const;
    [[nodiscard]] WeatherBatch at_sea_level(const Points& places) const;

    /// A planet's usual wind in kilometres a day, at a time of the year as in `Weather`.
    [[nodiscard]] Points winds(const Points& places, float season) const;

    /// Some measure of the weather for each sample of these heights. The result is finished.
    [[nodiscard]] Field measured(const Job& job, const Field& heights,
                                 const std::function<float(const Weather&)>& measure) const;

    [[nodiscard]] const Grid& grid() const { return air_->relief.grid(); }
    /// The temperature at sea level, its swing, and the rains.
    [[nodiscard]] std::vector<Field> fields(const Job& job) const;
    /// The kilometres above the sea that the winds met.
    [[nodiscard]] const Field& relief() const { return air_->relief; }
    [[nodiscard]] std::size_t byte_size() const {
        return (air_->fields.size() + 2) * air_->relief.byte_size();
    }

private:
    struct Air {
        Field relief;
        std::vector<Field> fields; ///< As `fields` gives them, before any steering.
        std::vector<Wind> winds;   ///< For each season, on a planet.
    };

    float sea_level_;
    bool has_sea_;
    bool spins_east_;
    std::shared_ptr<const Air> air_;
    Steering steering_;
};

/// The coarse grid on which the climate of a ground is held.
[[nodiscard]] Grid climate_grid(const Grid& ground);

} // namespace cratona
