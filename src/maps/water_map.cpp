#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

Map make_water(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return {.read_values = [surface, waters = waters_of(job, surface)](const Probe& probe,
                                                                       Batch& values) {
        const Batch heights = surface.heights_at(probe);
        const float sea = surface.sea_level();
        probe.read(waters->cover, values);
        for (int i = 0; i < probe.count(); ++i) values[i] = heights[i] < sea ? 1 : values[i];
    }};
}

} // namespace

MapType water_map() {
    return {.name = "water",
            .label = "Water",
            .help = "A mask: 1 or white on rivers, lakes and the sea.",
            .make = make_water,
            .kind = MapKind::share,
            .reads = reads_waters,
            .is_for_the_eye = false};
}

} // namespace cratona
