#include "grid/layout.hpp"

#include <bit>

namespace cratona {
namespace {

/// A stretch that is off the planet at points this close together is taken to be off it throughout.
constexpr double widest_unseen_gap = 16;

class RunFiller {
public:
    using Known = std::optional<Direction>;

    RunFiller(const std::function<Known(double)>& direction_at, double tolerance,
              Points& directions)
        : direction_at_(direction_at), tolerance_(tolerance), directions_(directions) {}

    /// The pixels from `from` up to `to`, given the directions at both and half way.
    void fill(int from, int to, const Known& first, const Known& middle, const Known& last) {
        if (from >= directions_.count) return;
        const int half = (from + to) / 2;
        if (to - from == 2) {
            directions_.put(from, first.value_or(Direction{}));
            return directions_.put(half, middle.value_or(Direction{}));
        }
        const int quarter = (to - from) / 4;
        const Known early = direction_at_(from + quarter);
        const Known late = direction_at_(half + quarter);
        if (!first && !early && !middle && !late && !last && quarter <= widest_unseen_gap) {
            return draw(from, to, {}, {}, {});
        }
        if (first && early && middle && late && last && foretell(*first, *middle, *last, *early) &&
            foretell(*last, *middle, *first, *late)) {
            draw(from, half, *first, *early, *middle);
            return draw(half, to, *middle, *late, *last);
        }
        fill(from, half, first, early, middle);
        fill(half, to, middle, late, last);
    }

private:
    /// Whether the parabola through three points passes the one at its first quarter.
    [[nodiscard]] bool foretell(const Direction& near, const Direction& middle,
                                const Direction& far, const Direction& quarter) const {
        return length_of(near * 0.375 + middle * 0.75 - far * 0.125 - quarter) <= tolerance_;
    }

    void draw(int from, int to, const Direction& first, const Direction& middle,
              const Direction& last) {
        const std::array axes{&directions_.x, &directions_.y, &directions_.z};
        const float per_pixel = 1.0F / static_cast<float>(to - from);
        for (int axis = 0; axis < 3; ++axis) {
            const auto start = static_cast<float>(first[axis]);
            const auto slope = static_cast<float>(4 * middle[axis] - 3 * first[axis] - last[axis]);
            const auto bend = static_cast<float>(2 * (first[axis] + last[axis]) - 4 * middle[axis]);
            for (int i = from; i < to; ++i) {
                const float t = static_cast<float>(i - from) * per_pixel;
                (*axes[axis])[i] = start + t * (slope + t * bend);
            }
        }
    }

    const std::function<Known(double)>& direction_at_;
    double tolerance_;
    Points& directions_;
};

} // namespace

void interpolate_directions(const std::function<std::optional<Direction>(double)>& direction_at,
                            double tolerance, Points& directions) {
    const auto length =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(directions.count, 2))));
    RunFiller(direction_at, tolerance, directions)
        .fill(0, length, direction_at(0), direction_at(length / 2.0), direction_at(length));
}

} // namespace cratona
