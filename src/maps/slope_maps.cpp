#include "maps/slope_maps.hpp"

#include "base/portable_math.hpp"
#include "maps/derived.hpp"
#include "sim/slopes.hpp"

namespace cratona {
namespace {

/// The tangents of 24 and 38 degrees: soil holds on the one, and slides off the other.
constexpr Range rock_slopes{0.445, 0.781};

/// A whole planet's slopes would be lost in the first level of eight bits.
double gentle_slopes_boost(const Surface& surface) {
    return surface.grid().is_planet() ? visible_slope_boost(*surface.terrain().heights) : 1;
}

std::uint8_t to_level(float share) {
    return static_cast<std::uint8_t>(std::lround(share * 255));
}

/// The shown heights of the ground or of the water on it, whichever is on top.
FieldPtr top_of_water(const Job& job, const Surface& surface) {
    const World& world = surface.world();
    Field top = surface.terrain().heights->copy();
    const auto sea = static_cast<float>(world.sea_level.value_or(no_sea));
    transform(job.silent(), top, [&](float height) { return surface.shown(height); });
    if (world.shows_water) combine(job, top, waters_of(job, surface)->lakes, std::plus());
    transform(job.silent(), top, [=](float height) { return std::max(height, sea); });
    return share(std::move(top));
}

/// `sign` is -1 for heights that are shown upside down.
Map normals_of(const FieldPtr& heights, double sign, const Surface& surface,
               const MapOptions& options) {
    const double exaggeration =
        options.exaggeration ? *options.exaggeration : gentle_slopes_boost(surface);
    const auto factor = static_cast<float>(sign * exaggeration);
    const float green = options.green_is_south ? -1 : 1;
    const auto read = [=](const Probe& probe, Rgba* colours) {
        const Gradients gradients = gradients_at(*heights, probe);
        for (int i = 0; i < probe.count(); ++i) {
            const float east = gradients.east[i] * factor;
            const float north = gradients.north[i] * factor;
            const float half = 0.5F / std::sqrt(1 + east * east + north * north);
            colours[i] = std::isnan(half) ? Rgba{}
                                          : Rgba{to_level(0.5F - east * half),
                                                 to_level(0.5F - green * north * half),
                                                 to_level(0.5F + half), 255};
        }
    };
    return {.grid = surface.grid(),
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = read};
}

} // namespace

bool normals_follow_water(const World& world) {
    return world.is_planet() && (world.sea_level || world.shows_water);
}

Map normal_map(const Job& job, const Surface& surface, const MapOptions& options) {
    if (!normals_follow_water(surface.world())) return seabed_normal_map(job, surface, options);
    return normals_of(top_of_water(job, surface), 1, surface, options);
}

Map seabed_normal_map(const Job& /*job*/, const Surface& surface, const MapOptions& options) {
    return normals_of(surface.terrain().heights, surface.mirror() ? -1 : 1, surface, options);
}

Map slope_map(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    const auto read = [heights = surface.terrain().heights](const Probe& probe, Batch& values) {
        const Gradients gradients = gradients_at(*heights, probe);
        for (int i = 0; i < probe.count(); ++i) {
            const float slope = gradients.slope(i);
            values[i] = std::isnan(slope)
                            ? slope
                            : static_cast<float>(portable::atan2(slope, 1) / radians_per_degree);
        }
    };
    return {.grid = surface.grid(),
            .read_values = read,
            .scale = {0, 90},
            .voids = surface.terrain().channel(voids_channel)};
}

Map splat_map(const Job& /*job*/, const Surface& surface, const MapOptions& /*options*/) {
    const auto boost = static_cast<float>(gentle_slopes_boost(surface));
    const Range range = surface.range();
    const auto shore = static_cast<float>(surface.world().sea_level.value_or(range.low));
    const auto relief = static_cast<float>(std::max(range.high - shore, 1e-3));
    const float beach = surface.world().sea_level ? std::min(5.0F, relief / 20) : relief / 12;
    const float snow_line = shore + relief * (surface.grid().is_planet() ? 0.55F : 0.85F);

    const auto read = [=](const Probe& probe, Rgba* weights) {
        const Gradients gradients = gradients_at(*surface.terrain().heights, probe);
        Batch heights;
        probe.read(*surface.terrain().heights, heights);
        for (int i = 0; i < probe.count(); ++i) {
            const float height = surface.shown(heights[i]);
            const auto rock =
                smoothstep<float>(rock_slopes.low, rock_slopes.high, gradients.slope(i) * boost);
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
    return {.grid = surface.grid(),
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = read};
}

} // namespace cratona
