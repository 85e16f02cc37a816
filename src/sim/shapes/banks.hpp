// How the land comes down, or up, to what a shape has set.
#pragma once

#include "base/quick_math.hpp"
#include "sim/shapes/figure.hpp"
#include "sim/shapes/trace.hpp"

#include <limits>

namespace cratona {

/// Within this many cells of a place lie all the samples that it is interpolated from.
inline constexpr float interpolation_reach = 1.42F;

/// The ground, brought to within `cap` of the level without a crease. Ground within 0.6 caps of it
/// stays exactly as it is.
constexpr float eased(float ground, float level, float cap) {
    constexpr float rounding = 0.65F;
    const float away = ground - level;
    const float room = cap / (std::max(away, -away) + 1e-20F);
    const float near = std::max(0.0F, rounding - std::max(room - 1, 1 - room));
    const float kept = std::min(room, 1.0F) - near * near / (4 * rounding);
    return cap <= 0 ? level : kept < 1 ? level + away * kept : ground;
}

/// A factor on a cap that grows from 1 and frees the ground at a share of 1.
constexpr float freeing(float share) {
    return 1 / std::max(1 - share * share, 1e-12F);
}

/// The larger of two, with the corner rounded where they differ by less than `softness`.
constexpr float soft_max(float a, float b, float softness) {
    const float near = std::max(0.0F, softness - std::max(a - b, b - a));
    return std::max(a, b) + near * near / (4 * softness + 1e-20F);
}

/// The metres from a line to the nearest summit of a drawn mountain, which no bank is to reach.
[[nodiscard]] float room_before_summits(const Figure& figure, const Features& features,
                                        std::span<const Spot> line);

/// Slopes beside a shape, with spurs and gullies that run down to it.
class Banks {
public:
    struct Recipe {
        Gauge gauge;
        float height;       ///< The most metres between the shape and the ground beside it.
        float gentlest;     ///< The slope of a low bank, at a gauge of 1.
        float steepening_m; ///< The height that adds 1 to the slope.
                            /// How the ground goes on to rise, or to fall, away from the shape.
        float ground_slope = 0;
        float room = std::numeric_limits<float>::max(); ///< The most metres that it may reach.

        /// Makes it suit the land around a closed line at a level: that above for a `side` of 1,
        /// that below for -1, and both for 0.
        void suit(const Figure& figure, const Terrain& land, std::span<const Spot> ring,
                  float level, int side);
    };

    Banks(const Figure& figure, const Recipe& recipe, double cell);

    /// The metres from the shape at which the ground is as it was.
    [[nodiscard]] float reach() const { return reach_; }

    /// The caps for `eased` at spots that lie `beyond` metres from the shape's edge, above `feet`.
    [[nodiscard]] Batch caps(const Points& spots, const Points& feet, const Batch& beyond) const;

private:
    float slope_;
    float knee_; ///< The metres over which the slope builds up.
    float reach_;
    float gully_wavelength_;
    float gullying_;
    Noise swells_;
    Noise gullies_;
};

} // namespace cratona
