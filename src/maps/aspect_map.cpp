#include "base/portable_math.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

constexpr float level_ground = -1;

float downhill_bearing(float east, float north) {
    if (std::isnan(east)) return east;
    if (east == 0 && north == 0) return level_ground;
    return std::fmod(static_cast<float>(portable::atan2(-east, -north) / radians_per_degree + 360),
                     360.0F);
}

Map make_aspect(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    const auto read = [surface](const Probe& probe, Batch& values) {
        const Gradients gradients = surface.gradients_at(probe);
        for (int i = 0; i < probe.count(); ++i)
            values[i] = downhill_bearing(gradients.east[i], gradients.north[i]);
    };
    return {.read_values = read, .scale = {0, 360}};
}

} // namespace

MapType aspect_map() {
    return {.name = "aspect",
            .label = "Aspect",
            .help =
                "The compass bearing that the ground faces: degrees, or grey from 0 to 360. Level "
                "ground is -1.",
            .make = make_aspect,
            .kind = MapKind::bearing,
            .unit = "°",
            .blurring = Blurring::land};
}

} // namespace cratona
