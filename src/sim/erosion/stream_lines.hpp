// The channels of streams, as lines that any finer grid can be cut along. For flat land.
#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// A short straight piece of a channel, or of one that its stream has left.
struct StreamPiece {
    struct End {
        float x;
        float y;
        float bed; ///< Its height.
    };
    End from;
    End to;
    float half_width; ///< Of the bed.
    float bank_slope;
    float deepest; ///< It cuts no deeper than this into the ground.
};

/// The graph is that of `ground`, which drains and is `rock` with sediment on it. Beds never rise.
[[nodiscard]] std::vector<StreamPiece> streams_of(const Job& job, std::uint64_t seed,
                                                  const FlowGraph& graph, const Field& ground,
                                                  const Field& rock);

} // namespace cratona
