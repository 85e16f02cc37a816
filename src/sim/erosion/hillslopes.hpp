#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// What shapes soil and valleys at true scale. Time is counted so that the usual erodibility is 1.
struct HillslopeLaw {
    float diffusivity;      ///< D, in square metres for each unit of time.
    float head_area;        ///< A₀: no stream cuts until it drains this many square metres.
    float concavity;        ///< m.
    float deepest_fill = 0; ///< The metres by which a hollow fills in one step.
};

/// The same for each cell.
struct HillslopeGround {
    Field uplift;         ///< U, in metres for each unit of time.
    Field erodibility;    ///< K.
    Field limiting_slope; ///< Sc: slides keep steady slopes below it.
    Field creep;          ///< From 0 to 1: the share of D that acts.
    Field grade;          ///< Streams stay at least as steep as this surface.
};

/// Solves dh/dt = U - K max(0, A^m - A₀^m) S - U (S / Sc)³ + D ∇²h. Where no stream cuts, as on a
/// crest, the steady curvature is -U / D. Outlets keep their heights, and ground below 0 is sea.
class Hillslopes {
public:
    Hillslopes(const Grid& grid, const HillslopeLaw& law, std::uint64_t seed,
               std::vector<Sink> sinks = {});

    /// The longest step in which creep is stable.
    [[nodiscard]] float longest_step() const;

    void advance(const Job& job, float time, const HillslopeGround& ground, Field& heights);

    /// The flow and the drained areas, as of the last step.
    [[nodiscard]] const FlowGraph& graph() const { return graph_; }
    [[nodiscard]] const Field& areas() const { return areas_; }

private:
    void weigh_forces(const Job& job, float time, const HillslopeGround& ground,
                      const Field& heights);
    void incise(const Job& job, const HillslopeGround& ground, Field& heights) const;

    HillslopeLaw law_;
    std::uint64_t seed_;
    int steps_ = 0;
    FlowGraph graph_;
    Field areas_;
    Field kept_;  ///< The share of its height above its receiver that a step leaves each cell.
    Field crept_; ///< The heights after uplift and creep.
};

} // namespace cratona
