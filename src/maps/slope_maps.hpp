// The maps that are read from the slope of the ground.
#pragma once

#include "maps/map.hpp"

namespace cratona {

/// Red is east, green north (or south), and blue up, on a planet too.
[[nodiscard]] Map normal_map(const Job& job, const Surface& surface, const MapOptions& options);
/// In degrees.
[[nodiscard]] Map slope_map(const Job& job, const Surface& surface, const MapOptions& options);
/// The weights of grass, rock, sand and snow, which sum to 255.
[[nodiscard]] Map splat_map(const Job& job, const Surface& surface, const MapOptions& options);

} // namespace cratona
