#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker temperature_map;
MapMaker rain_map;
MapMaker koppen_map;

} // namespace cratona
