#include "maps/map.hpp"

#include "base/text.hpp"
#include "maps/palette.hpp"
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

/// `light` is 1 on level ground. Water hides most of the relief below it.
Rgba lit(const Colour& colour, float light, bool under_water) {
    const float factor = 1 + (light - 1) * (under_water ? 0.2F : 0.62F);
    const auto channel = [&](int index) {
        return static_cast<std::uint8_t>(std::min(colour[index] * factor + 0.5F, 255.0F));
    };
    return {channel(0), channel(1), channel(2), 255};
}

Map colour_map(const Job& job, const Surface& surface) {
    const World& world = surface.world();
    const auto palette = std::make_shared<Palette>(world.shape, surface.scale(), world.sea_level);
    const auto shade = world.shading > 0 ? relief_of(job, surface, world.shading) : nullptr;
    const auto read = [=](const Probe& probe, Rgba* colours) {
        Batch heights;
        Batch light;
        probe.read(*surface.terrain().heights, heights);
        if (shade) probe.read(*shade, light);
        for (int i = 0; i < probe.count(); ++i) {
            const float height = surface.shown(heights[i]);
            colours[i] = std::isnan(height)
                             ? Rgba{}
                             : lit(palette->colour_at(height),
                                   shade ? light[i] * (per_shade_step / level_ground_light) : 1,
                                   palette->under_water(height));
        }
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
