#include "maps/map.hpp"

#include "base/text.hpp"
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
          exaggeration_((surface.mirror() ? -1 : 1) * boost_for(*heights_) * strength),
          shade_(hillshade(job, *heights_, exaggeration_)) {}

    [[nodiscard]] const ShadeField& shade() const { return shade_; }
    void refresh(const Disc& changed) { reshade(shade_, *heights_, exaggeration_, changed); }

private:
    static double boost_for(const Field& heights) {
        constexpr double gentlest_visible_slope = 0.3;
        const double slope = typical_slope(heights);
        return slope > 0 ? std::max(1.0, gentlest_visible_slope / slope) : 1;
    }

    FieldPtr heights_;
    double exaggeration_;
    ShadeField shade_;
};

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
    const auto relief = std::make_shared<Relief>(job, surface, strength);
    const auto read = [relief](const Probe& probe, Batch& values) {
        probe.read(relief->shade(), values);
        for (int i = 0; i < probe.count(); ++i) values[i] *= per_shade_step;
    };
    return {.grid = surface.grid(),
            .read_values = read,
            .scale = {0, 1},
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
    Map map{.grid = surface.grid(), .read_colours = read};
    if (relief) map.refresh = std::bind_front(&Relief::refresh, relief);
    return map;
}

Map colour_map(const Job& job, const Surface& surface) {
    const double strength = surface.world().shading;
    return banded_map(surface,
                      strength > 0 ? std::make_shared<Relief>(job, surface, strength) : nullptr);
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

Map unlit_map(const Surface& surface) {
    return surface.world().display == Display::gray ? height_map(Job(), surface)
                                                    : banded_map(surface, nullptr);
}

} // namespace cratona
