#include "shading/natural_colours.hpp"

#include "base/quick_math.hpp"
#include "base/simd.hpp"
#include "base/transition.hpp"
#include "grid/ground.hpp"
#include "shading/look_colours.hpp"

namespace cratona {
namespace {

constexpr std::uint32_t deep_sea = 0x0a2050;
constexpr std::uint32_t shallows = 0x3c8c94;
constexpr std::uint32_t far_deep_sea = 0x06122f;
constexpr std::uint32_t far_shallows = 0x22707a;

/// From afar, less of the sky is mirrored in any water, and it is darker.
Rgb lake_colour(float depth, float afar) {
    constexpr float half_dark_m = 14;
    return blend(blend(rgb(0x4484ac), rgb(0x244858), afar),
                 blend(rgb(0x1c4c7c), rgb(0x0c2440), afar), depth / (depth + half_dark_m));
}

/// `depth` is in metres, on a planet like Earth. From afar, the floor shows only through a few tens
/// of metres of clear, warm water.
Rgb sea_colour(float depth, float celsius, float afar) {
    const Rgb shelf = blend(rgb(shallows), rgb(0x1a5278), depth / (depth + 45));
    const Rgb far_shelf = blend(rgb(far_deep_sea), rgb(0x0c2648), quick::exp(-depth / 350));
    const float clear = 0.25F + 0.6F * smoothstep(14.0F, 25.0F, celsius);
    return blend(blend(shelf, rgb(deep_sea), depth / (depth + 1700)),
                 blend(far_shelf, rgb(far_shallows), clear * quick::exp(-depth / 14)), afar);
}

using Triple = std::array<Batch, 3>;

constexpr Rgb colour_in(const Triple& channels, int i) {
    return {channels[0][i], channels[1][i], channels[2][i]};
}

constexpr void put_colour(Triple& channels, int i, const Rgb& colour) {
    for (std::size_t channel = 0; channel < 3; ++channel) channels[channel][i] = colour[channel];
}

Rgba rgba_from(const Rgb& colour) {
    const auto level = [](float value) {
        return static_cast<std::uint8_t>(quick::clamp(value + 0.5F, 0, 255));
    };
    return {level(colour[0]), level(colour[1]), level(colour[2]), 255};
}

void store_colours(const Triple& channels, const Batch& heights, int count, Rgba* colours) {
    for (int i = 0; i < count; ++i)
        colours[i] = std::isnan(heights[i]) ? Rgba{} : rgba_from(colour_in(channels, i));
}

/// One of so many batches of places, which together lie evenly over the world.
Points spread_places(const Grid& grid, int batch, int batches) {
    const int count = batches * batch_size;
    Points places{.count = batch_size};
    for (int i = 0; i < batch_size; ++i) {
        const int number = batch * batch_size + i;
        const double across = number * std::numbers::phi - std::floor(number * std::numbers::phi);
        places.put(i, grid.is_planet()
                          ? spiral_direction(number, count)
                          : Direction{(across - 0.5) * grid.length_x(),
                                      ((number + 0.5) / count - 0.5) * grid.length_y(), 0});
    }
    return places;
}

} // namespace

NaturalColours::NaturalColours(const Job& job, const Surface& surface, Seen seen)
    : surface_(surface), mix_(job, surface), seen_(seen), bedded_(surface.channel(bedded_channel)) {
    if (const auto& bedding = surface.terrain().bedding; bedding && bedded_) {
        const Beds beds(*bedding);
        beds_ = {beds, beds.tiers(), beds.partings()};
        const Tiling* tiling = surface.tiling();
        bed_offsets_ = tiling != nullptr && tiling->bed_offsets
                           ? tiling->bed_offsets
                           : surface.derived<Field>(hash_of("beds"), [&] {
                                 return beds.offsets(job, surface.grid());
                             });
    }
    const StandardCover& cover = mix_.standard();
    afar_ = seen == Seen::from_above && cover.has_provinces() ? 1 : 1 - cover.closeness();
    // On the way down from orbit, the ground brightens over many zooms and not at one.
    constexpr Transition far_by_doublings_of_metres{13, 18.5F};
    if (seen != Seen::from_above && cover.has_provinces() && surface.tiling() != nullptr)
        afar_ = far_by_doublings_of_metres(
            static_cast<float>(std::log2(surface.tiling()->viewed_span)));
    const World& world = surface.world();
    if (world.palette != "atlas" || !world.land_colours.empty() || !world.sea_colours.empty())
        palette_.emplace(bands_of(world), surface.colour_scale(), world.sea_level);
}

Legend NaturalColours::legend() const {
    Legend legend{.has_classes = true};
    const auto add = [&](std::uint32_t colour, std::string_view meaning) {
        legend.entries.push_back(
            {static_cast<float>(legend.entries.size()), colour, "", std::string(meaning)});
    };
    const std::vector<std::uint32_t> colours = typical_colours();
    for (std::size_t index = 0; index < colours.size(); ++index)
        add(colours[index], mix_.materials()[index].label());
    if (seen_ == Seen::from_above && surface_.world().sea_level) {
        add(afar_ > 0.5F ? far_shallows : shallows, "Shallows");
        add(afar_ > 0.5F ? far_deep_sea : deep_sea, "Deep sea");
    }
    return legend;
}

std::vector<std::uint32_t> NaturalColours::typical_colours() const {
    constexpr int batches_measured = 8;
    const Grid& grid = surface_.grid();
    const std::size_t count = mix_.materials().size();
    std::vector<std::array<double, 4>> sums(count);
    for (int batch = 0; batch < batches_measured; ++batch) {
        const Points places = spread_places(grid, batch, batches_measured);
        const Probe probe(grid, places);
        const Habitats habitats = mix_.standard().at(probe);
        const std::vector<Batch> weights = mix_.weights(probe, habitats);
        const Channels own = palette_at(habitats.heights, batch_size);
        for (int i = 0; i < batch_size; ++i) {
            const auto tinted = look_colours(
                habitats, i, {0, colour_in(own, i), palette_ ? 1.0F : 0.0F, bareness(), afar_});
            for (std::size_t index = 0; index < count; ++index) {
                const Material& material = mix_.materials()[index];
                const Rgb colour =
                    material.colour ? rgb(*material.colour) : tinted.at(index_of(material.look));
                // One that lies nowhere gets the colour that it would have on the land.
                const double weight = (weights[index][i] + 1e-4) *
                                      (habitats.heights[i] < surface_.sea_level() ? 1e-3 : 1);
                for (std::size_t channel = 0; channel < 3; ++channel)
                    sums[index][channel] += weight * colour[channel];
                sums[index][3] += weight;
            }
        }
    }
    std::vector<std::uint32_t> colours;
    colours.reserve(count);
    for (const auto& sum : sums)
        colours.push_back(
            rgb_of(rgba_from(to_floats(Direction{sum[0], sum[1], sum[2]} * (1 / sum[3])))));
    return colours;
}

Batch NaturalColours::bands_at(const Probe& probe, const Habitats& habitats) const {
    Batch bands{};
    if (beds_.empty()) return bands;
    const Batch& heights = habitats.heights;
    Batch offsets;
    Batch shares;
    probe.read(*bed_offsets_, offsets);
    probe.read(*bedded_, shares);
    const auto width = static_cast<float>(surface_.grid().coarsest_cell());
    for (int i = 0; i < probe.count(); ++i) {
        if (std::isnan(heights[i]) || shares[i] == 0) continue;
        for (const Beds& beds : beds_) {
            // Beds that are thinner than the step from sample to sample would flicker.
            const float shown =
                smoothstep(1.0F, 0.3F, habitats.slopes[i] * width / beds.thickness());
            if (shown > 0)
                bands[i] += 0.65F * shares[i] * shown * beds.tone(heights[i] + offsets[i]);
        }
    }
    return bands;
}

NaturalColours::Channels NaturalColours::palette_at(const Batch& heights, int count) const {
    Channels channels{};
    if (!palette_) return channels;
    std::array<Rgba, batch_size> colours;
    Batch even;
    even.fill(1);
    palette_->paint(heights, even, count, colours.data());
    for (int i = 0; i < count; ++i) put_colour(channels, i, rgb(rgb_of(colours[i])));
    return channels;
}

NaturalColours::Channels NaturalColours::ground_at(const Probe& probe, const Habitats& habitats,
                                                   std::span<const Batch> weights) const {
    const int count = probe.count();
    std::array<Batch, look_count> natural{};
    Channels colours{};
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const Material& material = mix_.materials()[index];
        const Batch& weight = weights[index];
        if (!material.colour) {
            Batch& sum = natural[index_of(material.look)];
            for (int i = 0; i < count; ++i) sum[i] += weight[i];
            continue;
        }
        const Rgb colour = rgb(*material.colour);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            for (int i = 0; i < count; ++i) colours[channel][i] += weight[i] * colour[channel];
        }
    }
    const Batch bands = bands_at(probe, habitats);
    const Channels own = palette_at(habitats.heights, count);
    run_wide([&, is_own = palette_ ? 1.0F : 0.0F, is_bare = bareness()] {
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) {
            const auto tinted =
                look_colours(habitats, i, {bands[i], colour_in(own, i), is_own, is_bare, afar_});
#pragma GCC unroll 9
            for (std::size_t look = 0; look < look_count; ++look) {
                colours[0][i] += natural[look][i] * tinted[look][0];
                colours[1][i] += natural[look][i] * tinted[look][1];
                colours[2][i] += natural[look][i] * tinted[look][2];
            }
        }
    });
    return colours;
}

/// Snow lies on a lake that is frozen. The light is laid on here too, since water takes little of
/// it.
void NaturalColours::add_waters(const Habitats& habitats, const Batch& light, int count,
                                Channels& colours) const {
    run_wide([&] {
        const Channels own = palette_at(habitats.heights, count);
        const float is_own = palette_ ? 1 : 0;
        const float sea_level = surface_.sea_level();
        const float depth_scale = mix_.standard().depth_scale();
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) {
            const float water = habitats.water[i];
            const Rgb lake = lake_colour(habitats.depths[i], afar_);
            const Rgb land = blend(colour_in(colours, i), lake,
                                   water * (1 - habitats.coverage[index_of(Look::snow)][i]));
            // Shadows are lit by the blue sky.
            const float lit = 1 + (light[i] - 1) * 0.7F * (1 - water);
            const float dark = std::max(0.0F, 1 - lit);

            const float depth = std::max(0.0F, sea_level - habitats.heights[i]) * depth_scale;
            const Rgb unfrozen =
                blend(scaled(blend(sea_colour(depth, habitats.weather.temperatures[i], afar_),
                                   colour_in(own, i), is_own),
                             1 + 0.12F * (1 - afar_) * (light[i] - 1)),
                      lake, water);
            // Young ice is thin and grey.
            const Rgb ice = blend(rgb(0xb8c6d4), rgb(0xe6ebf1),
                                  smoothstep(-2.0F, 7.0F,
                                             std::min(habitats.frost[i], 4.5F) +
                                                 0.5F * habitats.traits[Trait::mottling][i] +
                                                 0.3F * habitats.patch[i]));
            const Rgb sea = blend(unfrozen, ice, habitats.sea_ice[i]);
            put_colour(colours, i,
                       blend({land[0] * lit, land[1] * (lit + 0.05F * dark),
                              land[2] * (lit + 0.13F * dark)},
                             sea, depth > 0 ? 1.0F : 0.0F));
        }
    });
}

void NaturalColours::paint(const Probe& probe, const Batch& light, Rgba* colours) const {
    const int count = probe.count();
    Habitats habitats;
    if (seen_ == Seen::bare) habitats = mix_.standard().at(probe);
    Channels channels{};
    if (seen_ == Seen::bare || mix_.standard().classify_any_land(probe, habitats))
        channels = ground_at(probe, habitats, mix_.weights(probe, habitats));
    if (seen_ == Seen::from_above) add_waters(habitats, light, count, channels);
    store_colours(channels, habitats.heights, count, colours);
}

void NaturalColours::paint(const Probe& probe, const Habitats& habitats,
                           std::span<const Batch> weights, Rgba* colours) const {
    Channels channels = ground_at(probe, habitats, weights);
    Batch even;
    even.fill(1);
    if (seen_ == Seen::from_above) add_waters(habitats, even, probe.count(), channels);
    store_colours(channels, habitats.heights, probe.count(), colours);
}

} // namespace cratona
