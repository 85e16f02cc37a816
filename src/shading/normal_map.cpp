#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

/// A planet's oceans are part of its texture. On flat land, engines draw water over the ground.
bool normals_follow_water(const World& world) {
    return world.is_planet() && (world.sea_level || world.shows_water);
}

Surface top_of_water(const Job& job, const Surface& surface) {
    return {{.heights = top_heights_of(job, surface)}, surface.world().upright()};
}

Map normals_of(const Surface& top, const Surface& ground, const MapOptions& options) {
    const auto factor = static_cast<float>(options.exaggeration ? *options.exaggeration
                                                                : gentle_slopes_boost(ground));
    const float green = options.green_is_south ? -1 : 1;
    const auto read = [=](const Probe& probe, Rgba* colours) {
        const Gradients gradients = top.gradients_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            const float east = gradients.east[i] * factor;
            const float north = gradients.north[i] * factor;
            const float half = 0.5F / std::sqrt(1 + east * east + north * north);
            colours[i] = std::isnan(half) ? Rgba{}
                                          : Rgba{to_level(0.5F - east * half),
                                                 to_level(0.5F - green * north * half),
                                                 to_level(0.5F + half), 255};
        }
    };
    return {.read_colours = read,
            .legend = {.has_classes = true,
                       .channels = Range{-1, 1},
                       .entries = {{0, 0xff8080, "", "East"},
                                   {1, 0x80ff80, "", "North"},
                                   {2, 0x8080ff, "", "Up"}}}};
}

} // namespace

MapType normal_map() {
    return {
        .name = "normal",
        .label = "Normal",
        .help =
            "The way that the ground faces: red east, green north and blue up. A planet's seas and "
            "lakes are level.",
        .make =
            [](const Job& job, const Surface& surface, const MapOptions& options) {
                return normals_of(
                    normals_follow_water(surface.world()) ? top_of_water(job, surface) : surface,
                    surface, options);
            },
        .kind = MapKind::colours,
        .reads =
            [](const World& world) {
                return MapReads{.drainage = world.is_planet() && world.shows_water, .waters = true};
            },
        .bytes_held = 6,
        .is_for_the_eye = false,
        .takes_exaggeration = true};
}

MapType seabed_normal_map() {
    return {
        .name = "seabed_normal",
        .label = "Seabed normal",
        .help = "Like the normal map, but of the ground under a planet's water too.",
        .make = [](const Job&, const Surface& surface,
                   const MapOptions& options) { return normals_of(surface, surface, options); },
        .kind = MapKind::colours,
        .is_for_the_eye = false,
        .takes_exaggeration = true,
        .applies = [](const Document& document) { return normals_follow_water(document.world()); }};
}

} // namespace cratona
