#pragma once

#include "grid/cells.hpp"
#include "grid/ground.hpp"
#include "sim/shapes/spot.hpp"

#include <functional>

namespace cratona {

/// The plane in which a shape is worked out, so that it need not know whether its world is bounded,
/// tiles or is a sphere. On a planet it is Lambert's azimuthal equal-area projection.
class ShapePlane {
public:
    /// Its axes are turned clockwise by `turn` degrees.
    ShapePlane(const Grid& ground, const Direction& origin, double turn = 0);

    /// On flat land its origin is the first place, and on a planet their middle.
    static ShapePlane around(const Grid& ground, std::span<const Direction> places,
                             double turn = 0);

    /// Only its shape counts, not its samples.
    [[nodiscard]] const Grid& ground() const { return ground_; }

    [[nodiscard]] Spot spot_of(const Direction& place) const;
    [[nodiscard]] Spots spots_of(std::span<const Direction> places) const;
    [[nodiscard]] Points spots_of(const Points& places) const;
    [[nodiscard]] Direction place_of(Spot spot) const;
    [[nodiscard]] std::vector<Direction> places_of(std::span<const Spot> spots) const;

    /// Ground that holds all of the box.
    [[nodiscard]] Disc ground_of(const SpotBox& box) const;

    /// Hands `work` the spots of these places, if they come near the box. A world that tiles has
    /// each place many times over, and `work` gets every copy that does, always in the same order.
    void for_each_copy(const Points& places, const SpotBox& box,
                       const std::function<void(const Points& spots)>& work) const;

private:
    Grid ground_;
    Direction origin_;
    Bearings axes_;
};

/// Of `count` points from `first` on.
[[nodiscard]] SpotBox box_of(const Points& spots, int first, int count);

/// Hands `work` these positions a batch at a time, with the number of the batch's first.
void for_each_batch(std::span<const Direction> places,
                    const std::function<void(const Points&, std::size_t first)>& work);
void for_each_batch(std::span<const Spot> spots,
                    const std::function<void(const Points&, std::size_t first)>& work);

} // namespace cratona
