#pragma once

#include "base/job.hpp"
#include "sim/shapes/lattice.hpp"

#include <limits>
#include <optional>

namespace cratona {

/// What a road would meet, at the nodes of a lattice.
struct RouteGround {
    SpotLattice lattice;
    std::vector<float> heights; ///< Of the ground, or of a deck where there is water.
    std::vector<float> tolls;   ///< What a metre costs there, beside its length.
};

/// One stretch between two waypoints, from the higher.
struct RouteLeg {
    Spot start;
    Spot goal;
    /// The headings that join the stretches beside it best, if there are any.
    std::optional<Spot> leaving;
    std::optional<Spot> arriving;
    SpotBox bounds;
    float grade;
};

/// What the rest of the way costs at least, from the nodes of a lattice.
struct RouteEstimate {
    RouteEstimate(const RouteGround& ground, const RouteLeg& leg, double step);

    SpotLattice lattice;
    std::vector<float> heights;
    std::vector<float> costs;
    std::vector<int> towards; ///< The next node on the way, or -1 at the goal.
};

struct RoutePass {
    double step; ///< Of the lattice that the road's corners lie on.
    /// Above 1, the search is quicker and its route may be dearer.
    float haste;
    /// If not empty, one for each node of the estimate: whether the road may go there.
    std::vector<bool> corridor;
};

/// The factor on tolerable cut and fill that goes with a lattice's step.
[[nodiscard]] float roughness_at(double step);

struct RouteFound {
    Spots corners; ///< Empty if the corridor has no way.
    float cost = std::numeric_limits<float>::max();
    /// The metres of height by which it fails the grade, on a lattice of 10 m.
    float strain = std::numeric_limits<float>::max();
};

[[nodiscard]] RouteFound search_route(const Job& job, const RouteGround& ground,
                                      const RouteLeg& leg, const RouteEstimate& estimate,
                                      const RoutePass& pass);

} // namespace cratona
