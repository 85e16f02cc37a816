// Exact distances to a polyline. Segments are culled by the triangle inequality, first in groups
// for a whole batch and then singly for each block of it, so a spot meets only the few that can be
// its nearest. Areas follow the nonzero winding rule.
#include "sim/shapes/trace.hpp"

#include <limits>
#include <utility>

namespace cratona {
namespace {

constexpr std::size_t segments_per_group = 16;
/// Fewer lie closer together, and so meet fewer groups.
constexpr int spots_wound_at_once = 32;

/// Keeps the segments that may count for any spot in the box.
void cull(const SpotBox& box, const Trace::Search& search, std::span<const Trace::Segment> from,
          std::vector<float>& squares, std::vector<Trace::Segment>& kept) {
    const auto x = static_cast<float>(box.middle().x);
    const auto y = static_cast<float>(box.middle().y);
    // A little is added for rounding.
    const auto radius = static_cast<float>(box.radius() + 1e-5 * (std::abs(x) + std::abs(y)));
    squares.resize(from.size());
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < from.size(); ++i) {
        squares[i] = from[i].square_at(x, y, from[i].share_at(x, y));
        least = std::min(least, squares[i]);
    }
    const float limit =
        1.0001F *
        (std::min(search.reach, search.widening * (std::sqrt(least) + radius) + search.slack) +
         radius);
    kept.clear();
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (squares[i] <= limit * limit) kept.push_back(from[i]);
    }
}

void find_nearest(const Points& spots, int first, std::span<const Trace::Segment> near,
                  Trace::Nearest& found) {
    for (const Trace::Segment segment : near) {
        const auto index = static_cast<float>(segment.index);
#pragma GCC unroll 1
        for (int lane = 0; lane < Trace::block; ++lane) {
            const int i = first + lane;
            const float share = segment.share_at(spots.x[i], spots.y[i]);
            const float square = segment.square_at(spots.x[i], spots.y[i], share);
            const float along = found.along[i];
            found.along[i] = square < found.distance[i] ? index + share : along;
            found.distance[i] = std::min(square, found.distance[i]);
        }
    }
}

/// Of rays to the east, with the edge that ends at the height `end`.
void count_crossings(Trace::Segment edge, float end, const Points& spots, int first, int count,
                     std::array<int, batch_size>& turns) {
    const float low = std::min(edge.y, end);
    const float high = std::max(edge.y, end);
    if (low == high) return;
    const float slant = edge.step_x / (end - edge.y);
    const int way = end > edge.y ? 1 : -1;
    for (int i = first; i < first + count; ++i) {
        const float y = spots.y[i];
        turns[i] += way * static_cast<int>(y >= low) * static_cast<int>(y < high) *
                    static_cast<int>(edge.x + (y - edge.y) * slant > spots.x[i]);
    }
}

} // namespace

Trace::Trace(Spots points, bool is_closed)
    : points_(std::move(points)), is_closed_(is_closed), box_(SpotBox::around(points_)) {
    const std::size_t count =
        is_closed ? points_.size() : std::max(points_.size() - 1, std::size_t{1});
    for (std::size_t i = 0; i < count; ++i) {
        const Spot to = points_[(i + 1) % points_.size()];
        Segment segment{static_cast<float>(points_[i].x), static_cast<float>(points_[i].y)};
        segment.step_x = static_cast<float>(to.x) - segment.x;
        segment.step_y = static_cast<float>(to.y) - segment.y;
        const float square = segment.step_x * segment.step_x + segment.step_y * segment.step_y;
        segment.per_square = square > 1e-30F ? 1 / square : 0;
        segment.index = static_cast<int>(i);
        segments_.push_back(segment);
    }
    if (is_closed) drop_inner_segments();
    groups_ = groups_of(segments_);
}

void Trace::drop_inner_segments() {
    constexpr double sidestep = 0.02; // In lengths of the segment.
    ring_ = segments_;
    ring_groups_ = groups_of(ring_);
    Spots beside;
    for (const Segment& segment : ring_) {
        const Spot step{segment.step_x, segment.step_y};
        for (const double side : {-sidestep, sidestep})
            beside.push_back(points_[segment.index] + step * 0.5 + to_the_right(step) * side);
    }
    segments_.clear();
    for_each_batch(beside, [&](const Points& spots, std::size_t first) {
        const auto turns = windings(spots, spots.count);
        for (int i = 0; i < spots.count; i += 2) {
            if (turns[i] == 0 || turns[i + 1] == 0) segments_.push_back(ring_[(first + i) / 2]);
        }
    });
    if (segments_.empty()) segments_ = ring_;
}

std::vector<Trace::Group> Trace::groups_of(std::span<const Segment> segments) const {
    std::vector<Group> groups;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Spot to = points_[(segments[i].index + 1) % points_.size()];
        const SpotBox box =
            SpotBox::around(std::array{Spot{segments[i].x, segments[i].y},
                                       Spot{static_cast<float>(to.x), static_cast<float>(to.y)}});
        if (i % segments_per_group == 0) groups.push_back({box, i});
        groups.back().box = groups.back().box.with(box);
    }
    return groups;
}

bool Trace::for_each_block(const Points& spots, const Search& search,
                           const std::function<void(int, std::span<const Segment>)>& work) const {
    const SpotBox box = box_of(spots, 0, spots.count);
    const double radius = box.radius();
    double nearest = std::numeric_limits<double>::max();
    for (const Group& group : groups_) {
        const Spot step = Spot{segments_[group.first].x, segments_[group.first].y} - box.middle();
        nearest = std::min(nearest, inner(step, step));
    }
    const double limit =
        std::min<double>(search.reach,
                         search.widening * (std::sqrt(nearest) + radius) + search.slack) +
        radius;
    std::vector<Segment> coarse;
    for (const Group& group : groups_) {
        const Spot middle = box.middle();
        const Spot gap{std::max({0.0, group.box.low.x - middle.x, middle.x - group.box.high.x}),
                       std::max({0.0, group.box.low.y - middle.y, middle.y - group.box.high.y})};
        if (inner(gap, gap) > 1.001 * limit * limit) continue;
        const auto some = std::span(segments_).subspan(
            group.first, std::min(segments_per_group, segments_.size() - group.first));
        coarse.insert(coarse.end(), some.begin(), some.end());
    }
    if (coarse.empty()) return false;

    std::vector<float> squares;
    std::vector<Segment> fine;
    cull(box, search, coarse, squares, fine);
    for (int first = 0; !fine.empty() && first < spots.count; first += block) {
        cull(box_of(spots, first, std::min(block, spots.count - first)), search, fine, squares,
             coarse);
        if (!coarse.empty()) work(first, coarse);
    }
    return !fine.empty();
}

Trace::Nearest Trace::nearest(const Points& spots, float reach) const {
    Nearest found{};
    found.distance.fill(reach * reach);
    found.is_clear = !for_each_block(spots, {reach}, [&](int first, std::span<const Segment> near) {
        find_nearest(spots, first, near, found);
    });
    for (float& distance : found.distance)
        distance = distance < reach * reach ? std::sqrt(distance) : reach;
    return found;
}

void Trace::add_windings(const Points& spots, int first, int count, Windings& turns) const {
    const SpotBox box = box_of(spots, first, count);
    if (!box.meets(box_)) return;
    // Every ray that is level with a group east of the box crosses it. Along a run of such groups
    // the crossings cancel, and only the run's two ends are left to count.
    bool was_east = false;
    const auto pass_on = [&](bool is_east, float y) {
        if (std::exchange(was_east, is_east) == is_east) return;
        for (int i = first; i < first + count; ++i)
            turns[i] += (is_east ? 1 : -1) * static_cast<int>(spots.y[i] >= y);
    };
    for (const Group& group : ring_groups_) {
        pass_on(group.box.low.x > box.high.x, ring_[group.first].y);
        if (!group.box.meets(box)) continue;
        const std::size_t end = std::min(group.first + segments_per_group, ring_.size());
        // Each ends at the next one's own start, so that no ray slips between the two.
        for (std::size_t index = group.first; index < end; ++index)
            count_crossings(ring_[index], ring_[(index + 1) % ring_.size()].y, spots, first, count,
                            turns);
    }
    pass_on(false, ring_.front().y);
}

Trace::Windings Trace::windings(const Points& spots, int count) const {
    Windings turns{};
    for (int first = 0; first < count; first += spots_wound_at_once)
        add_windings(spots, first, std::min(spots_wound_at_once, count - first), turns);
    return turns;
}

Trace::Nearest Trace::signed_nearest(const Points& spots, float reach) const {
    Nearest found = nearest(spots, reach);
    Batch& distance = found.distance;
    if (is_closed_) {
        auto turns = windings(spots, found.is_clear ? 1 : spots.count);
        if (found.is_clear) turns.fill(turns[0]);
        for (int i = 0; i < batch_size; ++i)
            distance[i] = turns[i] != 0 ? -distance[i] : distance[i];
        return found;
    }
    const std::size_t last = points_.size() - 1;
    for (int i = 0; i < spots.count; ++i) {
        // At a corner, both of its segments have a say.
        const auto before = static_cast<std::size_t>(std::max(0.0F, found.along[i] - 1e-3F));
        const auto after = std::min(last, static_cast<std::size_t>(found.along[i] + 1e-3F) + 1);
        const Spot from =
            points_[std::min(last, static_cast<std::size_t>(std::lround(found.along[i])))];
        const Spot right = to_the_right(points_[after] - points_[before]);
        if (inner(Spot{spots.x[i], spots.y[i]} - from, right) > 0) distance[i] = -distance[i];
    }
    return found;
}

Trace::Foot Trace::foot(const Points& spots, float reach, float softness,
                        std::span<const float> values) const {
    constexpr float widening = 1.25F;
    Foot mean{.spots = {.count = spots.count}, .distance = nearest(spots, reach).distance};
    Batch weights{};
    const Search search{widening * reach + softness, widening, softness};
    for_each_block(spots, search, [&](int first, std::span<const Segment> near) {
        std::array<float, block> per_limit{};
        for (int lane = 0; lane < block; ++lane) {
            const float limit = widening * mean.distance[first + lane] + softness;
            per_limit[lane] = 1 / (limit * limit);
        }
        for (const Segment segment : near) {
            const auto index = static_cast<float>(segment.index);
            const float start = values.empty() ? 0 : value_along(values, index);
            const float rise = values.empty() ? 0 : value_along(values, index + 1) - start;
#pragma GCC unroll 1
            for (int lane = 0; lane < block; ++lane) {
                const int i = first + lane;
                const float share = segment.share_at(spots.x[i], spots.y[i]);
                const float room = std::max(
                    0.0F, 1 - segment.square_at(spots.x[i], spots.y[i], share) * per_limit[lane]);
                const float weight = room * room * room;
                weights[i] += weight;
                mean.spots.x[i] += weight * (segment.x + share * segment.step_x);
                mean.spots.y[i] += weight * (segment.y + share * segment.step_y);
                mean.value[i] += weight * (start + share * rise);
            }
        }
    });
    for (int i = 0; i < batch_size; ++i) {
        const float per_weight = weights[i] > 1e-20F ? 1 / weights[i] : 0;
        mean.spots.x[i] *= per_weight;
        mean.spots.y[i] *= per_weight;
        mean.value[i] *= per_weight;
    }
    return mean;
}

} // namespace cratona
