#include "maps/map.hpp"
#include "sim/erosion/erosion.hpp"

namespace cratona {
namespace {

/// What erosion has left, or else what rivers would leave.
Map make_sediment(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    FieldPtr sediment = surface.channel(sediment_channel);
    if (!sediment)
        sediment = share(likely_sediment(job, *surface.heights(job), surface.world().sea_level));
    return map_of_thickness(sediment);
}

} // namespace

MapType sediment_map() {
    return {.name = "sediment",
            .label = "Sediment",
            .help = "The thickness of loose ground: metres, or grey by its logarithm.",
            .make = make_sediment,
            .kind = MapKind::logarithmic,
            .unit = sediment_channel.unit,
            .bytes_held = 58};
}

} // namespace cratona
