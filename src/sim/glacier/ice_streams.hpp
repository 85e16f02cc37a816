#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct IceClimate {
    /// Metres above the snowline, for each cell. Below 0 ice melts.
    const Field& above_snowline;
    float full_snow_m; ///< Ground this far above it gathers snow at the full rate.
    float width;       ///< Of a glacier that gathers from ten times the square of this.
};

/// A place on the centre line of a glacier.
struct IceNode {
    Cell cell;
    float width;
    float youth; ///< From 1 at its head to 0 further down.
    int below;   ///< An earlier node, or itself where the glacier ends.
    int above;   ///< On the main stem; itself at a head.
};

/// The centre lines of all glaciers, from their ends up.
[[nodiscard]] std::vector<IceNode> ice_streams(const Job& job, const FlowGraph& graph,
                                               const IceClimate& climate);

/// Each node's place and value, averaged along the main stem over about the glacier's width.
struct SmoothLines {
    std::vector<Direction> places;
    std::vector<float> values;
};
[[nodiscard]] SmoothLines smoothed_along(const Cells& cells, std::span<const IceNode> nodes,
                                         std::span<const float> values);

} // namespace cratona
