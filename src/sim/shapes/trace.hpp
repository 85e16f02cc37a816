#pragma once

#include "sim/shapes/plane.hpp"

namespace cratona {

/// A line in a shape's plane, which batches of spots can be measured against quickly.
class Trace {
public:
    /// Batches are searched in blocks of this many spots, which should lie close together.
    static constexpr int block = 16;

    struct Segment {
        float x;
        float y;
        float step_x;
        float step_y;
        float per_square; ///< One over the square of its length, or 0.
        int index;        ///< Of the point that it starts from.

        /// From 0 to 1: where on it a spot is nearest.
        [[nodiscard]] float share_at(float at_x, float at_y) const {
            const float share = ((at_x - x) * step_x + (at_y - y) * step_y) * per_square;
            return std::min(std::max(share, 0.0F), 1.0F);
        }
        [[nodiscard]] float square_at(float at_x, float at_y, float share) const {
            const float across = at_x - x - share * step_x;
            const float down = at_y - y - share * step_y;
            return across * across + down * down;
        }
    };

    /// Which segments count for a spot: those within `reach`, and within `widening` times the
    /// nearest one's distance and `slack` more.
    struct Search {
        float reach;
        float widening = 1;
        float slack = 0;
    };

    struct Nearest {
        Batch distance; ///< At most the reach.
        Batch along;    ///< The number of the point before, and the share of the way to the next.
        bool is_clear;  ///< Whether the line keeps out of the box around all the spots.
    };

    /// The line's nearest part, as a mean that does not jump where another part becomes nearer.
    struct Foot {
        Points spots;
        Batch distance;
        Batch value;
    };

    /// There is at least one point. The parts of a closed line that lie within its own area are no
    /// edge of that area, and do not count.
    Trace(Spots points, bool is_closed);

    [[nodiscard]] const Spots& points() const { return points_; }
    [[nodiscard]] const SpotBox& box() const { return box_; }

    [[nodiscard]] Nearest nearest(const Points& spots, float reach) const;

    /// Negative within a closed line, and on the right hand of an open one.
    [[nodiscard]] Nearest signed_nearest(const Points& spots, float reach) const;
    [[nodiscard]] Batch signed_distance(const Points& spots, float reach) const {
        return signed_nearest(spots, reach).distance;
    }

    /// `values` has one for each point, or none. The mean is taken over about `softness` metres
    /// near the line, and more further out.
    [[nodiscard]] Foot foot(const Points& spots, float reach, float softness,
                            std::span<const float> values = {}) const;

    /// Hands `work` the number of each block's first spot, and all segments that may count for it.
    /// False if none comes near the box around them all.
    bool for_each_block(const Points& spots, const Search& search,
                        const std::function<void(int, std::span<const Segment>)>& work) const;

private:
    struct Group {
        SpotBox box;
        std::size_t first;
    };

    /// Not 0 within the area: the nonzero rule, so that both loops of an 8 count.
    using Windings = std::array<int, batch_size>;
    [[nodiscard]] Windings windings(const Points& spots, int count) const;
    void add_windings(const Points& spots, int first, int count, Windings& turns) const;
    void drop_inner_segments();
    [[nodiscard]] std::vector<Group> groups_of(std::span<const Segment> segments) const;

    Spots points_;
    bool is_closed_;
    SpotBox box_;
    std::vector<Segment> ring_; ///< All of a closed line.
    std::vector<Group> ring_groups_;
    std::vector<Segment> segments_;
    std::vector<Group> groups_;
};

/// The value at a `Trace::Nearest::along`, of one for each point.
[[nodiscard]] inline float value_along(std::span<const float> values, float along) {
    const std::size_t before = std::min(static_cast<std::size_t>(along), values.size() - 1);
    const float next = values[std::min(before + 1, values.size() - 1)];
    return values[before] + (next - values[before]) * (along - static_cast<float>(before));
}

} // namespace cratona
