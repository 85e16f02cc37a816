// Lines through the points that a user has drawn.
#pragma once

#include "sim/shapes/figure.hpp"

namespace cratona {

struct DrawnCurve {
    Spots spots;
    std::vector<std::size_t> drawn; ///< Where among them each drawn point is.
    bool is_closed;
};

struct Rounding {
    double step; ///< About the metres between spots. A very long curve takes longer steps.
    /// From 0, where a right angle stays a corner, to 1. Below 0 the points are joined straight.
    double roundness;
    bool is_closed = false;
};

inline constexpr double straight_sides = -1;

[[nodiscard]] DrawnCurve curve_through(std::span<const Spot> points, const Rounding& rounding);

/// Gives a curve bays and points of about `wavelength` and less, and keeps it through its drawn
/// points. At an `amount` of 1 they are as ragged as they can be without crossing.
[[nodiscard]] Spots ragged(const Figure& figure, const DrawnCurve& curve, double wavelength,
                           double amount);

[[nodiscard]] double length_along(std::span<const Spot> line, bool is_closed = false);

/// The same open line, with equal steps of about `step`.
[[nodiscard]] Spots evenly_spaced(std::span<const Spot> line, double step);

/// Each spot becomes about the mean of those within `reach` steps. An open line keeps its ends.
[[nodiscard]] Spots smoothed(Spots line, int reach, bool is_closed = false);
[[nodiscard]] std::vector<float> smoothed(std::vector<float> values, int reach);

/// Every `stride`-th of a closed line's spots, after smoothing, but at least a dozen.
[[nodiscard]] Spots coarsened(const Spots& ring, int stride);

/// The unit vector along an open or closed line at one of its spots.
[[nodiscard]] Spot heading_at(std::span<const Spot> line, std::size_t index,
                              bool is_closed = false);

} // namespace cratona
