// The stages of `FlowGraph::route`.
#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// Gives each cell a lower neighbour, if it has one. Returns the pits, in the order of their cells.
[[nodiscard]] std::vector<Cell> choose_receivers(const Job& job, const Field& heights,
                                                 float sea_level, std::uint64_t seed,
                                                 FlowGraph& graph);

/// Writes the basin of each cell: `i + 1` if it drains to pit `i`, and 0 if to an outlet.
void label_basins(const Job& job, const FlowGraph& graph, std::span<const Cell> pits, int* basins);

/// Leads each pit's water over the lowest passes to an outlet. It needs no order, and leaves none.
void drain_pits(const Job& job, const Field& heights, float sea_level, std::span<const Cell> pits,
                FlowGraph& graph);

} // namespace cratona
