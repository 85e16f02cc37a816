#pragma once

#include "sim/shapes/figure.hpp"
#include "sim/shapes/lattice.hpp"
#include "sim/shapes/trace.hpp"

namespace cratona {

/// A gully that lets the water of a lake, or of a river's end, run on to lower ground.
class Spillway {
public:
    struct Request {
        const SpotLattice& lattice;
        std::span<const float> ground; ///< At its nodes.
        std::span<const Spot> starts;
        float level;
        Gauge gauge;
        /// If not empty, one for each node: whether the water stands there already.
        std::vector<bool> is_wet;
    };

    /// The way that needs the least digging. None if every way needs a gorge.
    static std::optional<Spillway> find(const Request& request);

    [[nodiscard]] SpotBox box(float cell) const { return line_.box().grown(reach(cell)); }

    /// It only lowers the ground.
    void carve(const Points& spots, float cell, Batch& heights) const;

private:
    Spillway(Spots line, std::vector<float> bed, float deepest, Gauge gauge);

    [[nodiscard]] float reach(float cell) const;

    Trace line_;
    std::vector<float> bed_;
    float deepest_;
    Gauge gauge_;
};

} // namespace cratona
