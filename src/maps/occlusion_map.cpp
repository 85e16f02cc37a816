#include "maps/map.hpp"
#include "sim/relief/sky_view.hpp"

namespace cratona {
namespace {

/// The horizon is sought between these shares of the world, which are the same at every size.
constexpr Range horizon_distances{1.0 / 1500, 1.0 / 12};

Map make_occlusion(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const FieldPtr heights = surface.heights(job);
    const World& world = surface.world();
    // A planet's true slopes would hide no sky at all.
    const double boost = world.is_planet()
                             ? visible_slope_boost(regridded(job, *heights, world.reference_grid()))
                             : 1;
    const double nearest =
        std::max(horizon_distances.low * world.span(), surface.grid().coarsest_cell());
    return map_of_field(
        share(sky_view(job, *heights, boost,
                       {nearest, std::max(nearest, horizon_distances.high * world.span())})));
}

} // namespace

MapType occlusion_map() {
    return {.name = "occlusion",
            .label = "Occlusion",
            .help =
                "The share of the sky's light that reaches the ground: 1 or white in the open, as "
                "engines take it.",
            .make = make_occlusion,
            .kind = MapKind::share,
            .blurring = Blurring::land,
            .bytes_held = 8,
            .reaches_far = true};
}

} // namespace cratona
