#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

/// The power of the drained area in the stream-power law, as in a new erosion layer.
constexpr float area_exponent = 0.4F;
/// The deepest that rivers would cut, as a share of the relief.
constexpr double deepest_cut = 0.1;
/// They would cut half of that where this share of the world drains down a typical slope.
constexpr double half_cut_area = 1e-4;

/// By the stream-power law, for land that no erosion layer has worked on.
FieldPtr likely_wear(const Job& job, const Surface& surface) {
    const FieldPtr areas = drained_areas_of(job, surface);
    const double span = viewed_span(surface.grid());
    const auto per_area = static_cast<float>(1 / (half_cut_area * span * span));
    const float per_slope = inverse_or_zero(ruggedness(*surface.terrain().heights));
    const auto deepest = static_cast<float>(deepest_cut * surface.range().span());
    return share(sampled(job, surface.grid(), [&](const Probe& probe, Batch& depths) {
        const Batch heights = surface.heights_at(probe);
        const Batch slopes = surface.gradients_at(probe).slope;
        probe.read(*areas, depths);
        for (int i = 0; i < probe.count(); ++i) {
            const float power =
                quick::pow(depths[i] * per_area, area_exponent) * slopes[i] * per_slope;
            depths[i] = heights[i] < surface.sea_level() ? 0 : deepest * power / (power + 1);
        }
    }));
}

Map make_wear(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    FieldPtr wear = surface.channel(wear_channel);
    if (!wear) wear = likely_wear(job, surface);
    return map_of_thickness(wear);
}

} // namespace

MapType wear_map() {
    return {
        .name = "wear",
        .label = "Wear",
        .help = "How deep erosion has cut, or else rivers would: metres, or grey by its logarithm.",
        .make = make_wear,
        .kind = MapKind::logarithmic,
        .unit = wear_channel.unit,
        .reads = reads_drainage,
        .bytes_held = 8,
        .reaches_far = true};
}

} // namespace cratona
