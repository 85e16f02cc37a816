#include "export/map_lines.hpp"

#include "base/portable_math.hpp"

namespace cratona {
namespace {

/// Across a cut in the map, the place half way lies at one end of the step and not in its middle.
bool crosses_a_cut(const Layout& layout, const Direction& from, const Direction& to, Share start,
                   Share end) {
    const auto middle = layout.share_of((from + to) * 0.5);
    const auto apart = [](Share a, Share b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
    return !middle ||
           apart(*middle, {(start.x + end.x) / 2, (start.y + end.y) / 2}) > apart(start, end) / 4;
}

} // namespace

Repetition repetition_of(const Grid& grid) {
    if (!grid.wrap) return {};
    return {{0.5, 0.5}, {grid.width - 1.0, grid.height - 1.0}};
}

Repetition repetition_of(const Layout& layout) {
    return {.period = {1.0 * layout.size.width, 0}};
}

std::vector<DrawnLine> cut_at_edges(const DrawnLine& line, const Repetition& repetition) {
    const auto& [origin, period] = repetition;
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
    return cut_at_edges(parts.front(), repetition_of(layout));
}

} // namespace cratona
