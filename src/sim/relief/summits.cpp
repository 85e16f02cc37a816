// Greyscale dilation on a pyramid: the field is dilated by a cell and halved until its cells suit
// the radius, so no summit is lost between samples, and the cost is that of one pass.
#include "sim/relief/summits.hpp"

#include "grid/probe.hpp"
#include "grid/pyramid.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Passes over the four and over the eight neighbours, in turn, make an octagon.
Field dilated(const Job& job, const Field& field, bool with_corners) {
    const auto down = static_cast<Cell>(field.stride());
    const Cell aside = with_corners ? 1 : 0;
    return computed(job, field.grid(), [&field, down, aside](Cell cell) {
        const auto along = [&](Cell middle, Cell step) {
            return std::max(std::max(field[middle - step], field[middle + step]), field[middle]);
        };
        return std::max(std::max(along(cell - down, aside), along(cell + down, aside)),
                        along(cell, 1));
    });
}

} // namespace

Field summit_levels(const Job& job, const Field& heights, double radius) {
    constexpr double cells_in_radius = 4;
    constexpr double least_radius_cells = 3; // In a smaller one, every sample would be a summit.
    constexpr int any_number_of_cells = 1 << 15;
    radius = std::max(radius, least_radius_cells * heights.grid().coarsest_cell());
    const Pyramid pyramid =
        Pyramid::from_cell(heights.grid(), radius / cells_in_radius, any_number_of_cells);
    Field levels = dilated(job, heights, true);
    for (int number = pyramid.last() - 1; number >= 0; --number)
        levels = dilated(job, regridded(job.silent(), levels, pyramid.level(number)), true);
    const double passes = std::min(radius / levels.grid().coarsest_cell(), 2 * cells_in_radius);
    for (int pass = 2; pass < std::lround(passes); ++pass)
        levels = dilated(job, levels, pass % 3 == 1);
    return levels;
}

Field depths_below_summits(const Job& job, const Field& heights, double radius) {
    Field depths = regridded(job.silent(), summit_levels(job, heights, radius), heights.grid());
    rewrite(job, depths, [&](Cell cell) { return std::max(0.0F, depths[cell] - heights[cell]); });
    return depths;
}

} // namespace cratona
