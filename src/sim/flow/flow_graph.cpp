// A single-receiver flow graph. Receivers are chosen (receivers.cpp), pits are drained (pits.cpp),
// and the cells are put in topological order by Kahn's algorithm. Accumulating a quantity along the
// flow is then one sweep in linear time.
#include "sim/flow/flow_graph.hpp"

#include "sim/flow/stages.hpp"

namespace cratona {

FlowGraph::FlowGraph(const Grid& grid)
    : cells(grid),
      receiver(cells.storage_size()),
      length(cells.storage_size()),
      slant(cells.storage_size()),
      order_(cells.storage_size()),
      waiting_(cells.storage_size()) {}

void FlowGraph::route(const Job& job, const Field& heights, float sea_level, std::uint64_t seed) {
    std::vector<Cell> pits = choose_receivers(job.silent(), heights, sea_level, seed, *this);
    for (const Sink& sink : sinks) receiver[sink.cell] = sink.cell;
    if (!sinks.empty())
        std::erase_if(pits, [&](Cell pit) {
            return std::ranges::binary_search(sinks, pit, {}, &Sink::cell);
        });
    sort_downstream(job);
    if (pits.empty()) return;
    drain_pits(job.silent(), heights, sea_level, pits, *this);
    sort_downstream(job);
}

void FlowGraph::route_into_pits(const Job& job, const Field& heights, float sea_level,
                                std::uint64_t seed) {
    std::ignore = choose_receivers(job.silent(), heights, sea_level, seed, *this);
    for (const Sink& sink : sinks) receiver[sink.cell] = sink.cell;
    sort_downstream(job);
}

/// A cell waits for its donors and for the scan to reach it; an outlet also for itself, so for
/// ever. Scanning a few rows at a time keeps neighbours close in the order, and so in the cache.
void FlowGraph::sort_downstream(const Job& job) {
    constexpr int rows_at_a_time = 8;
    const int columns = cells.columns();
    const Cell* const to = receiver.data();
    std::uint8_t* const waiting = waiting_.data();
    Cell* const order = order_.data();
    std::fill_n(waiting, cells.storage_size(), 1);
    for (int row = 0; row < cells.rows(); ++row) {
        job.throw_if_cancelled();
        const Cell first = cells.first_of(row);
        for (Cell cell = first; cell < first + columns; ++cell) ++waiting[to[cell]];
    }

    std::size_t queued = 0;
    std::size_t done = 0;
    const auto release = [&](Cell cell) {
        order[queued] = cell;
        queued += static_cast<std::size_t>(--waiting[cell] == 0);
    };
    for (int row = 0; row < cells.rows(); ++row) {
        const Cell first = cells.first_of(row);
        for (Cell cell = first; cell < first + columns; ++cell) release(cell);
        if ((row + 1) % rows_at_a_time != 0 && row + 1 < cells.rows()) continue;
        job.throw_if_cancelled();
        while (done < queued) release(to[order[done++]]);
    }
    ordered_ = static_cast<std::ptrdiff_t>(queued);
}

void FlowGraph::accumulate(const Job& job, float* values) const {
    for (const Cell cell : downstream(job)) values[receiver[cell]] += values[cell];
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
    for (const Cell cell : upstream(job))
        levels[cell] = std::max(levels[cell], levels[receiver[cell]]);
}

} // namespace cratona
