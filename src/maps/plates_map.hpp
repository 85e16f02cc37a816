#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker plates_map;

} // namespace cratona
