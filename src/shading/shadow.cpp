#include "shading/shadow.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"

#include <limits>

namespace cratona {
namespace {

constexpr int shadow_steps = 20;
/// The sun is wider than the real one, which hides the steps.
constexpr float penumbra = 0.05F;
/// The tangent of the lowest sun whose shadows have their full length.
constexpr double least_sun_slope = 0.02;
/// Each step goes at least so many times as far as the one before.
constexpr double least_step_growth = 1.15;

/// The level way to the sun from each place, and the tangent of the sun's height there.
void find_sun(const Grid& grid, const Direction& sun, const Points& places, Points& headings,
              Batch& sun_slopes) {
    for (int i = 0; i < places.count; ++i) {
        const Direction up = grid.is_planet() ? normalised(places.at(i)) : Direction{0, 0, 1};
        const Direction level = sun - up * dot(sun, up);
        const double run = std::max(length_of(level), 1e-3);
        headings.put(i, level * (1 / run));
        sun_slopes[i] = static_cast<float>(dot(sun, up) / run);
    }
}

} // namespace

void sun_seen(const Field& heights, const Sunlight& light, double first_step, const Points& places,
              Batch& seen) {
    const Grid& grid = heights.grid();
    const int count = places.count;
    const auto scale = static_cast<float>(light.exaggeration);
    const float lowest = light.sea_level ? static_cast<float>(*light.sea_level) * scale
                                         : std::numeric_limits<float>::lowest();
    const auto read = [&](const Points& points, Batch& values) {
        Probe(grid, points).read(heights, values);
        for (int i = 0; i < count; ++i) values[i] = std::max(values[i] * scale, lowest);
    };

    Points ahead{.count = count};
    Points headings{.count = count};
    Batch sun_slopes{};
    find_sun(grid, light.towards_sun, places, headings, sun_slopes);
    const double relief = heights.range().span() * std::abs(light.exaggeration);
    const double lowest_sun = *std::min_element(sun_slopes.begin(), sun_slopes.begin() + count);
    const double furthest = std::min(relief / std::max(lowest_sun, least_sun_slope),
                                     grid.is_planet() ? std::sqrt(2 * grid.radius * relief)
                                                      : std::max(grid.length_x(), grid.length_y()));
    const double growth =
        std::max(least_step_growth, std::pow(furthest / first_step, 1.0 / (shadow_steps - 1)));
    const auto half_x = static_cast<float>(grid.is_planet() ? 1e30 : grid.length_x() / 2);
    const auto half_y = static_cast<float>(grid.is_planet() ? 1e30 : grid.length_y() / 2);

    Batch own;
    Batch there;
    Batch horizon;
    horizon.fill(-1);
    read(places, own);
    for (int step = 0; step < shadow_steps; ++step) {
        const auto distance = static_cast<float>(first_step * std::pow(growth, step));
        if (distance > furthest * growth) break;
        for (int i = 0; i < count; ++i) {
            ahead.x[i] = places.x[i] + headings.x[i] * distance;
            ahead.y[i] = places.y[i] + headings.y[i] * distance;
            ahead.z[i] = places.z[i] + headings.z[i] * distance;
        }
        read(ahead, there);
        const auto curving =
            static_cast<float>(grid.is_planet() ? distance / (2 * grid.radius) : 0);
        for (int i = 0; i < count; ++i) {
            const float slope = (there[i] - own[i]) / distance - curving;
            const float beyond =
                std::max(std::abs(ahead.x[i]) - half_x, std::abs(ahead.y[i]) - half_y);
            horizon[i] = std::max(horizon[i], beyond > 0 ? -1 : slope);
        }
    }
    for (int i = 0; i < count; ++i) {
        seen[i] = smoothstep(-penumbra, penumbra, sun_slopes[i] - horizon[i]);
    }
}

} // namespace cratona
