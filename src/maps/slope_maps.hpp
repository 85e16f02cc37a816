// The maps that are read from the slope of the ground.
#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker normal_map;
MapMaker slope_map;
MapMaker splat_map;

MapMaker seabed_normal_map;

/// A planet's oceans are part of its texture. On flat land, engines draw water over the ground.
[[nodiscard]] bool normals_follow_water(const World& world);

} // namespace cratona
