#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct HollowRules {
    float sea_level;
    std::vector<Sink> sinks;
    double most_filled;   ///< In cubic metres. A larger hollow is breached instead.
    float deepest_breach; ///< In metres below the earlier ground.
};

/// Drains the hollows that a process has made of the `earlier` ground. Small ones are filled, and
/// the dam of a large one is cut through. A lake that was there before keeps its sill, and so its
/// water.
void drain_hollows(const Job& job, HollowRules rules, const Field& earlier, Field& heights);

} // namespace cratona
