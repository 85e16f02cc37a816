#include "export/water_drawing.hpp"

#include "base/portable_math.hpp"
#include "export/map_raster.hpp"
#include "maps/derived.hpp"
#include "sim/blur.hpp"

namespace cratona {
namespace {

using Pixel = std::array<double, 2>;

/// Cuts a line where it leaves one edge of the map for the other. `period` is 0 where none does.
std::vector<DrawnLine> cut_at_edges(const DrawnLine& line, Pixel origin, Pixel period) {
    std::vector<DrawnLine> parts{{line.front()}};
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (int axis = 0; axis < 2; ++axis) {
            const Pixel last = parts.back().back();
            const double jump = line[i][axis] - last[axis];
            if (period[axis] == 0 || std::abs(jump) <= period[axis] / 2) continue;
            const double edge = origin[axis] + (jump < 0 ? period[axis] : 0);
            const double step = jump - std::copysign(period[axis], jump);
            Pixel crossing = last;
            if (std::abs(line[i][1 - axis] - last[1 - axis]) < period[axis] / 2 && step != 0)
                crossing[1 - axis] =
                    lerp(last[1 - axis], line[i][1 - axis], (edge - last[axis]) / step);
            crossing[axis] = edge;
            parts.back().push_back(crossing);
            crossing[axis] += std::copysign(period[axis], jump);
            parts.push_back({crossing});
        }
        parts.back().push_back(line[i]);
    }
    return parts;
}

std::vector<DrawnLine> lines_of(const Reach& reach, const Grid& grid,
                                const OptionalLayout& layout) {
    DrawnLine line;
    if (layout) {
        for (const Direction& place : reach.course) {
            const Share share = layout->share_of(place).value();
            line.push_back({share.x * layout->size.width, share.y * layout->size.height});
        }
        return cut_at_edges(line, {0, 0}, {static_cast<double>(layout->size.width), 0});
    }
    const auto along = [&](double metres, double cell, int count) {
        const double cells = metres / cell + (count - 1) / 2.0;
        return 0.5 + (grid.wrap ? cells - std::floor(cells / (count - 1)) * (count - 1) : cells);
    };
    for (const Direction& place : reach.course)
        line.push_back(
            {along(place[0], grid.cell_x, grid.width), along(place[1], grid.cell_y, grid.height)});
    return cut_at_edges(line, {0.5, 0.5},
                        grid.wrap ? Pixel{grid.width - 1.0, grid.height - 1.0} : Pixel{});
}

} // namespace

Drawing water_drawing(const Job& job, const Surface& surface, const OptionalLayout& layout) {
    const Grid& grid = surface.grid();
    const auto waters = waters_of(job, surface);
    // The blur rounds the stairs of the shores.
    const auto lakes = std::make_shared<const Field>(
        blurred(job, waters->lake_mask(job), 0.5 * grid.coarsest_cell()));
    const Map lake_map{.grid = grid, .read_values = [lakes](const Probe& probe, Batch& values) {
                           probe.read(*lakes, values);
                       }};
    Drawing drawing{.lakes = float_raster(lake_map, layout, false),
                    .least_lake = waters->least_lake_cells + 1,
                    .sea_level = surface.world().sea_level};
    for (const Reach& reach : waters->reaches) {
        for (DrawnLine& line : lines_of(reach, grid, layout)) {
            drawing.rivers.push_back({std::move(line), cubic_metres_a_second(reach.discharge),
                                      true_width(reach.discharge),
                                      waters->drawn_width(reach.discharge) / grid.cell_x});
        }
    }
    return drawing;
}

} // namespace cratona
