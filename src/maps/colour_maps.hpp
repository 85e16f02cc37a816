#pragma once

#include "maps/map.hpp"

namespace cratona {

MapMaker colour_map;
MapMaker shade_map;

/// The colour map with no light on it.
[[nodiscard]] Map unlit_colour_map(const Job& job, const Surface& surface);

} // namespace cratona
