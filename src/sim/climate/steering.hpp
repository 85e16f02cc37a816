#pragma once

#include "model/terrain.hpp"
#include "sim/climate/weather.hpp"

namespace cratona {

/// What a terrain's channels ask of its climate. They are read with the weather, and so show under
/// a brush at once.
class Steering {
public:
    Steering() = default;
    explicit Steering(const Terrain& terrain);

    [[nodiscard]] bool is_idle() const { return !grid_; }

    /// `weather` is that at sea level.
    void apply(const Points& places, WeatherBatch& weather) const;

private:
    std::optional<Grid> grid_; ///< None if there is nothing to apply.
    FieldPtr warmth_;
    FieldPtr wetness_;
    FieldPtr arid_;
    FieldPtr wooded_;
    FieldPtr frozen_;
};

} // namespace cratona
