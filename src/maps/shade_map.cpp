#include "maps/map.hpp"
#include "maps/relief.hpp"

namespace cratona {
namespace {

Map make_shade(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto relief = std::make_shared<Relief>(
        job, surface, surface.world().shading > 0 ? surface.world().shading : 1);
    return {.read_values = [relief](const Probe& probe,
                                    Batch& values) { values = relief->light_at(probe); },
            .refresh = std::bind_front(&Relief::refresh, relief)};
}

} // namespace

MapType shade_map() {
    return {.name = "shade",
            .label = "Shade",
            .help = "Light from the north-west, from 0 to 1.",
            .make = make_shade,
            .kind = MapKind::share,
            .reads = [](const World&) { return MapReads{.shading = true}; },
            .blurring = Blurring::land};
}

} // namespace cratona
