#include "grid/points.hpp"

#include "grid/cube.hpp"

#include <cmath>

namespace cratona {

GridPoints::GridPoints(const Grid& grid) : grid_(grid) {
    if (grid.is_planet()) {
        across_ = cell_tangents(grid.width);
        return;
    }
    for (int x = 0; x < grid.width; ++x) {
        across_.push_back(static_cast<float>((x - (grid.width - 1) / 2.0) * grid.cell_x));
    }
}

void GridPoints::fill(int row, int first_column, Points& points) const {
    const int count = std::min(batch_size, grid_.width - first_column);
    const float* across = &across_[first_column];
    points.count = count;
    if (!grid_.is_planet()) {
        std::copy_n(across, count, points.x.begin());
        points.y.fill(static_cast<float>((row - (grid_.height - 1) / 2.0) * grid_.cell_y));
        points.z.fill(0);
        return;
    }

    const int face = row / grid_.height;
    const float down = across_[row % grid_.height];
    const auto radius = static_cast<float>(grid_.radius);
    Batch to_sphere;
    for (int i = 0; i < count; ++i) {
        to_sphere[i] = radius / std::sqrt(1 + down * down + across[i] * across[i]);
    }
    const Direction middle = direction_of({face, 0, down});
    const std::array axes{&points.x, &points.y, &points.z};
    for (int axis = 0; axis < 3; ++axis) {
        const auto start = static_cast<float>(middle[axis]);
        const auto step = static_cast<float>(cube_faces[face].right[axis]);
        for (int i = 0; i < count; ++i)
            (*axes[axis])[i] = (start + step * across[i]) * to_sphere[i];
    }
}

void for_each_point(const Job& job, Field& field, const PointWork& work) {
    const GridPoints grid_points(field.grid());
    for_each_band(job, field.bands(), [&](Band band) {
        Points points;
        for (int row = band.begin; row < band.end; ++row) {
            for (int column = 0; column < field.grid().width; column += batch_size) {
                grid_points.fill(row, column, points);
                work(points, field.row(row).subspan(column, points.count));
            }
        }
    });
}

} // namespace cratona
