#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

Map make_surface(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const FieldPtr top = top_heights_of(job, surface);
    Map map = map_of_field(top, top->range());
    map.is_height = true;
    return map;
}

} // namespace

MapType surface_map() {
    return {.name = "surface",
            .label = "Surface",
            .help = "The height of the ground or of the water on it, whichever is on top.",
            .make = make_surface,
            .unit = "m",
            .reads = reads_shown_waters,
            .bytes_held = 6};
}

} // namespace cratona
