#include "maps/map.hpp"

#include "base/text.hpp"
#include "sim/hillshade.hpp"

namespace cratona {
namespace {

constexpr float per_shade_step = 1.0F / 65535;

/// Slopes are exaggerated only if they are too gentle to see, as on any whole planet.
std::shared_ptr<const ShadeField> relief_of(const Job& job, const Surface& surface,
                                            double strength) {
    constexpr double gentlest_visible_slope = 0.3;
    const Field& heights = *surface.terrain().heights;
    const double slope = typical_slope(heights);
    const double boost = slope > 0 ? std::max(1.0, gentlest_visible_slope / slope) : 1;
    return std::make_shared<ShadeField>(
        hillshade(job, heights, (surface.mirror() ? -1 : 1) * boost * strength));
}

Map height_map(const Job& /*job*/, const Surface& surface) {
    return {.grid = surface.grid(),
            .read_values = [heights = surface.terrain().heights](
                               const Probe& probe, Batch& values) { probe.read(*heights, values); },
            .mirror = surface.mirror(),
            .scale = surface.scale(),
            .voids = surface.terrain().channel(voids_channel),
            .is_height = true};
}

Map shade_map(const Job& job, const Surface& surface) {
    const double strength = surface.world().shading > 0 ? surface.world().shading : 1;
    return {.grid = surface.grid(),
            .read_values =
                [shade = relief_of(job, surface, strength)](const Probe& probe, Batch& values) {
                    probe.read(*shade, values);
                    for (int i = 0; i < probe.count(); ++i) values[i] *= per_shade_step;
                },
            .scale = {0, 1}};
}

Map colour_map(const Job& job, const Surface& surface) {
    const World& world = surface.world();
    const auto palette = std::make_shared<Palette>(world.shape, surface.scale(), world.sea_level);
    const auto shade = world.shading > 0 ? relief_of(job, surface, world.shading) : nullptr;
    const auto read = [=](const Probe& probe, Rgba* colours) {
        Batch heights;
        Batch light;
        probe.read(*surface.terrain().heights, heights);
        for (int i = 0; i < probe.count(); ++i) heights[i] = surface.shown(heights[i]);
        if (shade) {
            probe.read(*shade, light);
            for (int i = 0; i < probe.count(); ++i) light[i] *= per_shade_step / level_ground_light;
        } else {
            light.fill(1);
        }
        palette->paint(heights, light, probe.count(), colours);
    };
    return {.grid = surface.grid(), .read_colours = read};
}

} // namespace

std::span<const MapType> map_types() {
    static constexpr std::array<MapType, 3> types{{
        {"height", "Heights: metres, or gray from the lowest to the highest.", false, height_map},
        {"color", "Elevation bands, with the world's relief shading.", true, colour_map},
        {"shade", "Light from the north-west, from 0 to 1.", false, shade_map},
    }};
    return types;
}

const MapType& map_type(std::string_view name) {
    return find_named(map_types(), name, "map");
}

const MapType& displayed_map(const World& world) {
    return map_type(world.display == Display::gray ? "height" : "color");
}

} // namespace cratona
