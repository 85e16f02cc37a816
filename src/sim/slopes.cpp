#include "sim/slopes.hpp"

#include "grid/cube.hpp"

#include <cmath>

namespace cratona {
namespace {

void plane_slopes(const Field& heights, int y, std::span<float> slopes) {
    const Grid& grid = heights.grid();
    const float* row = heights.row(y).data();
    const std::ptrdiff_t stride = heights.stride();
    const auto per_y = static_cast<float>(1 / (grid.cells_spanned(y, grid.height) * grid.cell_y));
    const auto per_cell = static_cast<float>(1 / grid.cell_x);
    for (int x = 0; x < grid.width; ++x) {
        const float east = (row[x + 1] - row[x - 1]) * per_cell /
                           static_cast<float>(grid.cells_spanned(x, grid.width));
        const float south = (row[x + stride] - row[x - stride]) * per_y;
        slopes[x] = std::sqrt(east * east + south * south);
    }
}

void cube_slopes(const Field& heights, int row_number, const std::vector<float>& tangents,
                 std::span<float> slopes) {
    const Grid& grid = heights.grid();
    const float* row = heights.row(row_number).data();
    const std::ptrdiff_t stride = heights.stride();
    const auto per_step = static_cast<float>(1 / (2 * grid.cell_x));
    const float t = tangents[row_number % grid.height];
    for (int x = 0; x < grid.width; ++x) {
        // The gradient in 3D, divided by the distance to the face: the grid lines are not square.
        const float s = tangents[x];
        const float right = (row[x + 1] - row[x - 1]) * per_step / (1 + s * s);
        const float down = (row[x + stride] - row[x - stride]) * per_step / (1 + t * t);
        const float normal = right * s + down * t;
        slopes[x] =
            std::sqrt((right * right + down * down + normal * normal) * (1 + s * s + t * t));
    }
}

} // namespace

Field slopes_of(const Job& job, const Field& heights) {
    const Grid& grid = heights.grid();
    const auto tangents = grid.is_planet() ? cell_tangents(grid.width) : std::vector<float>();
    Field slopes(grid);
    for_each_band(job, slopes.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            if (grid.is_planet()) {
                cube_slopes(heights, row, tangents, slopes.row(row));
            } else {
                plane_slopes(heights, row, slopes.row(row));
            }
        }
    });
    return slopes;
}

double typical_slope(const Field& heights) {
    const Grid& grid = heights.grid();
    double sum = 0;
    double count = 0;
    for (int y = 0; y < grid.rows(); y += 1 + grid.rows() / 256) {
        const float* row = heights.row(y).data();
        for (int x = 0; x < grid.width; ++x) {
            const double across = (row[x + 1] - row[x]) / grid.cell_x;
            const double down = (row[x + heights.stride()] - row[x]) / grid.cell_y;
            sum += across * across + down * down;
        }
        count += grid.width;
    }
    return std::sqrt(sum / count);
}

} // namespace cratona
