#include "export/water_drawing.hpp"

#include "base/portable_math.hpp"
#include "export/map_raster.hpp"
#include "maps/derived.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

using Pixel = std::array<double, 2>;

/// Cuts a line where it leaves one edge of the map for the other. `period` is 0 where none does.
std::vector<DrawnLine> cut_at_edges(const DrawnLine& line, Pixel origin, Pixel period) {
    std::vector<DrawnLine> parts{{line.front()}};
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (int axis = 0; axis < 2; ++axis) {
            const DrawnPoint last = parts.back().back();
            const double jump = line[i][axis] - last[axis];
            if (period[axis] == 0 || std::abs(jump) <= period[axis] / 2) continue;
            const double edge = origin[axis] + (jump < 0 ? period[axis] : 0);
            const double step = jump - std::copysign(period[axis], jump);
            DrawnPoint crossing = last;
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

/// Across a cut in the map, the place half way lies at one end of the step and not in its middle.
bool crosses_a_cut(const Layout& layout, const Direction& from, const Direction& to, Share start,
                   Share end) {
    const auto middle = layout.share_of((from + to) * 0.5);
    const auto apart = [](Share a, Share b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
    return !middle ||
           apart(*middle, {(start.x + end.x) / 2, (start.y + end.y) / 2}) > apart(start, end) / 4;
}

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
    return cut_at_edges(line, {0.5, 0.5},
                        grid.wrap ? Pixel{grid.width - 1.0, grid.height - 1.0} : Pixel{});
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

std::vector<DrawnLine> projected_lines(const std::vector<Direction>& course,
                                       const std::vector<double>& heights, const Layout& layout) {
    std::vector<DrawnLine> parts;
    std::optional<Share> last;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        std::optional<Share> share = layout.share_of(course[i]);
        if (share && std::max(std::abs(share->x - 0.5), std::abs(share->y - 0.5)) > 0.5)
            share.reset();
        const bool goes_on =
            share && last &&
            (layout.is_equirect || !crosses_a_cut(layout, course[i - 1], course[i], *last, *share));
        if (share && !goes_on) parts.emplace_back();
        if (share)
            parts.back().push_back(
                {share->x * layout.size.width, share->y * layout.size.height, heights[i]});
        last = share;
    }
    std::erase_if(parts, [](const DrawnLine& part) { return part.size() < 2; });
    if (!layout.is_equirect || parts.empty()) return parts;
    return cut_at_edges(parts.front(), {0, 0}, {static_cast<double>(layout.size.width), 0});
}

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
