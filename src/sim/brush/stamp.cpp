// Places a picture by inverse mapping: each sample of the ground is projected onto the picture,
// stereographically on a planet, and read bilinearly. The picture is first resampled to the grid's
// spacing, and its edges are feathered by a smooth step.
#include "sim/brush/stamp.hpp"

#include "base/memory.hpp"
#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "grid/probe.hpp"
#include "grid/resample.hpp"

namespace cratona {
namespace {

/// The picture with about one sample to a cell, so that reading it neither aliases nor shows
/// facets.
Field fitted_picture(const Job& job, const Field& picture, double width, double height,
                     const Grid& grid) {
    static constexpr int most_samples = 32769;
    const auto samples = [&](double length, int own) {
        const double most =
            std::min(std::max({own, 2 * grid.width, 2 * grid.height}), most_samples);
        return static_cast<int>(
            std::clamp(std::round(length / grid.coarsest_cell()) + 1, 2.0, most));
    };
    const Size size{samples(width, picture.grid().width), samples(height, picture.grid().height)};
    require_memory(static_cast<double>((size.area() + grid.samples()) * sizeof(float)),
                   "This stamp");
    Field fitted = resample_plane(job, picture, Grid::plane(size, width, height));
    fitted.fill_ghosts();
    return fitted;
}

} // namespace

Stamp stamp(const Job& job, const Field& picture, double aspect, const StampPlace& place,
            const Grid& grid) {
    const double height = place.width / aspect;
    const Field fitted = fitted_picture(job.part(0, 0.4), picture, place.width, height, grid);

    const Bearings bearings = bearings_at(grid, place.centre);
    const double cosine = portable::cos(place.rotation);
    const double sine = portable::sin(place.rotation);
    const Ruler right(place.centre, bearings.east * cosine + bearings.south * sine);
    const Ruler down(place.centre, bearings.south * cosine - bearings.east * sine);
    const Ruler drop(place.centre, bearings.up, grid.is_planet() ? 2 * grid.radius : 1);
    const auto half_width = static_cast<float>(place.width / 2);
    const auto half_height = static_cast<float>(height / 2);
    const auto fade = static_cast<float>(
        std::max(place.feather * std::min(half_width, half_height), grid.coarsest_cell()));

    // The projection has no image of the antipode, so places that shrink more are left out.
    static constexpr float least_shrunk = 0.01F;
    Stamp result{Field(grid), Field(grid)};
    const GridPoints grid_points(grid);
    for (const SampleRect& face : faces_of(grid)) {
        for_each_run(job, grid_points, face, [&](Points points, int row, int column) {
            if (grid.wrap) bring_near(grid, place.centre, points);
            float* coverage = &result.coverage.row(row)[column];
            Points on_picture{.count = points.count};
            for (int i = 0; i < points.count; ++i) {
                const float shrunk = 1 + drop(points, i);
                const float scale = 1 / std::max(shrunk, least_shrunk);
                const float x = on_picture.x[i] = right(points, i) * scale;
                const float y = on_picture.y[i] = down(points, i) * scale;
                const float within = smoothstep(0.0F, fade, half_width - std::abs(x)) *
                                     smoothstep(0.0F, fade, half_height - std::abs(y));
                coverage[i] = shrunk > least_shrunk ? within : 0;
            }
            Batch heights;
            Probe(fitted.grid(), on_picture).read(fitted, heights);
            std::copy_n(heights.begin(), points.count, &result.heights.row(row)[column]);
        });
    }
    return result;
}

} // namespace cratona
