#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

Map make_flow(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const FieldPtr areas = drained_areas_of(job, surface);
    const double cell_area = surface.grid().cell_x * surface.grid().cell_y;
    return map_of_field(areas, {cell_area, std::max(2 * cell_area, areas->range().high)});
}

} // namespace

MapType flow_map() {
    return {.name = "flow",
            .label = "Flow",
            .help = "The area that drains through each sample: m², or grey by its logarithm.",
            .make = make_flow,
            .kind = MapKind::logarithmic,
            .unit = "m²",
            .reads = reads_drainage,
            .blurring = Blurring::flux,
            .reaches_far = true};
}

} // namespace cratona
