#include "maps/colour_maps.hpp"

#include "maps/natural_colours.hpp"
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

/// Takes the shown heights, and light that is 1 on level ground.
using Painter = std::function<void(const Probe&, const Batch& heights, const Batch& light, Rgba*)>;

Painter with_waters(const Job& job, const Surface& surface, Painter dry, Rgba water) {
    if (!surface.world().shows_water) return dry;
    return [=, dry = std::move(dry), waters = waters_of(job, surface)](
               const Probe& probe, const Batch& heights, const Batch& light, Rgba* colours) {
        dry(probe, heights, light, colours);
        Batch cover;
        probe.read(waters->cover, cover);
        for (int i = 0; i < probe.count(); ++i) {
            if (cover[i] > 0) colours[i] = mixed(colours[i], water, cover[i]);
        }
    };
}

Painter band_painter(const Job& job, const Surface& surface) {
    const World& world = surface.world();
    const auto palette =
        std::make_shared<Palette>(bands_of(world), surface.colour_scale(), world.sea_level);
    const auto paint = [palette](const Probe& probe, const Batch& heights, const Batch& light,
                                 Rgba* colours) {
        palette->paint(heights, light, probe.count(), colours);
    };
    return with_waters(job, surface, paint, rgba_of(0x4690c4));
}

/// Pale steps of height and depth, with an inked coast, as in a printed atlas.
Painter atlas_painter(const Job& job, const Surface& surface) {
    const Range range = surface.colour_scale();
    const double shore = surface.world().sea_level.value_or(range.low - 1e-3 * range.span());
    const bool has_lowlands = surface.world().has_lowlands();
    Legend steps{.has_classes = true};
    const auto add = [&](double share, std::uint32_t rgb) {
        const double height = share < 0 ? share * std::max(0.0, shore - range.low)
                                        : (has_lowlands ? share : std::sqrt(share)) *
                                              std::max(0.0, range.high - shore);
        steps.entries.push_back({static_cast<float>(shore + height), rgb});
    };
    for (const auto& [share, rgb] :
         std::initializer_list<std::pair<double, std::uint32_t>>{{-1, 0x84b4d8},
                                                                 {-0.6, 0x98c4e2},
                                                                 {-0.42, 0xacd2ea},
                                                                 {-0.22, 0xc2e0f2},
                                                                 {-0.025, 0xdcf0f8},
                                                                 {0, 0xa4c890},
                                                                 {0.025, 0xc4daa0},
                                                                 {0.065, 0xecebb4},
                                                                 {0.13, 0xf0d8a0},
                                                                 {0.26, 0xdcb488},
                                                                 {0.42, 0xc49c88},
                                                                 {0.65, 0xece4e8}})
        add(share, rgb);

    const auto paint = [=](const Probe& probe, const Batch& heights, const Batch& light,
                           Rgba* colours) {
        const Gradients gradients = gradients_at(*surface.terrain().heights, probe);
        const auto cell = static_cast<float>(surface.grid().coarsest_cell());
        for (int i = 0; i < probe.count(); ++i) {
            colours[i] = steps.colour_of(heights[i]);
            if (std::isnan(heights[i])) continue;
            const auto above = static_cast<float>(heights[i] - shore);
            if (above >= 0)
                colours[i] = mixed(colours[i], rgba_of(0x40384c),
                                   std::clamp(0.55F * (1 - light[i]), 0.0F, 1.0F));
            // The height over the slope is the distance to the coast.
            const float ink = 1 - std::abs(above) / (0.9F * cell * gradients.slope(i) + 1e-9F);
            if (ink > 0 && surface.world().sea_level)
                colours[i] = mixed(colours[i], rgba_of(0x2c5c88), 0.85F * ink);
        }
    };
    return with_waters(job, surface, paint, rgba_of(0x4c8cc0));
}

Painter painter_of(const Job& job, const Surface& surface) {
    switch (surface.world().colouring) {
    case Colouring::natural:
        return std::bind_front(&NaturalColours::paint,
                               std::make_shared<const NaturalColours>(job, surface));
    case Colouring::atlas:
        return atlas_painter(job, surface);
    case Colouring::bands:
        break;
    }
    return band_painter(job, surface);
}

/// `relief` may be null.
Map painted_map(const Job& job, const Surface& surface, const std::shared_ptr<Relief>& relief) {
    const auto read = [=, paint = painter_of(job, surface)](const Probe& probe, Rgba* colours) {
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
        paint(probe, heights, light, colours);
    };
    Map map{.grid = surface.grid(),
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = read};
    if (relief) map.refresh = std::bind_front(&Relief::refresh, relief);
    return map;
}

} // namespace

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

Map colour_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const double strength = surface.world().shading;
    return painted_map(job, surface,
                       strength > 0 ? std::make_shared<Relief>(job, surface, strength) : nullptr);
}

Map unlit_colour_map(const Job& job, const Surface& surface) {
    return painted_map(job, surface, nullptr);
}

} // namespace cratona
