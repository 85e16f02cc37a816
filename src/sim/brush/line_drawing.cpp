// Antialiased polylines by the distance to each segment: coverage falls from 1 to 0 over one cell
// at the line's edge. Segments combine by their maximum, so joints are round and no darker.
#include "sim/brush/line_drawing.hpp"

#include "base/quick_math.hpp"

namespace cratona {
namespace {

struct Brushwork {
    float per_cell;
    float edge; ///< Cells from the middle of the line to where it has faded out.
    float opacity;
};

void draw_segment(const Points& points, const Direction& from, const Direction& to, Brushwork brush,
                  float* cover) {
    const auto start = to_floats(from);
    const auto way = to_floats(to - from);
    const auto per_square = static_cast<float>(1 / std::max(dot(to - from, to - from), 1e-30));
    for (int i = 0; i < points.count; ++i) {
        float x = points.x[i] - start[0];
        float y = points.y[i] - start[1];
        float z = points.z[i] - start[2];
        const float along = quick::clamp((x * way[0] + y * way[1] + z * way[2]) * per_square, 0, 1);
        x -= along * way[0];
        y -= along * way[1];
        z -= along * way[2];
        const float distance = std::sqrt(x * x + y * y + z * z) * brush.per_cell;
        cover[i] = std::max(cover[i], brush.opacity * std::min(brush.edge - distance, 1.0F));
    }
}

} // namespace

void draw_line(const GridPoints& grid_points, std::span<const Direction> course, double width,
               Field& cover) {
    const Grid& grid = cover.grid();
    const Direction middle = course[course.size() / 2];
    double radius = 0;
    for (const Direction& place : course) radius = std::max(radius, length_of(place - middle));
    const auto per_cell = static_cast<float>(1 / std::sqrt(grid.cell_x * grid.cell_y));
    const float cells_wide = static_cast<float>(width) * per_cell;
    const Brushwork brush{per_cell, std::max(cells_wide, 1.0F) / 2 + 0.5F,
                          std::sqrt(std::min(cells_wide, 1.0F))};

    // Reused, since clearing a batch takes longer than drawing a short line.
    thread_local Points points;
    for (const SampleRect& rect : rects_of(grid, {middle, radius + width / 2}, 1)) {
        for (int y = rect.top; y < rect.bottom; ++y) {
            const int row = rect.face * grid.height + y;
            for (int left = rect.left; left < rect.right; left += batch_size) {
                grid_points.fill(rect, row, left, points);
                for (std::size_t next = 1; next < course.size(); ++next)
                    draw_segment(points, course[next - 1], course[next], brush,
                                 &cover.row(row)[left]);
            }
        }
    }
}

} // namespace cratona
