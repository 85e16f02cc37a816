#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// Lowers the sills that the graph's streams have to climb, by up to `depth` where a square
/// kilometre drains. `areas` are the drained square metres.
/// It uses up the graph's slants.
void cut_gorges(const Job& job, FlowGraph& graph, const float* areas, float depth, Field& heights);

} // namespace cratona
