#include "sim/slopes.hpp"

#include "grid/cube.hpp"
#include "grid/ground.hpp"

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

/// `steps` are unit vectors, and zero off the planet.
void rises_along(const Field& heights, const Points& places, const Points& steps, double cell,
                 Batch& rises) {
    std::array<Batch, 2> ends;
    Points moved{.count = places.count};
    for (int end = 0; end < 2; ++end) {
        for (int i = 0; i < places.count; ++i)
            moved.put(i, places.at(i) + steps.at(i) * (end == 0 ? -cell : cell));
        Probe(heights.grid(), moved).read(heights, ends[end]);
    }
    for (int i = 0; i < places.count; ++i)
        rises[i] = (ends[1][i] - ends[0][i]) / static_cast<float>(2 * cell);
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

double visible_slope_boost(const Field& heights) {
    constexpr double gentlest_visible_slope = 0.3;
    const double slope = typical_slope(heights);
    return slope > 0 ? std::max(1.0, gentlest_visible_slope / slope) : 1;
}

Gradients gradients_at(const Field& heights, const Probe& probe) {
    const Grid& grid = heights.grid();
    Gradients gradients;
    if (probe.places() == nullptr) {
        const float* row = &heights.row(probe.row())[probe.column()];
        const auto span_y =
            static_cast<float>(grid.cells_spanned(probe.row(), grid.height) * grid.cell_y);
        for (int i = 0; i < probe.count(); ++i) {
            const auto span_x = static_cast<float>(
                grid.cells_spanned(probe.column() + i, grid.width) * grid.cell_x);
            gradients.east[i] = (row[i + 1] - row[i - 1]) / span_x;
            gradients.north[i] = (row[i - heights.stride()] - row[i + heights.stride()]) / span_y;
        }
        return gradients;
    }
    Points places{.count = probe.count()};
    Points east;
    Points north;
    for (int i = 0; i < places.count; ++i) {
        const Direction place = on_the_ground(grid, probe.places()->at(i));
        if (grid.is_planet() && place == Direction{}) continue;
        const Bearings bearings = bearings_at(grid, place);
        places.put(i, place);
        east.put(i, bearings.east);
        north.put(i, bearings.south * -1);
    }
    rises_along(heights, places, east, grid.cell_x, gradients.east);
    rises_along(heights, places, north, grid.cell_y, gradients.north);
    return gradients;
}

} // namespace cratona
