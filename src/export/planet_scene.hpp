#pragma once

#include "formats/format.hpp"
#include "grid/layout.hpp"
#include "maps/map.hpp"

namespace cratona {

/// Fills in a planet as a renderer wants it: a sphere of latitudes and longitudes at the height of
/// ground or water, with textures in the equirectangular layout `map`, under a shell of clouds.
/// `albedo` is that map of the surface.
void build_planet(const Job& job, const Surface& surface, const Map& albedo, const Layout& map,
                  const MapOptions& options, Content& content);

} // namespace cratona
