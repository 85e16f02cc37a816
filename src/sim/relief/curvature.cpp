// Minus half the Laplacian, by second differences. On the equi-angular cube sphere it has a mixed
// term (Ronchi, Iacono and Paolucci 1996).

#include "sim/relief/curvature.hpp"

#include "grid/cube.hpp"

#include <algorithm>

namespace cratona {
namespace {

/// A plain border has no second difference across it, and takes that of the sample beside it.
void plane_curvatures(const Field& heights, int y, std::span<float> curvatures) {
    const Grid& grid = heights.grid();
    const auto bend = [&](int at, int count, const float* sample, std::ptrdiff_t stride) {
        if (count < 3) return 0.0F;
        if (!grid.wrap) sample += (std::clamp(at, 1, count - 2) - at) * stride;
        return (sample[-stride] - *sample) + (sample[stride] - *sample);
    };
    const auto per_x = static_cast<float>(-0.5 / (grid.cell_x * grid.cell_x));
    const auto per_y = static_cast<float>(-0.5 / (grid.cell_y * grid.cell_y));
    for (int x = 0; x < grid.width; ++x) {
        const float* sample = &heights.row(y)[x];
        curvatures[x] = bend(x, grid.width, sample, 1) * per_x +
                        bend(y, grid.height, sample, heights.stride()) * per_y;
    }
}

void cube_curvatures(const Field& heights, int row, const std::vector<float>& tangents,
                     std::span<float> curvatures) {
    const Grid& grid = heights.grid();
    const std::ptrdiff_t stride = heights.stride();
    const auto per_square = static_cast<float>(-0.5 / (grid.cell_x * grid.cell_x));
    const float t = tangents[row % grid.height];
    for (int x = 0; x < grid.width; ++x) {
        const float* at = &heights.row(row)[x];
        const float s = tangents[x];
        const float across = (at[-1] - *at) + (at[1] - *at);
        const float down = (at[-stride] - *at) + (at[stride] - *at);
        // The mixed derivative comes from the diagonal that does not run into a corner of the cube.
        const std::ptrdiff_t diagonal = s * t > 0 ? stride - 1 : stride + 1;
        const float twist = (at[-diagonal] - *at) + (at[diagonal] - *at) - across - down;
        curvatures[x] = per_square * (1 + s * s + t * t) *
                        (across * (1 + t * t) + down * (1 + s * s) - std::abs(s * t) * twist) /
                        ((1 + s * s) * (1 + t * t));
    }
}

} // namespace

Field curvature_of(const Job& job, const Field& heights) {
    const Grid& grid = heights.grid();
    const auto tangents = grid.is_planet() ? cell_tangents(grid.width) : std::vector<float>();
    Field curvatures(grid);
    for_each_band(job, curvatures.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            if (grid.is_planet()) {
                cube_curvatures(heights, row, tangents, curvatures.row(row));
            } else {
                plane_curvatures(heights, row, curvatures.row(row));
            }
        }
    });
    curvatures.fill_ghosts();
    return curvatures;
}

} // namespace cratona
