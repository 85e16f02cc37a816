#pragma once

#include "base/hash.hpp"

namespace cratona {

/// Whether a planet's rain keeps to the belts of latitude, or coasts and ranges break those up.
enum class Rainfall { belts, monsoons };

/// What a world's weather depends on, beside its heights.
struct ClimateSettings {
    double tilt = 23.4; ///< Degrees.
    double warmth = 0;  ///< Kelvin above Earth.
    double wetness = 1; ///< A factor on all rain.
    bool spins_east = true;
    Rainfall rainfall = Rainfall::belts;
    /// For flat land, in degrees. The wind comes from this compass bearing.
    double latitude = 45;
    double wind = 270;

    [[nodiscard]] std::uint64_t key() const {
        return hash_of(tilt, warmth, wetness, spins_east, static_cast<int>(rainfall), latitude,
                       wind);
    }
};

} // namespace cratona
