// A hollow's volume is gathered along the flow to where it spills, and handed back upstream.
#include "sim/flow/hollows.hpp"

namespace cratona {

void drain_hollows(const Job& job, HollowRules rules, const Field& earlier, Field& heights) {
    FlowGraph graph(heights.grid(), Sorting::strips);
    graph.sinks = std::move(rules.sinks);
    graph.route(job, heights, rules.sea_level, 0);
    // The ways' lengths and slants are not needed, and lend their memory.
    Buffer<float>& levels = graph.length;
    Buffer<float>& volumes = graph.slant;
    graph.spill_levels(job, heights, levels.data());
    graph.cells.for_each_row(job.silent(), [&](int row, Cell first) {
        const float* areas = graph.cells.areas(row);
        for (int x = 0; x < graph.cells.columns(); ++x)
            volumes[first + x] = (levels[first + x] - heights[first + x]) * areas[x];
    });
    const auto shares_a_hollow = [&](Cell cell) {
        return levels[cell] == levels[graph.receiver[cell]];
    };
    graph.for_each_downstream(job, [&](Cell cell) {
        if (volumes[cell] > 0 && shares_a_hollow(cell))
            volumes[graph.receiver[cell]] += volumes[cell];
    });
    graph.for_each_upstream(job, [&](Cell cell) {
        if (volumes[cell] == 0) return;
        if (shares_a_hollow(cell)) volumes[cell] = volumes[graph.receiver[cell]];
        if (volumes[cell] < rules.most_filled) heights[cell] = levels[cell];
    });
    // A breach goes on from a large hollow for as long as the way would lead uphill.
    graph.for_each_downstream(job, [&](Cell cell) {
        const Cell receiver = graph.receiver[cell];
        if (volumes[cell] < rules.most_filled || heights[receiver] <= heights[cell]) return;
        const float lowest = std::max(earlier[receiver] - rules.deepest_breach, rules.sea_level);
        heights[receiver] = std::min(heights[receiver], std::max(heights[cell], lowest));
        volumes[receiver] = volumes[cell];
    });
    heights.fill_ghosts();
}

} // namespace cratona
