#pragma once

#include "grid/points.hpp"

#include <optional>

namespace cratona {

/// A sun over exaggerated ground.
struct Sunlight {
    Direction towards_sun; ///< Of unit length. On flat land, z is up.
    double exaggeration;   ///< Negative if the land is turned over.
    /// Nothing lies lower than the sea. In the field's own heights.
    std::optional<double> sea_level;

    bool operator==(const Sunlight&) const = default;
};

/// How much of the sun each place sees past the ground, from 0 to 1. It looks towards the sun in
/// growing steps, from `first_step` metres to where no ground could be high enough.
void sun_seen(const Field& heights, const Sunlight& light, double first_step, const Points& places,
              Batch& seen);

} // namespace cratona
