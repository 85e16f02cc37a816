#include "export/map_raster.hpp"

#include "base/portable_math.hpp"
#include "export/pixel_run.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace cratona {
namespace {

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

Raster grey_raster(const Map& map, const OptionalLayout& layout, SampleType type, int channels) {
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
