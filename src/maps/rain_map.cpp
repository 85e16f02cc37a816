#include "maps/map.hpp"
#include "maps/weather.hpp"

namespace cratona {
namespace {

Map make_rain(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return weather_map(job, surface,
                       {.entries = {{0, 0xa86434},
                                    {125, 0xdcac64},
                                    {250, 0xf4e4a8},
                                    {500, 0xc0dc98},
                                    {1000, 0x58b494},
                                    {2000, 0x2878b0},
                                    {4000, 0x282c80}}},
                       [](const Weather& weather, bool /*is_sea*/) { return weather.rain(); });
}

} // namespace

MapType rain_map() {
    return {.name = "rain",
            .label = "Rain",
            .help = "Rain and snow, in millimetres a year.",
            .make = make_rain,
            .unit = "mm a year",
            .reads = reads_climate,
            .is_tinted = true};
}

} // namespace cratona
