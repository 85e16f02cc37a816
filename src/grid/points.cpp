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

void GridPoints::fill(const SampleRect& rect, int row, int first_column, Points& points) const {
    const int count = std::min(batch_size, rect.right - first_column);
    const float* across = &across_[first_column];
    points.count = count;
    if (!grid_.is_planet()) {
        const auto shift = static_cast<float>(rect.shift[0]);
        const auto y = static_cast<float>(y_of(row) - rect.shift[1]);
        for (int i = 0; i < count; ++i) points.x[i] = across[i] - shift;
        std::fill_n(points.y.begin(), count, y);
        std::fill_n(points.z.begin(), count, 0.0F);
        return;
    }

    put_on_sphere(row / grid_.height, std::span(across, count), across_[row % grid_.height],
                  grid_.radius, points);
}

void GridPoints::fill(std::span<const Cell> cells, Points& points) const {
    const int stride = grid_.width + 2;
    const int face_lines = grid_.height + 2;
    points.count = static_cast<int>(cells.size());
    Points one;
    for (int i = 0; i < points.count; ++i) {
        const int line = cells[i] / stride;
        const float& across = across_[cells[i] % stride - 1];
        if (grid_.is_planet()) {
            put_on_sphere(line / face_lines, {&across, 1}, across_[line % face_lines - 1],
                          grid_.radius, one);
            points.put(i, one.at(0));
        } else {
            points.put(i, {across, y_of(line - 1), 0});
        }
    }
}

void put_on_sphere(int face, std::span<const float> across, float down, double sphere_radius,
                   Points& points) {
    const auto count = static_cast<int>(across.size());
    const auto radius = static_cast<float>(sphere_radius);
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

Points stepped(const Points& points, const Points& headings, float metres) {
    Points moved{.count = points.count};
    for (int i = 0; i < points.count; ++i) {
        moved.x[i] = points.x[i] + metres * headings.x[i];
        moved.y[i] = points.y[i] + metres * headings.y[i];
        moved.z[i] = points.z[i] + metres * headings.z[i];
    }
    return moved;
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

void for_each_run(const Job& job, const GridPoints& grid_points, const SampleRect& rect,
                  const RunWork& work) {
    const int first_row = rect.face * grid_points.grid().height + rect.top;
    const auto run_band = [&](Band band) {
        Points points;
        for (int row = first_row + band.begin; row < first_row + band.end; ++row) {
            for (int column = rect.left; column < rect.right; column += batch_size) {
                grid_points.fill(rect, row, column, points);
                work(points, row, column);
            }
        }
    };
    const Bands bands = Bands::of(rect.height(), rect.width(), 1 << 13);
    // Most dabs are over before a second thread could start.
    if (bands.count() == 1) return run_band(bands[0]);
    for_each_band(job.silent(), bands, run_band);
}

} // namespace cratona
