// Lays a map out as rows of pixels.
#pragma once

#include "export/layout_choice.hpp"
#include "formats/raster.hpp"
#include "maps/map.hpp"

namespace cratona {

/// Integers from black to white across the map's scale, and black off the planet. A second channel
/// is alpha.
[[nodiscard]] Raster grey_raster(const Map& map, const OptionalLayout& layout, SampleType type,
                                 int channels = 1);

/// Floats in the map's own unit. NaN off the planet and, if `mark_voids`, where there is no data.
[[nodiscard]] Raster float_raster(const Map& map, const OptionalLayout& layout, bool mark_voids);

/// 8-bit RGB, or RGBA with 4 channels. A map of numbers gives its greys.
[[nodiscard]] Raster colour_raster(const Map& map, const OptionalLayout& layout, int channels,
                                   bool mark_voids = false);

} // namespace cratona
