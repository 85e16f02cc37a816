#include "maps/climate_maps.hpp"

#include "maps/derived.hpp"
#include "sim/climate/koppen.hpp"

namespace cratona {
namespace {

/// `measure(weather, is_sea)` gives the map's number. The sea is drawn darker, so that the coasts
/// show.
template <class Measure>
Map weather_map(const Job& job, const Surface& surface, const Legend& legend, Measure measure) {
    const auto sea = static_cast<float>(surface.world().sea_level.value_or(no_sea));
    const auto read = [=, climate = climate_of(job, surface), places = ProbePlaces(surface.grid())](
                          const Probe& probe, Batch& heights, Batch& values) {
        probe.read(*surface.terrain().heights, heights);
        for (int i = 0; i < probe.count(); ++i) heights[i] = surface.shown(heights[i]);
        const WeatherBatch weather = climate->read(places(probe), heights);
        for (int i = 0; i < probe.count(); ++i)
            values[i] = std::isnan(heights[i]) ? heights[i] : measure(weather[i], heights[i] < sea);
    };
    const auto paint = [=](const Probe& probe, Rgba* colours) {
        Batch heights;
        Batch values;
        read(probe, heights, values);
        for (int i = 0; i < probe.count(); ++i) {
            colours[i] = legend.colour_of(values[i]);
            if (heights[i] < sea && !legend.has_classes)
                colours[i] = mixed(colours[i], rgba_of(0x1c2c44), 0.3F);
        }
    };
    return {.grid = surface.grid(),
            .read_values =
                [read](const Probe& probe, Batch& values) {
                    Batch heights;
                    read(probe, heights, values);
                },
            .scale = {legend.entries.front().value, legend.entries.back().value},
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = paint,
            .unit = legend.unit,
            .legend = legend};
}

} // namespace

Map temperature_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return weather_map(job, surface,
                       {.unit = "°C",
                        .entries = {{-50, 0x2c1250},
                                    {-30, 0x3c48a8},
                                    {-10, 0x78b4dc},
                                    {0, 0xe4f0f0},
                                    {10, 0xf8e088},
                                    {20, 0xf09440},
                                    {30, 0xc8302c},
                                    {50, 0x500818}}},
                       [](const Weather& weather, bool /*is_sea*/) { return weather.temperature; });
}

Map rain_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return weather_map(job, surface,
                       {.unit = "mm a year",
                        .entries = {{0, 0xa86434},
                                    {125, 0xdcac64},
                                    {250, 0xf4e4a8},
                                    {500, 0xc0dc98},
                                    {1000, 0x58b494},
                                    {2000, 0x2878b0},
                                    {4000, 0x282c80}}},
                       [](const Weather& weather, bool /*is_sea*/) { return weather.rain(); });
}

Map koppen_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    Legend legend{.has_classes = true};
    for (const KoppenClass& each : koppen_classes()) {
        legend.entries.push_back({static_cast<float>(legend.entries.size()), each.rgb,
                                  std::string(each.code), std::string(each.meaning)});
    }
    return weather_map(job, surface, legend, [](const Weather& weather, bool is_sea) {
        return static_cast<float>(is_sea ? 0 : koppen_class_of(weather));
    });
}

} // namespace cratona
