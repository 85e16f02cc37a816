#pragma once

#include "sim/flow/flow_graph.hpp"
#include "sim/water/balance.hpp"

#include <optional>

namespace cratona {

/// Where a river ends.
enum class Mouths {
    at_sea_level, ///< In the first cell below sea level.
    /// Past any channel or puddle below sea level that is too narrow to be taken for the sea.
    in_open_water,
};

/// How a terrain drains.
struct Drainage {
    /// With a balance, a lake that loses more than it gets shrinks, and has no outflow.
    Drainage(const Job& job, const Field& heights, std::optional<double> sea_level,
             const WaterBalance* balance, Mouths mouths = Mouths::at_sea_level,
             std::vector<Sink> sinks = {});

    [[nodiscard]] std::size_t byte_size() const {
        return graph.byte_size() + 2 * depths.byte_size();
    }

    /// A number for each outlet's basin, from 1 for the largest. The sea is 0.
    [[nodiscard]] Field basins(const Job& job, const Field& heights,
                               std::optional<double> sea_level) const;

    FlowGraph graph;
    /// The water that passes each cell, as the square metres of usual land that would give it.
    Field discharges;
    Field depths; ///< The lakes' depths; 0 elsewhere.
};

/// The metres across the land that rivers are judged against. A planet is looked at by the
/// continent.
[[nodiscard]] double viewed_span(const Grid& grid);

} // namespace cratona
