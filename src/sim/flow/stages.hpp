// The stages of `FlowGraph::route`.
#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// Gives each cell a lower neighbour, if it has one. Returns the pits, in the order of their cells.
[[nodiscard]] std::vector<Cell> choose_receivers(const Job& job, const Field& heights,
                                                 float sea_level, std::uint64_t seed,
                                                 FlowGraph& graph);

/// Leads each pit's water over the lowest passes to an outlet. The graph's order is then stale.
void drain_pits(const Job& job, const Field& heights, float sea_level, std::span<const Cell> pits,
                FlowGraph& graph);

} // namespace cratona
