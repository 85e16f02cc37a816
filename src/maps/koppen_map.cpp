#include "maps/map.hpp"
#include "maps/weather.hpp"
#include "sim/climate/koppen.hpp"

namespace cratona {
namespace {

Map make_koppen(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    Legend legend{.has_classes = true};
    for (const KoppenClass& each : koppen_classes()) {
        legend.entries.push_back({static_cast<float>(legend.entries.size()), each.rgb,
                                  std::string(each.code), std::string(each.meaning)});
    }
    return weather_map(job, surface, legend, [](const Weather& weather, bool is_sea) {
        return static_cast<float>(is_sea ? 0 : koppen_class_of(weather));
    });
}

} // namespace

MapType koppen_map() {
    return {.name = "koppen",
            .label = "Köppen",
            .help = "Climate classes, numbered from 1 to 30. The sea is 0.",
            .make = make_koppen,
            .kind = MapKind::classes,
            .reads = reads_climate,
            .is_tinted = true};
}

} // namespace cratona
