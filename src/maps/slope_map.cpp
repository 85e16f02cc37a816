#include "base/portable_math.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

Map make_slope(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    const auto read = [surface](const Probe& probe, Batch& values) {
        values = surface.gradients_at(probe).slope;
        for (int i = 0; i < probe.count(); ++i) {
            if (!std::isnan(values[i]))
                values[i] = static_cast<float>(portable::atan2(values[i], 1) / radians_per_degree);
        }
    };
    return {.read_values = read, .scale = {0, 90}};
}

} // namespace

MapType slope_map() {
    return {.name = "slope",
            .label = "Slope",
            .help = "The ground's slope: degrees, or grey from 0 to 90.",
            .make = make_slope,
            .kind = MapKind::incline,
            .unit = "°",
            .blurring = Blurring::land};
}

} // namespace cratona
