#include "base/portable_math.hpp"
#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

/// The tangents of 24 and 38 degrees: soil holds on the one, and slides off the other.
constexpr Range rock_slopes{0.445, 0.781};

Map make_splat(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    const auto boost = static_cast<float>(gentle_slopes_boost(surface));
    const Range range = surface.range();
    const auto shore = static_cast<float>(surface.world().sea_level.value_or(range.low));
    const auto relief = static_cast<float>(std::max(range.high - shore, 1e-3));
    const float beach = surface.world().sea_level ? std::min(5.0F, relief / 20) : relief / 12;
    const float snow_line = shore + relief * (surface.grid().is_planet() ? 0.55F : 0.85F);

    const auto read = [=](const Probe& probe, Rgba* weights) {
        const Gradients gradients = surface.gradients_at(probe);
        const Batch heights = surface.heights_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            const float height = heights[i];
            const auto rock =
                smoothstep<float>(rock_slopes.low, rock_slopes.high, gradients.slope[i] * boost);
            const float sand = (1 - rock) * smoothstep(1.5F * beach, 0.5F * beach, height - shore);
            const float snow =
                (1 - rock - sand) * smoothstep(-0.05F, 0.05F, (height - snow_line) / relief);
            if (std::isnan(height)) {
                weights[i] = {};
                continue;
            }
            // Rounding the running sums keeps the total exact.
            const std::array sums{to_level(rock), to_level(rock + sand),
                                  to_level(rock + sand + snow)};
            const auto less = [](int a, int b) { return static_cast<std::uint8_t>(a - b); };
            weights[i] = {less(255, sums[2]), sums[0], less(sums[1], sums[0]),
                          less(sums[2], sums[1])};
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

} // namespace

MapType splat_map() {
    return {.name = "splat",
            .label = "Splat",
            .help = "Texture weights that sum to one: grass, rock, sand and snow as RGBA.",
            .make = make_splat,
            .kind = MapKind::colours,
            .fills_alpha = true,
            .is_for_the_eye = false};
}

} // namespace cratona
