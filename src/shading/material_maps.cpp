// The maps that follow from the materials.
#include "shading/natural_colours.hpp"

#include <utility>

namespace cratona {
namespace {

/// From orbit, waves spread the sun's image over some tens of degrees (Cox and Munk 1954).
constexpr float sea_roughness = 0.42F;

/// A planet's oceans are part of its texture. On flat land, engines draw water over the ground.
NaturalColours::Seen seen_in_textures(const Surface& surface) {
    return surface.grid().is_planet() ? NaturalColours::Seen::from_above
                                      : NaturalColours::Seen::bare;
}

Map make_splat(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto read = [surface, mix = std::make_shared<const MaterialMix>(job, surface)](
                          const Probe& probe, Rgba* colours) {
        const std::vector<Batch> weights = mix->weights(probe);
        std::array<Batch, 4> sums{};
        for (std::size_t index = 0; index < weights.size(); ++index) {
            Batch& sum = sums.at(looks.at(index_of(mix->materials()[index].look)).splat_channel);
            for (int i = 0; i < probe.count(); ++i) sum[i] += weights[index][i];
        }
        round_weights(sums, probe.count());
        const Batch heights = surface.heights_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            const auto level = [&](std::size_t channel) {
                return static_cast<std::uint8_t>(sums[channel][i]);
            };
            colours[i] =
                std::isnan(heights[i]) ? Rgba{} : Rgba{level(0), level(1), level(2), level(3)};
        }
    };
    return {.read_colours = read,
            .legend = {.has_classes = true,
                       .channels = Range{0, 1},
                       .entries = {{0, 0x5c9440, "", "Grass"},
                                   {1, 0x7c7068, "", "Rock"},
                                   {2, 0xe0cc90, "", "Sand"},
                                   {3, 0xffffff, "", "Snow"}}}};
}

/// Each material in one plain colour, which tells it from the others better than its own would.
Map make_weights(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    constexpr std::array<std::uint32_t, look_count> standard_inks{
        0x9cc850, 0x24683c, 0x686878, 0xc89078, 0xf0dc8c, 0x78a4c4, 0x6c4428, 0xffffff, 0xe06428};
    constexpr std::array<std::uint32_t, 6> other_inks{0xc850b4, 0x30c0b4, 0x5860d8,
                                                      0xd83c50, 0xb4a4f0, 0x202020};
    const auto mix = std::make_shared<const MaterialMix>(job, surface);
    Legend legend{.has_classes = true};
    std::array<bool, look_count> is_used{};
    std::size_t others = 0;
    for (const Material& material : mix->materials()) {
        const bool is_first = !std::exchange(is_used.at(index_of(material.look)), true);
        legend.entries.push_back({static_cast<float>(legend.entries.size()),
                                  is_first ? standard_inks.at(index_of(material.look))
                                           : other_inks.at(others++ % other_inks.size()),
                                  "", material.label()});
    }
    const auto read = [=](const Probe& probe, Rgba* colours) {
        const std::vector<Batch> weights = mix->weights(probe);
        const Batch heights = surface.heights_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            float sum = 0;
            colours[i] = {};
            for (std::size_t index = 0; index < weights.size() && !std::isnan(heights[i]);
                 ++index) {
                const float weight = weights[index][i];
                sum += weight;
                if (weight > 0)
                    colours[i] =
                        mixed(colours[i], rgba_of(legend.entries[index].rgb), weight / sum);
            }
        }
    };
    return {.read_colours = read, .legend = legend};
}

Map make_albedo(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto natural =
        std::make_shared<const NaturalColours>(job, surface, seen_in_textures(surface));
    const auto read = [natural](const Probe& probe, Rgba* colours) {
        Batch even;
        even.fill(1);
        natural->paint(probe, even, colours);
    };
    return {.read_colours = read, .legend = natural->legend()};
}

Map make_roughness(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const bool has_water = seen_in_textures(surface) == NaturalColours::Seen::from_above;
    return {.read_values = [=, sea = surface.sea_level(),
                            mix = std::make_shared<const MaterialMix>(job, surface)](
                               const Probe& probe, Batch& values) {
        Habitats habitats;
        if (!has_water) habitats = mix->standard().at(probe);
        const bool has_ground = !has_water || mix->standard().classify_any_land(probe, habitats);
        const std::vector<Batch> weights =
            has_ground ? mix->weights(probe, habitats) : std::vector<Batch>();
        values.fill(0);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            for (int i = 0; i < probe.count(); ++i)
                values[i] += weights[index][i] * mix->materials()[index].roughness;
        }
        for (int i = 0; has_water && i < probe.count(); ++i) {
            const float frozen = habitats.coverage[index_of(Look::snow)][i];
            values[i] = habitats.heights[i] < sea
                            ? lerp(sea_roughness, looks[index_of(Look::snow)].roughness, frozen)
                            : lerp(values[i], sea_roughness, habitats.water[i] * (1 - frozen));
        }
    }};
}

/// What classifying the ground holds for each sample, beside its drainage.
constexpr double cover_bytes = 40;

} // namespace

MapType splat_map() {
    return {
        .name = "splat",
        .label = "Splat",
        .help = "The materials in four groups that sum to one: grass, rock, sand and snow as RGBA.",
        .make = make_splat,
        .kind = MapKind::colours,
        .reads = reads_standard_cover,
        .bytes_held = cover_bytes,
        .fills_alpha = true,
        .is_for_the_eye = false,
        .is_of_materials = true};
}

MapType weights_map() {
    return {
        .name = "weights",
        .label = "Material weights",
        .help = "How much of the ground each material has: one grey file each, which sum to 255.",
        .make = make_weights,
        .kind = MapKind::colours,
        .reads = reads_standard_cover,
        .bytes_held = cover_bytes,
        .is_for_the_eye = false,
        .is_of_materials = true};
}

MapType albedo_map() {
    return {.name = "albedo",
            .label = "Albedo",
            .help =
                "The materials' colours with no light on them. Flat land's show the ground under "
                "its water.",
            .make = make_albedo,
            .kind = MapKind::colours,
            .reads = reads_standard_cover,
            .bytes_held = cover_bytes,
            .is_of_materials = true};
}

MapType roughness_map() {
    return {
        .name = "roughness",
        .label = "Roughness",
        .help =
            "That of the materials, and of a planet's water: from 0 or black for a mirror to 1.",
        .make = make_roughness,
        .kind = MapKind::share,
        .reads = reads_standard_cover,
        .bytes_held = cover_bytes,
        .is_for_the_eye = false,
        .is_of_materials = true};
}

} // namespace cratona
