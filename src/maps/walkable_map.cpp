#include "maps/derived.hpp"
#include "maps/walkable.hpp"

namespace cratona {
namespace {

/// The tangent of 30 degrees.
constexpr float steepest_walk = 0.57735F;

Map make_walkable(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    return walkable_under(job, surface, steepest_walk);
}

} // namespace

Map walkable_under(const Job& job, const Surface& surface, float steepest) {
    const auto waters = shown_waters_of(job, surface);
    return {.read_values = [surface, waters, steepest](const Probe& probe, Batch& values) {
        const Batch heights = surface.heights_at(probe);
        const Batch slopes = surface.gradients_at(probe).slope;
        Batch wet{};
        if (waters) probe.read(waters->cover, wet);
        for (int i = 0; i < probe.count(); ++i) {
            const bool is_walkable =
                slopes[i] < steepest && heights[i] >= surface.sea_level() && wet[i] < 0.5F;
            values[i] = std::isnan(heights[i]) ? heights[i] : static_cast<float>(is_walkable);
        }
    }};
}

MapType walkable_map() {
    return {.name = "walkable",
            .label = "Walkable",
            .help =
                "A mask: 1 or white where the ground is under 30°, and neither in the sea nor in a "
                "river or lake that is shown.",
            .make = make_walkable,
            .kind = MapKind::share,
            .reads = reads_shown_waters,
            .is_for_the_eye = false,
            .reaches_far = true};
}

} // namespace cratona
