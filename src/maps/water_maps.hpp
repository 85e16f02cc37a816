#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker flow_map;
MapMaker basin_map;
MapMaker water_map;
MapMaker sediment_map;

} // namespace cratona
