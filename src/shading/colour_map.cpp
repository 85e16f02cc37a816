#include "maps/map.hpp"
#include "maps/relief.hpp"
#include "shading/natural_colours.hpp"
#include "shading/roads.hpp"

namespace cratona {
namespace {

/// Of rivers and lakes, where colours follow the height.
constexpr std::uint32_t banded_water = 0x4690c4;
constexpr std::uint32_t atlas_water = 0x4c8cc0;
constexpr std::uint32_t atlas_shadow = 0x40384c;
constexpr std::uint32_t atlas_coast = 0x2c5c88;

/// Takes the shown heights, and light that is 1 on level ground.
using Painter = std::function<void(const Probe&, const Batch& heights, const Batch& light, Rgba*)>;

Painter with_waters(const Job& job, const Surface& surface, Painter dry, Rgba water) {
    const auto waters = shown_waters_of(job, surface);
    if (!waters) return dry;
    return [=, dry = std::move(dry)](const Probe& probe, const Batch& heights, const Batch& light,
                                     Rgba* colours) {
        dry(probe, heights, light, colours);
        Batch cover;
        probe.read(waters->cover, cover);
        for (int i = 0; i < probe.count(); ++i) {
            if (cover[i] > 0) colours[i] = mixed(colours[i], water, cover[i]);
        }
    };
}

/// Where colours follow the height, only the materials that have a colour of their own show.
Painter with_materials(const Job& job, const Surface& surface, Painter bare) {
    std::vector<std::pair<Rgba, FieldPtr>> coats;
    for (const Material& material : materials_of(surface.document())) {
        if (!material.colour) continue;
        const FieldPtr mask = surface.masks()(job, material.layer, surface.grid());
        coats.emplace_back(rgba_of(*material.colour),
                           mask ? mask : std::make_shared<Field>(surface.grid(), 1.0F));
    }
    if (coats.empty()) return bare;
    return [=, bare = std::move(bare), sea = surface.sea_level()](
               const Probe& probe, const Batch& heights, const Batch& light, Rgba* colours) {
        bare(probe, heights, light, colours);
        for (const auto& [colour, mask] : coats) {
            Batch shares;
            probe.read(*mask, shares);
            for (int i = 0; i < probe.count(); ++i) {
                const Rgba lit = mixed(colour, rgba_of(0), std::clamp(1 - light[i], 0.0F, 1.0F));
                if (shares[i] > 0 && heights[i] >= sea)
                    colours[i] = mixed(colours[i], lit, shares[i]);
            }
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
    return with_waters(job, surface, with_materials(job, surface, paint), rgba_of(banded_water));
}

double atlas_shore(const Surface& surface) {
    const Range range = surface.colour_scale();
    return surface.world().sea_level.value_or(range.low - 1e-3 * range.span());
}

Legend atlas_steps(const Surface& surface) {
    const Range range = surface.colour_scale();
    const double shore = atlas_shore(surface);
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
    return steps;
}

/// Pale steps of height and depth, with an inked coast, as in a printed atlas.
Painter atlas_painter(const Job& job, const Surface& surface) {
    const auto paint = [surface, steps = atlas_steps(surface), shore = atlas_shore(surface)](
                           const Probe& probe, const Batch& heights, const Batch& light,
                           Rgba* colours) {
        const Gradients gradients = surface.gradients_at(probe);
        const auto cell = static_cast<float>(surface.grid().coarsest_cell());
        for (int i = 0; i < probe.count(); ++i) {
            colours[i] = steps.colour_of(heights[i]);
            if (std::isnan(heights[i])) continue;
            const auto above = static_cast<float>(heights[i] - shore);
            if (above >= 0)
                colours[i] = mixed(colours[i], rgba_of(atlas_shadow),
                                   std::clamp(0.55F * (1 - light[i]), 0.0F, 1.0F));
            // The height over the slope is the distance to the coast.
            const float ink = 1 - std::abs(above) / (0.9F * cell * gradients.slope[i] + 1e-9F);
            if (ink > 0 && surface.world().sea_level)
                colours[i] = mixed(colours[i], rgba_of(atlas_coast), 0.85F * ink);
        }
    };
    return with_waters(job, surface, with_materials(job, surface, paint), rgba_of(atlas_water));
}

/// Where colours follow the height, a ramp of them over the metres.
Legend height_legend(const Surface& surface) {
    const World& world = surface.world();
    constexpr int stops = 9;
    const Range range = surface.colour_scale();
    const Palette palette(bands_of(world), range, world.sea_level);
    Legend legend;
    for (int stop = 0; stop < stops; ++stop) {
        const auto height = static_cast<float>(range.low + range.span() * stop / (stops - 1));
        const Rgba colour = world.colouring == Colouring::atlas
                                ? atlas_steps(surface).colour_of(height)
                                : palette.colour_at(height);
        legend.entries.push_back({height, rgb_of(colour)});
    }
    return legend;
}

std::pair<Painter, Legend> painter_of(const Job& job, const Surface& surface) {
    const Colouring colouring = surface.world().colouring;
    if (colouring != Colouring::natural)
        return {(colouring == Colouring::atlas ? atlas_painter : band_painter)(job, surface),
                height_legend(surface)};
    const auto natural = std::make_shared<const NaturalColours>(job, surface);
    return {[natural](const Probe& probe, const Batch&, const Batch& light, Rgba* colours) {
                natural->paint(probe, light, colours);
            },
            natural->legend()};
}

Map make_colour(const Job& job, const Surface& surface, const MapOptions& options) {
    const double strength = options.is_unlit ? 0 : surface.world().shading;
    const auto relief = strength > 0 ? std::make_shared<Relief>(job, surface, strength) : nullptr;
    const auto roads = RoadColours::of(job, surface, !options.is_unlit);
    const std::pair<Painter, Legend> painter = painter_of(job, surface);
    const auto read = [=, paint = painter.first](const Probe& probe, Rgba* colours) {
        Batch light;
        if (relief) {
            light = relief->light_at(probe, 1 / level_ground_light);
        } else {
            light.fill(1);
        }
        paint(probe, surface.heights_at(probe), light, colours);
        if (roads) roads->paint(probe, light, colours);
    };
    Map map{.read_colours = read, .legend = painter.second};
    if (relief) map.refresh = std::bind_front(&Relief::refresh, relief);
    return map;
}

MapReads reads_for_colours(const World& world) {
    const bool is_natural = world.colouring == Colouring::natural;
    return {.climate = is_natural,
            .drainage = is_natural || world.shows_water,
            .waters = true,
            .shading = true,
            .month = is_natural};
}

} // namespace

MapType colour_map() {
    return {.name = "color",
            .label = "Colour",
            .help = "The world's colouring, with its relief shading, rivers, lakes and roads.",
            .make = make_colour,
            .kind = MapKind::colours,
            .unit = "m",
            .reads = reads_for_colours,
            .is_of_materials = true};
}

} // namespace cratona
