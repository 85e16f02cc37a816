#include "export/map_raster.hpp"

#include "base/portable_math.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace cratona {
namespace {

/// Rounds a map's numbers to levels. It rounds before it mirrors, so that inverting turns every
/// level c into exactly `white` - c.
class Levels {
public:
    Levels(const Map& map, int white)
        : unmirrored_(Surface::mirrored(map.scale, map.mirror)),
          per_unit_(unmirrored_.span() > 0 ? white / unmirrored_.span() : 0),
          white_(white),
          mirrored_(map.mirror.has_value()) {}

    int operator()(float value) const {
        if (std::isnan(value)) return 0;
        const double exact = (value - unmirrored_.low) * per_unit_;
        const int level = static_cast<int>(std::min<double>(std::max(exact + 0.5, 0.0), white_));
        return mirrored_ ? white_ - level : level;
    }

private:
    Range unmirrored_;
    double per_unit_;
    int white_;
    bool mirrored_;
};

/// `fill(probe, samples)` writes `channels` samples for each of the probe's pixels.
template <class Sample, class Fill>
Raster raster_of(const Map& map, const OptionalLayout& layout, SampleType type, int channels,
                 Fill fill) {
    const Grid grid = map.grid;
    const Size size = layout ? layout->size : Size{grid.width, grid.height};
    RasterScale scale{.cell_x = grid.cell_x, .cell_y = grid.cell_y};
    if (grid.is_planet()) scale.planet_radius = grid.radius;
    if (layout && layout->is_equirect) {
        scale.equirect = true;
        scale.cell_x = 2 * pi * grid.radius / size.width;
        scale.cell_y = pi * grid.radius / size.height;
    }
    if (map.is_height) scale.heights = map.scale;
    return {size, channels, type, scale, [=](int row, void* samples) {
                for (int column = 0; column < size.width; column += batch_size) {
                    const int count = std::min(batch_size, size.width - column);
                    fill(probe_at(grid, layout, row, column, count),
                         static_cast<Sample*>(samples) + Size{column, channels}.area());
                }
            }};
}

template <class Sample>
Raster levels_raster(const Map& map, const OptionalLayout& layout, SampleType type) {
    const Levels levels(map, std::numeric_limits<Sample>::max());
    return raster_of<Sample>(map, layout, type, 1, [=](const Probe& probe, Sample* samples) {
        Batch values;
        map.read_values(probe, values);
        std::transform(values.begin(), values.begin() + probe.count(), samples, levels);
    });
}

template <int Channels>
Raster channels_raster(const Map& map, const OptionalLayout& layout) {
    const auto fill = [=](const Probe& probe, std::uint8_t* samples) {
        std::array<Rgba, batch_size> colours;
        read_as_colours(map, probe, colours.data());
        const int count = probe.count();
        for (int i = 0; i < count; ++i, samples += Channels)
            std::memcpy(samples, &colours[i], Channels);
    };
    return raster_of<std::uint8_t>(map, layout, SampleType::uint8, Channels, fill);
}

} // namespace

void read_as_colours(const Map& map, const Probe& probe, Rgba* colours) {
    if (map.read_colours) return map.read_colours(probe, colours);
    const Levels levels(map, 255);
    Batch values;
    map.read_values(probe, values);
    for (int i = 0; i < probe.count(); ++i) {
        const auto gray = static_cast<std::uint8_t>(levels(values[i]));
        colours[i] = std::isnan(values[i]) ? Rgba{} : Rgba{gray, gray, gray, 255};
    }
}

Probe probe_at(const Grid& grid, const OptionalLayout& layout, int row, int column, int count) {
    if (!layout) return {row, column, count};
    Points directions{.count = count};
    layout->directions(row, column, directions);
    return {grid, directions};
}

Raster gray_raster(const Map& map, const OptionalLayout& layout, SampleType type) {
    return type == SampleType::uint8 ? levels_raster<std::uint8_t>(map, layout, type)
                                     : levels_raster<std::uint16_t>(map, layout, type);
}

Raster float_raster(const Map& map, const OptionalLayout& layout, bool mark_voids) {
    const auto fill = [=](const Probe& probe, float* samples) {
        Batch values;
        map.read_values(probe, values);
        for (int i = 0; i < probe.count(); ++i) {
            samples[i] = map.mirror ? static_cast<float>(*map.mirror - values[i]) : values[i];
        }
        if (!mark_voids || !map.voids) return;
        probe.read(*map.voids, values);
        for (int i = 0; i < probe.count(); ++i) {
            if (values[i] > 0.5F) samples[i] = std::numeric_limits<float>::quiet_NaN();
        }
    };
    return raster_of<float>(map, layout, SampleType::float32, 1, fill);
}

Raster colour_raster(const Map& map, const OptionalLayout& layout, int channels) {
    return channels == 4 ? channels_raster<4>(map, layout) : channels_raster<3>(map, layout);
}

} // namespace cratona
