#pragma once

#include "sim/shapes/spot.hpp"

#include <span>
#include <vector>

namespace cratona {

/// What a road's height should be at equal steps along it.
struct ProfileTargets {
    std::vector<float> heights;
    /// Where it must meet that height: at its ends, and on sites and other roads.
    std::vector<bool> is_pinned;
    std::vector<float> weights; ///< Elsewhere: how much it matters, with 1 for the usual.
    std::vector<float> floors;  ///< What it must not be lower than, as over water.
    float step;
    /// For each step, the share of the grade that it may have.
    std::vector<float> easing;
    float roughness; ///< A factor on the cut and fill that are tolerated.
};

struct RoadProfile {
    std::vector<float> heights;
    std::vector<bool> is_viaduct; ///< Where it spans a ravine that is too deep to fill.
    float steepest = 0;
};

/// The heights with the least cut and fill that keep the grade. Where that would need a wall or
/// miss a pin, the grade is raised, evenly over the whole climb and by no more than it must be.
/// A road that comes back to itself meets itself at one height, or else passes over on a viaduct.
[[nodiscard]] RoadProfile fit_profile(ProfileTargets targets, float grade,
                                      std::span<const Spot> line, double width);

/// The heights nearest to `wanted` by weighted squares, with at most `rises[i]` from each to the
/// next.
[[nodiscard]] std::vector<float> fit_within_rises(std::span<const float> wanted,
                                                  std::span<const float> weights,
                                                  std::span<const float> rises);

/// From `begin` up to `end`.
struct RoadStretch {
    std::size_t begin;
    std::size_t end;
};

[[nodiscard]] std::vector<RoadStretch> stretches_of(const std::vector<bool>& flags);

} // namespace cratona
