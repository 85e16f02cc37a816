#pragma once

#include "sim/shapes/shapes.hpp"

namespace cratona {

/// A mountain in its own terms, which no move changes. Lengths are in radii: half its width.
struct MountainSketch {
    Spots points; ///< From the first.
    Spot noise_shift;
    std::uint64_t seed;
    MountainForm form;

    [[nodiscard]] std::uint64_t key() const;
    [[nodiscard]] Spot summit() const { return points[summit_among(points.size())]; }
    /// Its crest line, through the points.
    [[nodiscard]] Spots spine() const;
    /// For the points of a grid whose middle lies at `middle`.
    [[nodiscard]] Noise noise(std::string_view name, Spot middle, const FigureNoise& fractal) const;
};

/// A volcano's crater, in radii.
inline constexpr double crater_radius = 0.1;

/// The middles of a volcano's cones. The summit lies on the rim of one.
[[nodiscard]] Spots vents_of(const MountainSketch& sketch);

/// The mountain's large shapes, from 0 at its foot to 1 at its summit, without valleys.
[[nodiscard]] Field mountain_guide(const Job& job, const MountainSketch& sketch, const Grid& grid,
                                   Spot middle);

} // namespace cratona
