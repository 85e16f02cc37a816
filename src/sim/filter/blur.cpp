// An approximate Gaussian blur, by repeated separable three-tap filters on a pyramid of grids.
// Variances add up, so a wide blur is a narrow one on a grid of half the size, less what going down
// and up again has blurred already. The fields' ghost cells give the boundary condition.
#include "sim/filter/blur.hpp"

#include "grid/probe.hpp"

#include <cmath>

namespace cratona {
namespace {

/// A blur's variance in square metres, along each axis of the grid.
struct Variance {
    double x;
    double y;
};

/// Variances in square cells. With more than `most_per_pass`, a pass would not damp the finest
/// ripples.
constexpr double most_per_pass = 0.5;
constexpr double variance_of_round_trip = 1.85;
constexpr double least_worth_halving = 5;
constexpr double most_passes = 64;
constexpr int fewest_samples_to_halve = 8;

/// `x` and `y` are the variances to add, in square cells.
Field spread(const Job& job, const Field& field, double x, double y) {
    const auto aside = static_cast<float>(std::min(x, most_per_pass) / 2);
    const auto above = static_cast<float>(std::min(y, most_per_pass) / 2);
    const std::ptrdiff_t stride = field.stride();
    const int width = field.grid().width;
    Field result(field.grid());
    for_each_band(job, result.bands(), [&](Band band) {
        std::vector<float> line(width + 2);
        run_wide([&, aside, above, width] {
            for (int row = band.begin; row < band.end; ++row) {
                const float* from = field.row(row).data() - 1;
                for (int i = 0; i < width + 2; ++i) {
                    line[i] = from[i] +
                              above * ((from[i - stride] - from[i]) + (from[i + stride] - from[i]));
                }
                float* to = result.row(row).data();
                for (int i = 0; i < width; ++i) {
                    to[i] = line[i + 1] +
                            aside * ((line[i] - line[i + 1]) + (line[i + 2] - line[i + 1]));
                }
            }
        });
    });
    result.fill_ghosts();
    return result;
}

/// It lets go of the field as soon as it has read it.
Field blurred_by(const Job& job, FieldPtr field, Variance variance) {
    const Grid grid = field->grid();
    const double x = variance.x / (grid.cell_x * grid.cell_x);
    const double y = variance.y / (grid.cell_y * grid.cell_y);
    const bool halves_x = x > least_worth_halving && grid.width > fewest_samples_to_halve;
    const bool halves_y = y > least_worth_halving && grid.height > fewest_samples_to_halve;
    if (!halves_x && !halves_y) {
        const double passes =
            std::clamp(std::ceil(std::max(x, y) / most_per_pass), 1.0, most_passes);
        Field result = spread(job.part(0, 1 / passes), *field, x / passes, y / passes);
        field.reset();
        for (int pass = 1; pass < passes; ++pass)
            result = spread(job.part(pass / passes, (pass + 1) / passes), result, x / passes,
                            y / passes);
        return result;
    }

    const Size half{halves_x ? (grid.width + 1) / 2 : grid.width,
                    halves_y ? (grid.height + 1) / 2 : grid.height};
    const Grid coarse = grid.with_size(half);
    const auto damped = [&](const Job& part, const Field& fine) {
        return spread(part, fine, halves_x ? most_per_pass : 0, halves_y ? most_per_pass : 0);
    };
    if (halves_x) variance.x -= variance_of_round_trip * grid.cell_x * grid.cell_x;
    if (halves_y) variance.y -= variance_of_round_trip * grid.cell_y * grid.cell_y;
    field = std::make_shared<Field>(
        regridded(job.part(0.15, 0.3), damped(job.part(0, 0.15), *field), coarse));
    const Field small = blurred_by(job.part(0.3, 0.55), std::move(field), variance);
    return damped(job.part(0.85, 1), regridded(job.part(0.55, 0.85), small, grid));
}

Field finished_blur(const Job& job, FieldPtr field, double radius) {
    Field result = blurred_by(job, std::move(field), {radius * radius, radius * radius});
    result.finish();
    return result;
}

} // namespace

Field blurred(const Job& job, const Field& field, double radius) {
    return blurred_with_progress(job.silent(), field, radius);
}

Field blurred(const Job& job, Field&& field, double radius) {
    return finished_blur(job.silent(), std::make_shared<Field>(std::move(field)), radius);
}

Field blurred_with_progress(const Job& job, const Field& field, double radius) {
    return finished_blur(job, {FieldPtr(), &field}, radius);
}

} // namespace cratona
