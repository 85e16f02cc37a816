// Lays a map out as rows of pixels. The window draws through this too, so it shows what is
// exported.
#pragma once

#include "formats/raster.hpp"
#include "grid/layout.hpp"
#include "maps/map.hpp"

namespace cratona {

/// A planet needs a layout. Flat land has none, and gives its own samples.
using OptionalLayout = std::optional<Layout>;

/// Integers from black to white across the map's scale, and black off the planet.
[[nodiscard]] Raster gray_raster(const Map& map, const OptionalLayout& layout, SampleType type);

/// Floats in the map's own unit. NaN off the planet and, if `mark_voids`, where there is no data.
[[nodiscard]] Raster float_raster(const Map& map, const OptionalLayout& layout, bool mark_voids);

/// 8-bit RGB, or RGBA with 4 channels. A map of numbers gives its grays.
[[nodiscard]] Raster colour_raster(const Map& map, const OptionalLayout& layout, int channels);

/// A map of numbers gives its grays.
void read_as_colours(const Map& map, const Probe& probe, Rgba* colours);

/// The probe for `count` pixels of a row.
[[nodiscard]] Probe probe_at(const Grid& grid, const OptionalLayout& layout, int row, int column,
                             int count);

} // namespace cratona
