#include "maps/maps.hpp"
#include "sim/relief/distance.hpp"

#include <numbers>

namespace cratona {
namespace {

/// A sample is water if this share of it is. A brook is narrower than a sample.
constexpr float least_wet_share = 0.25F;

Map make_water_distance(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    Field wet = sampled(job, surface.grid(), scalar_map("water").derive(job, surface).read_values);
    transform(job, wet, [](float share) { return share - least_wet_share; });
    const double span = surface.world().span();
    const FieldPtr distances = share(
        distances_to(job, wet, surface.grid().is_planet() ? span : std::numbers::sqrt2 * span));
    return map_of_field(distances, {0, distances->range().high});
}

} // namespace

MapType water_distance_map() {
    return {.name = "water_distance",
            .label = "Distance to water",
            .help =
                "Metres along the ground to the nearest river, lake or sea, or grey from 0 to the "
                "farthest.",
            .make = make_water_distance,
            .unit = "m",
            .reads = reads_waters,
            .bytes_held = 28,
            .reaches_far = true};
}

} // namespace cratona
