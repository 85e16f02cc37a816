#pragma once

#include "sim/glacier/ice_streams.hpp"

namespace cratona {

struct TroughRecipe {
    std::uint64_t seed;
    float width; ///< As in `IceClimate`.
    float depth; ///< Of a trough of that width below the valley's floor, in metres.
    float wall_slope;
    float sea_level;
};

struct Troughs {
    Field heights;
    Field floors; ///< From 1 on a trough's centre line to 0 up its walls.
};

/// The graph is that of the land.
[[nodiscard]] Troughs cut_troughs(const Job& job, const TroughRecipe& recipe,
                                  const FlowGraph& graph, std::span<const IceNode> nodes,
                                  const Field& land);

} // namespace cratona
