#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// Lowers the sills that the graph's streams have to climb, by up to `depth` where a square
/// kilometre drains. `areas` are the drained square metres.
void cut_gorges(const Job& job, const FlowGraph& graph, const float* areas, float depth,
                Field& heights);

} // namespace cratona
