#include "maps/map.hpp"

namespace cratona {
namespace {

Map make_height(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    // It is mirrored only after rounding, so that inverting turns each level exactly over.
    Map map = map_of_field(surface.terrain().heights, surface.scale());
    map.datum =
        surface.world().sea_level.value_or((surface.range().low + surface.range().high) / 2);
    map.mirror = surface.mirror();
    map.is_height = true;
    return map;
}

} // namespace

MapType height_map() {
    return {.name = "height",
            .label = "Height",
            .help = "Heights: metres, or grey from the lowest to the highest.",
            .make = make_height,
            .unit = "m",
            .blurring = Blurring::land,
            .bytes_held = 0};
}

} // namespace cratona
