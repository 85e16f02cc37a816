// Lays a map out as rows of pixels. The window draws through this too, so it shows what is
// exported.
#pragma once

#include "export/layout_choice.hpp"
#include "formats/raster.hpp"
#include "maps/map.hpp"

namespace cratona {

/// Integers from black to white across the map's scale, and black off the planet. A second channel
/// is alpha.
[[nodiscard]] Raster gray_raster(const Map& map, const OptionalLayout& layout, SampleType type,
                                 int channels = 1);

/// Floats in the map's own unit. NaN off the planet and, if `mark_voids`, where there is no data.
[[nodiscard]] Raster float_raster(const Map& map, const OptionalLayout& layout, bool mark_voids);

/// 8-bit RGB, or RGBA with 4 channels. A map of numbers gives its grays.
[[nodiscard]] Raster colour_raster(const Map& map, const OptionalLayout& layout, int channels,
                                   bool mark_voids = false);

/// A map of numbers gives its grays.
void read_as_colours(const Map& map, const Probe& probe, Rgba* colours);

/// Clears the colours of the places that have no data.
void clear_voids(const Map& map, const Probe& probe, Rgba* colours);

/// Up to a batch of a row's pixels in a picture of the map.
class PixelRun {
public:
    PixelRun(const Grid& grid, const OptionalLayout& layout, int row, int column, int count);
    PixelRun(const PixelRun&) = delete;
    PixelRun& operator=(const PixelRun&) = delete;

    [[nodiscard]] const Probe& probe() const { return *probe_; }
    /// Null if the layout has no graticule.
    [[nodiscard]] const Batch* ink() const { return ink_ ? &*ink_ : nullptr; }
    /// With the graticule.
    void read_colours(const Map& map, Rgba* colours) const;

private:
    std::optional<Points> directions_;
    std::optional<Probe> probe_;
    std::optional<Batch> ink_;
};

} // namespace cratona
