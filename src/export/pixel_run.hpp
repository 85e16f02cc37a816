// From a map to pixels. The window draws through this too, so it shows what is exported.
#pragma once

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "export/layout_choice.hpp"
#include "maps/map.hpp"

#include <cmath>
#include <limits>

namespace cratona {

/// Rounds a map's numbers to levels. It rounds before it mirrors, so that inverting turns every
/// level c into exactly `white` - c.
class Levels {
public:
    Levels(const Map& map, int white)
        : is_logarithmic_(map.kind == MapKind::logarithmic),
          unmirrored_(is_logarithmic_ ? Range{quick::log(map.scale.low), quick::log(map.scale.high)}
                                      : Surface::mirrored(map.scale, map.mirror)),
          per_unit_(unmirrored_.span() > 0 ? white / unmirrored_.span() : 0),
          white_(white),
          mirrored_(map.mirror.has_value()) {}

    int operator()(float value) const {
        if (std::isnan(value)) return 0;
        const double exact =
            ((is_logarithmic_ ? quick::log(value) : value) - unmirrored_.low) * per_unit_;
        const int level = static_cast<int>(std::min<double>(std::max(exact + 0.5, 0.0), white_));
        return mirrored_ ? white_ - level : level;
    }

private:
    bool is_logarithmic_;
    Range unmirrored_;
    double per_unit_;
    int white_;
    bool mirrored_;
};

template <class Sample>
Sample inked(Sample level, float ink) {
    return static_cast<Sample>(
        std::lround(lerp<float>(level, std::numeric_limits<Sample>::max(), ink)));
}

/// A map of numbers gives its greys.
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
