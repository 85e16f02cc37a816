// Lambertian shading under one distant sun (Horn 1981).

#include "sim/relief/hillshade.hpp"

#include "sim/relief/slopes.hpp"

#include <cmath>
#include <limits>
#include <vector>

namespace cratona {
namespace {

/// The squared cosine of the latitude at which the sun has half faded to an even light.
constexpr float polar_fade = 0.03F;
constexpr float white = std::numeric_limits<std::uint16_t>::max();
/// In cells: how far a change of height alters the light, across the edge of a face too.
constexpr double light_reach = 4;

void shade_regions(const Job& job, const Field& heights, double exaggeration,
                   const std::vector<SampleRect>& rects, ShadeField& shade) {
    const Grid& grid = heights.grid();
    const Slopes slopes(heights);
    const GridPoints grid_points(grid);
    const auto factor = static_cast<float>(exaggeration);
    const auto per_radius = static_cast<float>(grid.is_planet() ? 1 / grid.radius : 0);
    const float fade = grid.is_planet() ? polar_fade : 0;
    const auto shade_run = [&](const Points& points, int row, int column) {
        const Gradients gradients = slopes.at(Probe(row, column, points.count));
        std::uint16_t* lights = &shade.row(row)[column];
        const int count = points.count;
        for (int i = 0; i < count; ++i) {
            const float sine = points.y[i] * per_radius;
            const float cosine_squared = std::max(0.0F, 1 - sine * sine);
            const float sunward = factor * (gradients.north[i] - gradients.east[i]) *
                                  std::sqrt(cosine_squared / (2 * (cosine_squared + fade)));
            const float slope = factor * gradients.slope[i];
            const float light = level_ground_light * (1 - sunward) / std::sqrt(1 + slope * slope);
            lights[i] = static_cast<std::uint16_t>(std::min(std::max(light, 0.0F), 1.0F) * white);
        }
    };
    for (const SampleRect& rect : rects) for_each_run(job, grid_points, rect, shade_run);
}

} // namespace

ShadeField hillshade(const Job& job, const Field& heights, double exaggeration) {
    ShadeField shade(heights.grid());
    shade_regions(job, heights, exaggeration, faces_of(heights.grid()), shade);
    shade.finish();
    return shade;
}

void reshade(ShadeField& shade, const Field& heights, double exaggeration, const Disc& changed) {
    const Disc lit{changed.centre, changed.radius + light_reach * heights.grid().coarsest_cell()};
    shade_regions(Job(), heights, exaggeration, rects_of(heights.grid(), lit), shade);
    shade.fill_ghosts(lit);
}

} // namespace cratona
