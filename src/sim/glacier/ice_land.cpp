// The snowline is a height, moved by noise, by shade and on a planet by the square of the sine of
// the latitude. Its constants are hand-tuned.
#include "sim/glacier/ice_land.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/quantile.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

namespace snowfall {
/// These three are shares of the relief.
constexpr float full_above_line = 0.25F;
constexpr float line_by_noise = 0.035F;
constexpr float line_by_shade = 0.12F; ///< On a slope of 1.
/// These two are in widths of a glacier.
constexpr double slope_radius = 0.4;
constexpr double noise_length = 12;
/// The sine of the latitude at which a planet's snowline meets the sea.
constexpr double frozen_sine = 0.88;
} // namespace snowfall

/// A quarter of the land lies above it, unless that would leave only the peaks or no lowland.
float usual_snowline(const Field& heights, float foot, float relief) {
    constexpr double share_below = 0.75;
    constexpr float lowest = 0.2F; // These three are shares of the relief.
    constexpr float highest = 0.55F;
    constexpr float at_equator = 0.95F;
    if (heights.grid().is_planet()) return foot + at_equator * relief;
    const float quartile =
        quantile_where(heights, share_below, [&](Cell cell) { return heights[cell] >= foot; });
    return quick::clamp(quartile, foot + lowest * relief, foot + highest * relief);
}

} // namespace

IceLand::IceLand(const GlacierRecipe& recipe, FieldPtr heights)
    : recipe_(recipe),
      heights_(std::move(heights)),
      top_(static_cast<float>(heights_->range().high)) {
    constexpr float least_relief_m = 1e-3F;
    const float foot = std::max(static_cast<float>(heights_->range().low), recipe.sea_level);
    relief_ = std::max(least_relief_m, top_ - foot);
    snowline_ = recipe.snowline ? static_cast<float>(*recipe.snowline)
                                : usual_snowline(*heights_, foot, relief_);
}

float IceLand::wall_slope() const {
    constexpr float steepest = 1.6F;
    constexpr float relief_in_a_width = 0.5F; // The share of it that a wall climbs.
    return std::min(steepest, relief_in_a_width * relief_ / recipe_.width);
}

Field IceLand::above_snowline(const Job& job, float cold) const {
    const Grid& grid = heights_->grid();
    const float snowline = lerp(std::max(snowline_, top_), snowline_, cold);
    const float above_sea = snowline - (top_ - relief_);
    const Field smooth = blurred(job, *heights_, snowfall::slope_radius * recipe_.width);
    const Slopes slopes(smooth);
    const Noise weather =
        ground_noise(grid, hash_of(recipe_.seed, "snow"),
                     {.wavelength_m = snowfall::noise_length * recipe_.width, .count = 2});
    const float per_radius =
        inverse_or_zero(grid.is_planet() ? grid.radius * snowfall::frozen_sine : 0);
    const GridPoints grid_points(grid);
    Field above = sampled(job, grid, [&](const Probe& probe, Batch& values) {
        Points points;
        grid_points.fill(probe.row(), probe.column(), points);
        const Gradients gradients = slopes.at(probe);
        Batch noise;
        weather.evaluate(points, noise);
        probe.read(smooth, values);
        for (int i = 0; i < probe.count(); ++i) {
            const float polar = points.y[i] * per_radius;
            const float shade =
                quick::clamp(-gradients.north[i], -1, 1) * (polar < 0 ? -1.0F : 1.0F);
            values[i] +=
                above_sea * polar * polar - snowline +
                relief_ * (snowfall::line_by_noise * noise[i] + snowfall::line_by_shade * shade);
        }
    });
    above.fill_ghosts();
    return above;
}

std::vector<IceNode> IceLand::glaciers(const Job& job, const FlowGraph& graph, const Field& snow,
                                       float width) const {
    return ice_streams(job, graph, {snow, snowfall::full_above_line * relief_, width});
}

} // namespace cratona
