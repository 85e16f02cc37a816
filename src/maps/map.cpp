#include "maps/map.hpp"

#include "base/text.hpp"
#include "maps/climate_maps.hpp"
#include "maps/colour_maps.hpp"
#include "maps/plates_map.hpp"
#include "maps/slope_maps.hpp"
#include "maps/water_maps.hpp"

namespace cratona {
namespace {

Map height_map(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    return {.grid = surface.grid(),
            .read_values = [heights = surface.terrain().heights](
                               const Probe& probe, Batch& values) { probe.read(*heights, values); },
            .mirror = surface.mirror(),
            .scale = surface.scale(),
            .voids = surface.terrain().channel(voids_channel),
            .is_height = true};
}

} // namespace

std::span<const MapType> map_types() {
    static const std::vector<MapType> types{
        {.name = "height",
         .label = "Height",
         .help = "Heights: metres, or gray from the lowest to the highest.",
         .make = height_map,
         .is_for_the_eye = true},
        {.name = "color",
         .label = "Colour",
         .help = "The world's colouring, with its relief shading, rivers and lakes.",
         .make = colour_map,
         .is_colour = true,
         .is_for_the_eye = true},
        {.name = "normal",
         .label = "Normal",
         .help = "The way that the ground faces: red east, green north and blue up. A planet's "
                 "seas and lakes are level.",
         .make = normal_map,
         .is_colour = true,
         .takes_exaggeration = true},
        {.name = "splat",
         .label = "Splat",
         .help = "Texture weights that sum to one: grass, rock, sand and snow as RGBA.",
         .make = splat_map,
         .is_colour = true,
         .fills_alpha = true},
        {.name = "shade",
         .label = "Shade",
         .help = "Light from the north-west, from 0 to 1.",
         .make = shade_map,
         .is_for_the_eye = true},
        {.name = "slope",
         .label = "Slope",
         .help = "The ground's slope: degrees, or gray from 0 to 90.",
         .make = slope_map,
         .is_for_the_eye = true},
        {.name = "water",
         .label = "Water",
         .help = "A mask: 1 or white on rivers, lakes and the sea.",
         .make = water_map,
         .follows_water = true},
        {.name = "flow",
         .label = "Flow",
         .help = "The area that drains through each sample: m², or gray by its logarithm.",
         .make = flow_map,
         .is_for_the_eye = true,
         .follows_water = true},
        {.name = "sediment",
         .label = "Sediment",
         .help = "The thickness of loose ground: metres, or gray by its logarithm.",
         .make = sediment_map,
         .is_for_the_eye = true,
         .follows_water = true},
        {.name = "basin",
         .label = "Basins",
         .help = "Drainage basins, numbered from 1 for the largest. The sea is 0.",
         .make = basin_map,
         .is_tinted = true,
         .is_for_the_eye = true,
         .follows_water = true},
        {.name = "temperature",
         .label = "Temperature",
         .help = "The year's mean, in °C.",
         .make = temperature_map,
         .is_tinted = true,
         .is_for_the_eye = true},
        {.name = "rain",
         .label = "Rain",
         .help = "Rain and snow, in millimetres a year.",
         .make = rain_map,
         .is_tinted = true,
         .is_for_the_eye = true},
        {.name = "koppen",
         .label = "Köppen",
         .help = "Climate classes, numbered from 1 to 30. The sea is 0.",
         .make = koppen_map,
         .is_tinted = true,
         .is_for_the_eye = true},
        {.name = "plates",
         .label = "Plates",
         .help = "Tectonic plates, numbered from 1, with their boundaries and motion.",
         .make = plates_map,
         .is_tinted = true,
         .is_for_the_eye = true},
        {.name = "seabed_normal",
         .label = "Seabed normal",
         .help = "The same, but of the ground under a planet's water too.",
         .make = seabed_normal_map,
         .is_colour = true,
         .takes_exaggeration = true},
    };
    return types;
}

const MapType& map_type(std::string_view name) {
    return find_named(map_types(), name, "map");
}

double bytes_per_sample(const MapType& type, const World& world) {
    constexpr double for_drainage = 56;
    const bool levels_water = type.name == "normal" && normals_follow_water(world);
    const bool drains =
        type.follows_water || (levels_water && world.shows_water) ||
        (type.name == "color" && (world.shows_water || world.colouring == Colouring::natural));
    return (type.name == "height" ? 0 : sizeof(std::uint16_t)) +
           (levels_water ? sizeof(float) : 0) + (drains ? for_drainage : 0);
}

const MapType& displayed_map(const World& world) {
    return map_type(world.display == Display::gray ? "height" : "color");
}

Map unlit_map(const Job& job, const Surface& surface) {
    return surface.world().display == Display::gray ? height_map(job, surface, {})
                                                    : unlit_colour_map(job, surface);
}

} // namespace cratona
