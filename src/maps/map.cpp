#include "maps/map.hpp"

#include "base/text.hpp"
#include "maps/slope_maps.hpp"
#include "sim/hillshade.hpp"
#include "sim/slopes.hpp"

namespace cratona {
namespace {

constexpr float per_shade_step = 1.0F / 65535;

/// The light on a surface. Slopes are exaggerated only if they are too gentle to see, as on any
/// whole planet.
class Relief {
public:
    Relief(const Job& job, const Surface& surface, double strength)
        : heights_(surface.terrain().heights),
          exaggeration_((surface.mirror() ? -1 : 1) * visible_slope_boost(*heights_) * strength),
          shade_(hillshade(job, *heights_, exaggeration_)) {}

    [[nodiscard]] const ShadeField& shade() const { return shade_; }
    void refresh(const Disc& changed) { reshade(shade_, *heights_, exaggeration_, changed); }

private:
    FieldPtr heights_;
    double exaggeration_;
    ShadeField shade_;
};

Map height_map(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    return {.grid = surface.grid(),
            .read_values = [heights = surface.terrain().heights](
                               const Probe& probe, Batch& values) { probe.read(*heights, values); },
            .mirror = surface.mirror(),
            .scale = surface.scale(),
            .voids = surface.terrain().channel(voids_channel),
            .is_height = true};
}

Map shade_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const double strength = surface.world().shading > 0 ? surface.world().shading : 1;
    const auto relief = std::make_shared<Relief>(job, surface, strength);
    const auto read = [relief](const Probe& probe, Batch& values) {
        probe.read(relief->shade(), values);
        for (int i = 0; i < probe.count(); ++i) values[i] *= per_shade_step;
    };
    return {.grid = surface.grid(),
            .read_values = read,
            .scale = {0, 1},
            .voids = surface.terrain().channel(voids_channel),
            .refresh = std::bind_front(&Relief::refresh, relief)};
}

/// `relief` may be null.
Map banded_map(const Surface& surface, const std::shared_ptr<Relief>& relief) {
    const World& world = surface.world();
    const auto palette =
        std::make_shared<Palette>(bands_of(world), surface.scale(), world.sea_level);
    const auto read = [=](const Probe& probe, Rgba* colours) {
        Batch heights;
        Batch light;
        probe.read(*surface.terrain().heights, heights);
        for (int i = 0; i < probe.count(); ++i) heights[i] = surface.shown(heights[i]);
        if (relief) {
            probe.read(relief->shade(), light);
            for (int i = 0; i < probe.count(); ++i) light[i] *= per_shade_step / level_ground_light;
        } else {
            light.fill(1);
        }
        palette->paint(heights, light, probe.count(), colours);
    };
    Map map{.grid = surface.grid(),
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = read};
    if (relief) map.refresh = std::bind_front(&Relief::refresh, relief);
    return map;
}

Map colour_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const double strength = surface.world().shading;
    return banded_map(surface,
                      strength > 0 ? std::make_shared<Relief>(job, surface, strength) : nullptr);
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
         .help = "Elevation bands, with the world's relief shading.",
         .make = colour_map,
         .is_colour = true,
         .is_for_the_eye = true},
        {.name = "shade",
         .label = "Shade",
         .help = "Light from the north-west, from 0 to 1.",
         .make = shade_map,
         .is_for_the_eye = true},
        {.name = "normal",
         .label = "Normal",
         .help = "The way that the ground faces: red east, green north and blue up.",
         .make = normal_map,
         .is_colour = true},
        {.name = "slope",
         .label = "Slope",
         .help = "The ground's slope: degrees, or gray from 0 to 90.",
         .make = slope_map,
         .is_for_the_eye = true},
        {.name = "splat",
         .label = "Splat",
         .help = "Texture weights that sum to one: grass, rock, sand and snow as RGBA.",
         .make = splat_map,
         .is_colour = true,
         .fills_alpha = true},
    };
    return types;
}

const MapType& map_type(std::string_view name) {
    return find_named(map_types(), name, "map");
}

const MapType& displayed_map(const World& world) {
    return map_type(world.display == Display::gray ? "height" : "color");
}

Map unlit_map(const Surface& surface) {
    return surface.world().display == Display::gray ? height_map(Job(), surface, {})
                                                    : banded_map(surface, nullptr);
}

} // namespace cratona
