#pragma once

#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {

/// A map of the climate. `measure(weather, is_sea)` gives its number. The sea is drawn darker, so
/// that the coasts show.
template <class Measure>
Map weather_map(const Job& job, const Surface& surface, const Legend& legend, Measure measure) {
    constexpr std::uint32_t sea_tint = 0x1c2c44;
    constexpr float sea_tint_share = 0.3F;
    const float sea = surface.sea_level();
    const auto read = [=, climate = climate_of(job, surface), places = ProbePlaces(surface.grid())](
                          const Probe& probe, Batch& values) {
        const Batch heights = surface.heights_at(probe);
        const WeatherBatch weather = climate->read(places(probe), heights);
        for (int i = 0; i < probe.count(); ++i)
            values[i] = std::isnan(heights[i]) ? heights[i] : measure(weather[i], heights[i] < sea);
    };
    const auto paint = [=](const Probe& probe, Rgba* colours) {
        const Batch heights = surface.heights_at(probe);
        Batch values;
        read(probe, values);
        for (int i = 0; i < probe.count(); ++i) {
            colours[i] = legend.colour_of(values[i]);
            if (heights[i] < sea && !legend.has_classes)
                colours[i] = mixed(colours[i], rgba_of(sea_tint), sea_tint_share);
        }
    };
    return {.read_values = read,
            .scale = {legend.entries.front().value, legend.entries.back().value},
            .read_colours = paint,
            .legend = legend};
}

} // namespace cratona
