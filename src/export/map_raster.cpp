#include "export/map_raster.hpp"

#include "base/portable_math.hpp"

#include <cmath>
#include <cstring>
#include <limits>
#include "base/quick_math.hpp"
#include "export/graticule.hpp"

namespace cratona {
namespace {

/// Rounds a map's numbers to levels. It rounds before it mirrors, so that inverting turns every
/// level c into exactly `white` - c.
class Levels {
public:
    Levels(const Map& map, int white)
        : is_logarithmic_(map.is_logarithmic),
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

RasterScale scale_of(const Map& map, const OptionalLayout& layout, Size size) {
    const Grid& grid = map.grid;
    RasterScale scale{.cell_x = grid.cell_x, .cell_y = grid.cell_y};
    if (grid.is_planet()) scale.planet_radius = grid.radius;
    if (layout && layout->is_equirect) {
        scale.cell_x = 2 * pi * grid.radius / size.width;
        scale.cell_y = pi * grid.radius / size.height;
    } else if (layout && layout->georeference) {
        scale.cell_x = layout->georeference->transform[1];
        scale.cell_y = -layout->georeference->transform[5];
    }
    // With no place of its own, the south-west sample lies at the origin.
    const Georeference local{
        local_system,
        {-scale.cell_x / 2, scale.cell_x, 0, (size.height - 0.5) * scale.cell_y, 0, -scale.cell_y}};
    scale.georeference = layout ? layout->georeference.value_or(local) : local;
    scale.longest_side =
        std::max(scale.cell_x * (size.width - 1), scale.cell_y * (size.height - 1));
    if (map.is_height) scale.heights = map.scale;
    return scale;
}

/// `fill(run, samples)` writes `channels` samples for each of the run's pixels.
template <class Sample, class Fill>
Raster raster_of(const Map& map, const OptionalLayout& layout, SampleType type, int channels,
                 Fill fill) {
    const Size size = layout ? layout->size : Size{map.grid.width, map.grid.height};
    const auto read = [=, grid = map.grid](int row, int column, int count, void* samples) {
        // Batches always start at the same columns, so a pixel is the same in every tile that has
        // it.
        for (int first = column - column % batch_size; first < column + count;
             first += batch_size) {
            const PixelRun run(grid, layout, row, first, std::min(batch_size, size.width - first));
            const int begin = std::max(first, column);
            const int end = std::min(first + batch_size, column + count);
            Sample* const out =
                static_cast<Sample*>(samples) + Size{begin - column, channels}.area();
            if (end - begin == run.probe().count()) {
                fill(run, out);
                continue;
            }
            std::array<Sample, 4 * batch_size> all;
            fill(run, all.data());
            std::copy_n(&all[(begin - first) * channels], (end - begin) * channels, out);
        }
    };
    return {size, channels, type, scale_of(map, layout, size), read};
}

template <class Sample>
Raster levels_raster(const Map& map, const OptionalLayout& layout, SampleType type, int channels) {
    constexpr Sample white = std::numeric_limits<Sample>::max();
    const Levels levels(map, white);
    return raster_of<Sample>(
        map, layout, type, channels, [=](const PixelRun& run, Sample* samples) {
            const int count = run.probe().count();
            Batch values;
            map.read_values(run.probe(), values);
            std::transform(values.begin(), values.begin() + count, samples, levels);
            for (int i = 0; run.ink() != nullptr && i < count; ++i)
                samples[i] = inked(samples[i], (*run.ink())[i]);
            for (int i = count - 1; channels == 2 && i >= 0; --i) {
                samples[2 * i] = samples[i];
                samples[2 * i + 1] = std::isnan(values[i]) ? 0 : white;
            }
        });
}

template <int Channels>
Raster channels_raster(const Map& map, const OptionalLayout& layout, bool mark_voids) {
    const auto fill = [=](const PixelRun& run, std::uint8_t* samples) {
        std::array<Rgba, batch_size> colours;
        run.read_colours(map, colours.data());
        if (mark_voids) clear_voids(map, run.probe(), colours.data());
        const int count = run.probe().count();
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

void clear_voids(const Map& map, const Probe& probe, Rgba* colours) {
    if (!map.voids) return;
    Batch voids;
    probe.read(*map.voids, voids);
    for (int i = 0; i < probe.count(); ++i) {
        if (voids[i] > 0.5F) colours[i] = {};
    }
}

PixelRun::PixelRun(const Grid& grid, const OptionalLayout& layout, int row, int column, int count) {
    if (!layout) {
        probe_.emplace(row, column, count);
        return;
    }
    directions_.emplace().count = count;
    layout->directions(row, column, *directions_);
    probe_.emplace(grid, *directions_);
    if (layout->graticule > 0) graticule_ink(*layout, row, column, *directions_, ink_.emplace());
}

void PixelRun::read_colours(const Map& map, Rgba* colours) const {
    read_as_colours(map, *probe_, colours);
    for (int i = 0; ink_ && i < probe_->count(); ++i) {
        for (std::uint8_t* level : {&colours[i].red, &colours[i].green, &colours[i].blue})
            *level = inked(*level, (*ink_)[i]);
    }
}

Raster gray_raster(const Map& map, const OptionalLayout& layout, SampleType type, int channels) {
    return type == SampleType::uint8 ? levels_raster<std::uint8_t>(map, layout, type, channels)
                                     : levels_raster<std::uint16_t>(map, layout, type, channels);
}

Raster float_raster(const Map& map, const OptionalLayout& layout, bool mark_voids) {
    const auto fill = [=](const PixelRun& run, float* samples) {
        const Probe& probe = run.probe();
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

Raster colour_raster(const Map& map, const OptionalLayout& layout, int channels, bool mark_voids) {
    return channels == 4 ? channels_raster<4>(map, layout, mark_voids)
                         : channels_raster<3>(map, layout, mark_voids);
}

} // namespace cratona
