#pragma once

#include "sim/shapes/shapes.hpp"

namespace cratona {

/// Where a river runs, and how high.
struct RiverCourse {
    Gauge gauge;
    float depth;

    /// The drawn line, and these for each of its spots.
    Spots valley;
    std::vector<float> valley_levels; ///< Of the water.
    std::vector<float> openness;      ///< From 0 in a gorge to 1 on a plain.
    float deepest_cut;                ///< Or highest bank, in metres.

    /// The channel, which winds about that line, and these for each of its spots.
    Spots channel;
    std::vector<float> levels;
    std::vector<float> widening; ///< A factor on the width.
    /// Whether it runs through a lake or the sea there, whose deeper bed is left alone.
    std::vector<bool> is_drowned;

    bool ends_in_water;

    struct Shore {
        Spot spot;
        Spot heading;
    };
    std::optional<Shore> shore; ///< Where it meets the sea, if it does.
};

[[nodiscard]] RiverCourse lay_out_river(const Figure& figure, const RiverRecipe& recipe,
                                        const Terrain& land);

} // namespace cratona
