// The maps that are read from the slope of the ground.
#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker normal_map;
MapMaker slope_map;
MapMaker splat_map;

} // namespace cratona
