#include "export/water_drawing.hpp"

#include "export/map_lines.hpp"
#include "export/map_raster.hpp"
#include "maps/derived.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

std::vector<DrawnLine> lines_of(const Reach& reach, const std::vector<double>& heights,
                                const Grid& grid, const OptionalLayout& layout) {
    if (layout) return projected_lines(reach.course, heights, *layout);
    DrawnLine line;
    const auto along = [&](double metres, double cell, int count) {
        const double cells = metres / cell + (count - 1) / 2.0;
        return 0.5 + (grid.wrap ? cells - std::floor(cells / (count - 1)) * (count - 1) : cells);
    };
    for (std::size_t i = 0; i < heights.size(); ++i) {
        line.push_back({along(reach.course[i][0], grid.cell_x, grid.width),
                        along(reach.course[i][1], grid.cell_y, grid.height), heights[i]});
    }
    return cut_at_edges(line, repetition_of(grid));
}

/// The height of the water at each point, which never rises on its way.
std::vector<double> heights_along(const Job& job, const Reach& reach, const Surface& surface) {
    std::vector<float> levels = reach.levels;
    if (levels.empty()) {
        const FieldPtr ground = surface.heights(job);
        const auto drainage = drainage_of(job, surface);
        for (const Cell cell : reach.cells)
            levels.push_back((*ground)[cell] + drainage->depths[cell]);
    }
    const std::optional<double> sea_level = surface.world().sea_level;
    std::vector<double> heights;
    for (const double filled : levels) {
        const double height = std::max(filled, sea_level.value_or(filled));
        heights.push_back(heights.empty() ? height : std::min(height, heights.back()));
    }
    return heights;
}

Raster lake_levels(const Job& job, const Field& ground, const Waters& waters,
                   const OptionalLayout& layout) {
    const auto levels = std::make_shared<Field>(waters.lakes.copy());
    combine(job, *levels, ground, [](float depth, float bed) {
        return depth > 0 ? bed + depth : std::numeric_limits<float>::quiet_NaN();
    });
    return float_raster(
        {.read_values = [levels](const Probe& probe,
                                 Batch& values) { probe.read_nearest(*levels, values); },
         .grid = ground.grid()},
        layout, false);
}

} // namespace

Drawing water_drawing(const Job& job, const Surface& surface, const OptionalLayout& layout) {
    const Grid& grid = surface.grid();
    const auto waters = waters_of(job, surface);
    // The blur rounds the stairs of the shores.
    const auto lakes = std::make_shared<const Field>(
        blurred(job, waters->lake_mask(job), 0.5 * grid.coarsest_cell()));
    Map lake_map = map_of_field(lakes);
    lake_map.grid = grid;
    const FieldPtr ground = surface.heights(job);
    Drawing drawing{.lakes = float_raster(lake_map, layout, false),
                    .lake_levels = lake_levels(job, *ground, *waters, layout),
                    .least_lake = waters->least_lake_cells + 1,
                    .sea_level = surface.world().sea_level};
    for (const Reach& reach : waters->reaches) {
        const auto heights = heights_along(job, reach, surface);
        for (DrawnLine& line : lines_of(reach, heights, grid, layout)) {
            drawing.rivers.push_back({std::move(line), cubic_metres_a_second(reach.discharge),
                                      true_width(reach.discharge),
                                      waters->drawn_width(reach.discharge) / grid.cell_x});
        }
    }
    return drawing;
}

} // namespace cratona
