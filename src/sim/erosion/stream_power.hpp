#pragma once

#include "sim/erosion/rock.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct ErosionStep {
    float years;
    float concavity;
    float uplift;      ///< Metres a year where the rock's uplift is 1.
    float floor_width; ///< Half the width of a valley's floor where it drains a square kilometre.
    float blur;        ///< In cells.
    float steepest;    ///< As a multiple of the limiting slope.
};

/// Solves dh/dt = U - (K a^m + U / Sc) S implicitly, from the outlets up (Braun and Willett 2013).
class StreamPower {
public:
    /// `runoff` may be null. Streams are graded to the sinks, which stay at their levels.
    StreamPower(const Rock& rock, const Field* runoff, std::uint64_t seed,
                std::vector<Sink> sinks = {});

    /// Ground below 0 is sea, and stays as it is.
    void advance(const Job& job, const ErosionStep& step, Field& heights);

    /// As `cut_gorges` does, along the flow of the last step.
    void breach(const Job& job, float depth, Field& heights);

    /// The flow and the drained areas, as of the last step, which uses up the lengths and slants.
    [[nodiscard]] const FlowGraph& graph() const { return graph_; }
    [[nodiscard]] const float* areas() const { return areas_.data(); }

private:
    void incise(const Job& job, const ErosionStep& step, Field& heights);
    void smooth(const Job& job, const ErosionStep& step, Field& heights);

    const Rock& rock_;
    const Field* runoff_;
    std::uint64_t seed_;
    FlowGraph graph_;
    Buffer<float> areas_{0};
};

} // namespace cratona
