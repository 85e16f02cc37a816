#pragma once

#include "grid/ground.hpp"

namespace cratona {

/// The ground of a disc, blurred on a small lattice of its own. The blur is therefore round and
/// equally wide on every grid, and costs the same for any disc.
class LocalBlur {
public:
    /// The blur's deviation is about a seventh of the disc's radius.
    LocalBlur(const Field& heights, const Disc& disc);

    /// Places beyond the disc read as its rim.
    void read(const Points& points, Batch& values) const;

private:
    static constexpr int reach = 4; ///< The filter's radius, in nodes.
    static constexpr int kept = 28; ///< Nodes along a side.
    static constexpr int sampled = kept + 2 * reach;

    LocalBlur(const Field& heights, const Direction& centre, const Bearings& bearings, double step);

    Ruler east_;
    Ruler south_;
    std::array<std::array<float, kept>, kept> nodes_{};
};

} // namespace cratona
