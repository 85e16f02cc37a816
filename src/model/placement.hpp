#pragma once

#include "grid/ground.hpp"
#include "model/stroke.hpp"

#include <vector>

namespace cratona {

/// How a group or a layer is moved, in the numbers of a document.
struct Move {
    PathPoint pivot;
    /// What is added to the pivot: metres east and south, or degrees east and north.
    double x = 0;
    double y = 0;
    double rotation = 0; ///< Degrees clockwise about the pivot.
    double scale = 1;    ///< A factor on distances from the pivot. Heights stay.
};

/// Takes a layer's own places, in which its strokes and its noise are fixed, to those of the world.
///
/// On flat land it is a similarity. On a planet it is a Möbius transformation: a rotation, after a
/// scaling in the stereographic projection about the pivot. Both keep angles, and so shapes.
class Placement {
public:
    Placement() = default;
    /// Only the shape of `ground` counts, not its samples.
    Placement(const Grid& ground, const Move& move);

    /// This placement, followed by that of the group around it.
    [[nodiscard]] Placement within(const Placement& outer) const;
    [[nodiscard]] Placement inverse() const;
    /// For what fills the world. Turned or scaled, it would no longer tile, so on land that tiles
    /// it only slides along with the pivot.
    [[nodiscard]] Placement for_whole_world() const;

    [[nodiscard]] bool is_identity() const { return steps_.empty(); }
    [[nodiscard]] Direction to_world(const Direction& own) const;
    [[nodiscard]] Direction to_own(const Direction& place) const;
    [[nodiscard]] Points to_own(const Points& places) const;
    /// The same stroke in the world's places.
    [[nodiscard]] Stroke to_world(Stroke stroke) const;
    [[nodiscard]] PathPoint to_world(const PathPoint& own) const;

    /// The factor on lengths at the pivot.
    [[nodiscard]] double scale() const;
    /// The factor on lengths at an own place, and the degrees that the ground there has turned.
    [[nodiscard]] double scale_at(const Direction& own) const;
    [[nodiscard]] double turn_at(const Direction& own) const;

    [[nodiscard]] std::uint64_t key() const;

private:
    struct Frame {
        Direction origin;
        Bearings axes;
    };
    struct Step {
        Frame from;
        Frame to;
        double scale;
    };

    [[nodiscard]] Direction carried(const Direction& place, const Frame& from, const Frame& to,
                                    double scale) const;

    Grid ground_;
    std::vector<Step> steps_; ///< The innermost first.
};

/// From the places of the whole land to those of a grid that may be only a part of it.
[[nodiscard]] Placement to_part_of(const Grid& grid);
/// Whether it does more than that.
[[nodiscard]] bool moves_on(const Grid& grid, const Placement& placement);

/// Takes a stroke from where it was drawn to where it lies now.
[[nodiscard]] Placement placement_since_drawn(const Grid& ground, const Stroke& stroke);

} // namespace cratona
