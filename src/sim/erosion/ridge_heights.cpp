// Ridges are measured by the local mean and deviation of the difference, and summits by the highest
// ground near them, spread by normalised convolution. The highest ground is no measure of a slope:
// there it lies to one side, and matching it would make waves.
#include "sim/erosion/ridge_heights.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/summits.hpp"

#include <cmath>

namespace cratona {
namespace {

float height_ratio(float wanted, float present) {
    constexpr float added_m = 2; // Keeps it near 1 at base level.
    constexpr float greatest = 3;
    return quick::clamp((std::max(wanted, 0.0F) + added_m) / (std::max(present, 0.0F) + added_m),
                        1 / greatest, greatest);
}

} // namespace

Field ridge_ratios(const Job& job, const Field& land, const Field& heights) {
    // Ridges stand so many deviations above the mean of the ground within the radius.
    constexpr float deviations = 1.1F;
    constexpr double radius_m = 250;
    const auto mean = [&](const auto& formula) {
        return blurred(job, computed(job, land.grid(), formula), radius_m);
    };
    const auto excess = [&](Cell cell) { return heights[cell] - std::max(land[cell], 0.0F); };
    const Field level = mean([&](Cell cell) { return std::max(land[cell], 0.0F); });
    const Field squares = mean([&](Cell cell) { return excess(cell) * excess(cell); });
    Field ratios = mean(excess);
    rewrite(job, ratios, [&](Cell cell) {
        const float spread = std::sqrt(std::max(0.0F, squares[cell] - ratios[cell] * ratios[cell]));
        return height_ratio(level[cell], level[cell] + ratios[cell] + deviations * spread);
    });
    return ratios;
}

Field summit_ratios(const Job& job, const Field& land, const Field& heights) {
    constexpr double radius_m = 260;       // Within which a summit is the highest ground.
    constexpr double wandering_m = 156;    // How far erosion may move it.
    constexpr float top_share = 0.01F;     // Of a summit's height.
    constexpr float least_weight = 0.004F; // The share of the ground around that must be a top.
    Field before = summit_levels(job, land, radius_m);
    before.finish();
    const Grid& grid = before.grid();
    const Field after = regridded(job, summit_levels(job, heights, wandering_m), grid);
    const Field near = regridded(job, summit_levels(job, land, radius_m / 4), grid);
    const Field tops = computed(job, grid, [&](Cell cell) {
        return before[cell] > 0 ? smoothstep(1 - top_share, 1.0F, near[cell] / before[cell]) : 0;
    });
    const Field weights = blurred(job, tops, radius_m / 2);
    Field ratios = computed(job, grid, [&](Cell cell) {
        return tops[cell] * (height_ratio(before[cell], after[cell]) - 1);
    });
    ratios = blurred(job, ratios, radius_m / 2);
    // Nothing outgrows the highest summit, or it would get a flat top.
    const auto highest = static_cast<float>(before.range().high);
    rewrite(job, ratios, [&](Cell cell) {
        return std::min(1 + ratios[cell] / (weights[cell] + least_weight),
                        height_ratio(highest, after[cell]));
    });
    return regridded(job, blurred(job, ratios, radius_m / 4), heights.grid(), Sampling::smooth);
}

} // namespace cratona
