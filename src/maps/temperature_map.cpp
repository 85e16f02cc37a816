#include "maps/map.hpp"
#include "maps/weather.hpp"

namespace cratona {
namespace {

Map make_temperature(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return weather_map(job, surface,
                       {.entries = {{-50, 0x2c1250},
                                    {-30, 0x3c48a8},
                                    {-10, 0x78b4dc},
                                    {0, 0xe4f0f0},
                                    {10, 0xf8e088},
                                    {20, 0xf09440},
                                    {30, 0xc8302c},
                                    {50, 0x500818}}},
                       [](const Weather& weather, bool /*is_sea*/) { return weather.temperature; });
}

} // namespace

MapType temperature_map() {
    return {.name = "temperature",
            .label = "Temperature",
            .help = "The year's mean, in °C.",
            .make = make_temperature,
            .unit = "°C",
            .reads = reads_climate,
            .is_tinted = true};
}

} // namespace cratona
