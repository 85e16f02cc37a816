// A single-receiver flow graph. Receivers are chosen (receivers.cpp), pits are drained (pits.cpp),
// and the cells are put in topological order (flow_order.cpp). Accumulating a quantity along the
// flow is then one sweep in linear time.
#include "sim/flow/flow_graph.hpp"

#include "sim/flow/stages.hpp"

namespace cratona {

FlowGraph::FlowGraph(const Grid& grid, Sorting sorting)
    : cells(grid),
      receiver(cells.storage_size()),
      length(cells.storage_size()),
      slant(cells.storage_size()),
      order(cells, sorting) {}

void FlowGraph::route(const Job& job, const Field& heights, float sea_level, std::uint64_t seed) {
    std::vector<Cell> pits = choose_receivers(job.silent(), heights, sea_level, seed, *this);
    for (const Sink& sink : sinks) receiver[sink.cell] = sink.cell;
    if (!sinks.empty())
        std::erase_if(pits, [&](Cell pit) {
            return std::ranges::binary_search(sinks, pit, {}, &Sink::cell);
        });
    if (!pits.empty()) drain_pits(job.silent(), heights, sea_level, pits, *this);
    order.sort(job, cells, receiver.data());
}

void FlowGraph::route_into_pits(const Job& job, const Field& heights, float sea_level,
                                std::uint64_t seed) {
    std::ignore = choose_receivers(job.silent(), heights, sea_level, seed, *this);
    for (const Sink& sink : sinks) receiver[sink.cell] = sink.cell;
    order.sort(job, cells, receiver.data());
}

void FlowGraph::accumulate(const Job& job, float* values) const {
    for_each_downstream(
        job, [values, to = receiver.data()](Cell cell) { values[to[cell]] += values[cell]; });
}

void FlowGraph::drained_areas(const Job& job, const Field* runoff, float* areas) const {
    cells.for_each_row(job.silent(), [&](int row, Cell first) {
        const std::span own(cells.areas(row), cells.columns());
        if (runoff == nullptr) {
            std::ranges::copy(own, areas + first);
        } else {
            std::transform(own.begin(), own.end(), runoff->data() + first, areas + first,
                           std::multiplies());
        }
    });
    accumulate(job, areas);
}

void FlowGraph::spill_levels(const Job& job, const Field& heights, float* levels) const {
    cells.for_each(job.silent(),
                   [=, from = heights.data()](Cell cell) { levels[cell] = from[cell]; });
    for_each_upstream(job, [levels, to = receiver.data()](Cell cell) {
        levels[cell] = std::max(levels[cell], levels[to[cell]]);
    });
}

} // namespace cratona
