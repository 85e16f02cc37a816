// Greedy insertion (Garland and Heckbert 1995): add the sample that is missed by the most to a
// Delaunay triangulation, until none is missed by too much. A general mesh simplifier bounds only
// an average distance, not the error in height at each sample.
#include "mesh/simplify.hpp"

#include <cmath>
#include <queue>
#include <unordered_map>

namespace cratona {
namespace {

constexpr int no_edge = -1;

struct Corner {
    int x;
    int y;
};

/// Twice the area; positive if the three run counter-clockwise with y down.
std::int64_t turn_of(Corner a, Corner b, Corner c) {
    return std::int64_t{b.y - a.y} * (c.x - a.x) - std::int64_t{b.x - a.x} * (c.y - a.y);
}

bool is_in_circle(Corner a, Corner b, Corner c, Corner point) {
    const auto term = [&](Corner far, Corner one, Corner other) {
        const std::int64_t x = far.x - point.x;
        const std::int64_t y = far.y - point.y;
        return (x * x + y * y) * turn_of(point, one, other);
    };
    return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0;
}

/// Edge `e` of triangle `e / 3` runs from `corners_[e]` to the triangle's next corner.
class Triangulation {
public:
    explicit Triangulation(const HeightPatch& patch) : patch_(patch) {
        const int right = patch.size.width - 1;
        const int bottom = patch.size.height - 1;
        const int first =
            put(fresh(), {0, 0}, {0, bottom}, {right, bottom}, {no_edge, no_edge, no_edge});
        put(fresh(), {right, bottom}, {right, 0}, {0, 0}, {no_edge, no_edge, first + 2});
        add_side({0, 0}, {0, bottom}, patch.rows_run_backwards);
        add_side({0, bottom}, {right, bottom}, patch.columns_run_backwards);
        add_side({right, bottom}, {right, 0}, !patch.rows_run_backwards);
        add_side({right, 0}, {0, 0}, !patch.columns_run_backwards);
    }

    void refine(const Job& job) {
        for (measure_changed(); !worst_.empty(); measure_changed()) {
            job.throw_if_cancelled();
            const Miss miss = worst_.top();
            worst_.pop();
            if (miss.version == versions_[miss.first_edge / 3])
                insert(miss.first_edge, miss.sample);
        }
    }

    [[nodiscard]] std::vector<SampleTriangle> triangles() const {
        std::vector<SampleTriangle> all(corners_.size() / 3);
        for (std::size_t edge = 0; edge < corners_.size(); ++edge)
            all[edge / 3][edge % 3] = number_of(corners_[edge]);
        return all;
    }

private:
    struct Miss {
        float tolerances; ///< How many of them the sample is missed by.
        int first_edge;
        int version;
        Corner sample;

        bool operator<(const Miss& other) const {
            return std::pair(tolerances, first_edge) <
                   std::pair(other.tolerances, other.first_edge);
        }
    };

    static int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static int previous(int edge) { return next(next(edge)); }

    [[nodiscard]] std::uint32_t number_of(Corner sample) const {
        return sample.y * patch_.size.width + sample.x;
    }
    [[nodiscard]] double value(Corner sample) const { return patch_.values[number_of(sample)]; }
    [[nodiscard]] double missed_by(Corner sample, double drawn) const {
        return std::abs(drawn - value(sample)) /
               patch_.tolerances[patch_.tolerances.size() > 1 ? number_of(sample) : 0];
    }

    int fresh() {
        corners_.resize(corners_.size() + 3);
        twins_.resize(twins_.size() + 3);
        versions_.push_back(0);
        return static_cast<int>(corners_.size()) - 3;
    }

    /// Writes the triangle that `edge` belongs to, and returns its first edge.
    int put(int edge, Corner a, Corner b, Corner c, const std::array<int, 3>& twins) {
        const int first = edge - edge % 3;
        const std::array corners{a, b, c};
        for (int i = 0; i < 3; ++i) {
            corners_[first + i] = corners[i];
            twins_[first + i] = twins[i];
            if (twins[i] != no_edge) twins_[twins[i]] = first + i;
            if (twins[i] == no_edge && runs_along_the_rim(corners[i], corners[(i + 1) % 3])) {
                rim_edges_[number_of(corners[i])] = first + i;
            }
        }
        // An odd version is one that has yet to be measured.
        if (versions_[first / 3] % 2 == 0) changed_.push_back(first);
        versions_[first / 3] = (versions_[first / 3] + 2) | 1;
        return first;
    }

    /// Counter-clockwise.
    [[nodiscard]] bool runs_along_the_rim(Corner from, Corner to) const {
        if (from.x == to.x) return from.x == (to.y > from.y ? 0 : patch_.size.width - 1);
        return from.y == to.y && from.y == (to.x > from.x ? patch_.size.height - 1 : 0);
    }

    /// Douglas and Peucker's splitting, which depends on nothing but the samples of the side.
    void add_side(Corner start, Corner end, bool backwards) {
        std::vector<std::array<Corner, 2>> stretches{{start, end}};
        while (!stretches.empty()) {
            const std::array stretch = stretches.back();
            stretches.pop_back();
            const Corner from = stretch[backwards ? 1 : 0];
            const Corner to = stretch[backwards ? 0 : 1];
            const int length = std::abs(to.x - from.x) + std::abs(to.y - from.y);
            double most = 1;
            Corner worst{};
            for (int step = 1; step < length; ++step) {
                const Corner sample{from.x + (to.x - from.x) / length * step,
                                    from.y + (to.y - from.y) / length * step};
                const double miss =
                    missed_by(sample, value(from) + (value(to) - value(from)) * step / length);
                if (miss > most) std::tie(most, worst) = std::pair(miss, sample);
            }
            if (most == 1) continue;
            split_edge(rim_edges_.at(number_of(stretch[0])), worst);
            stretches.push_back({stretch[0], worst});
            stretches.push_back({worst, stretch[1]});
        }
    }

    void insert(int first, Corner sample) {
        for (int edge = first; edge < first + 3; ++edge) {
            if (turn_of(corners_[edge], corners_[next(edge)], sample) == 0)
                return split_edge(edge, sample);
        }
        const std::array corners{corners_[first], corners_[first + 1], corners_[first + 2]};
        const std::array twins{twins_[first], twins_[first + 1], twins_[first + 2]};
        const int one = put(first, corners[0], corners[1], sample, {twins[0], no_edge, no_edge});
        const int two = put(fresh(), corners[1], corners[2], sample, {twins[1], no_edge, one + 1});
        const int three =
            put(fresh(), corners[2], corners[0], sample, {twins[2], one + 2, two + 1});
        restore_delaunay({one, two, three});
    }

    /// Cuts the edge's triangle in two at the sample. Each half has its outer edge first.
    std::array<int, 2> halve(int edge, Corner sample) {
        const Corner from = corners_[edge];
        const Corner to = corners_[next(edge)];
        const Corner apex = corners_[previous(edge)];
        const int after = twins_[next(edge)];
        const int start_half =
            put(edge, apex, from, sample, {twins_[previous(edge)], no_edge, no_edge});
        return {start_half, put(fresh(), to, apex, sample, {after, start_half + 2, no_edge})};
    }

    void split_edge(int edge, Corner sample) {
        const int twin = twins_[edge];
        const std::array near = halve(edge, sample);
        if (twin == no_edge) return restore_delaunay({near[0], near[1]});
        const std::array far = halve(twin, sample);
        for (const auto& pair :
             {std::pair(near[0] + 1, far[1] + 2), std::pair(far[0] + 1, near[1] + 2)}) {
            twins_[pair.first] = pair.second;
            twins_[pair.second] = pair.first;
        }
        restore_delaunay({near[0], near[1], far[0], far[1]});
    }

    /// Each edge faces the new sample across its triangle.
    void restore_delaunay(std::initializer_list<int> edges) {
        doubtful_ = edges;
        while (!doubtful_.empty()) {
            const int edge = doubtful_.back();
            doubtful_.pop_back();
            const int twin = twins_[edge];
            if (twin == no_edge) continue;
            const Corner from = corners_[edge];
            const Corner to = corners_[next(edge)];
            const Corner sample = corners_[previous(edge)];
            const Corner beyond = corners_[previous(twin)];
            if (!is_in_circle(from, to, sample, beyond)) continue;
            const std::array outer{twins_[next(twin)], twins_[previous(edge)],
                                   twins_[previous(twin)], twins_[next(edge)]};
            const int one = put(edge, from, beyond, sample, {outer[0], no_edge, outer[1]});
            const int two = put(twin, beyond, to, sample, {outer[2], outer[3], one + 1});
            doubtful_.insert(doubtful_.end(), {one, two});
        }
    }

    void measure_changed() {
        for (const int first : changed_) measure(first);
        changed_.clear();
    }

    /// The rim has had its turn, and takes no more samples.
    void measure(int first) {
        const Corner a = corners_[first];
        const Corner b = corners_[first + 1];
        const Corner c = corners_[first + 2];
        const auto area = static_cast<double>(turn_of(a, b, c));
        const double to_b = (value(b) - value(a)) / area;
        const double to_c = (value(c) - value(a)) / area;
        Miss miss{1, first, ++versions_[first / 3], {}};
        const int bottom = std::min(std::max({a.y, b.y, c.y}), patch_.size.height - 2);
        for (int y = std::max(std::min({a.y, b.y, c.y}), 1); y <= bottom; ++y) {
            const Range row = crossing(first, y);
            for (auto x = static_cast<int>(std::ceil(row.low)); x <= row.high; ++x) {
                const Corner sample{x, y};
                const double drawn =
                    value(a) + to_b * turn_of(c, a, sample) + to_c * turn_of(a, b, sample);
                const auto tolerances = static_cast<float>(missed_by(sample, drawn));
                if (tolerances > miss.tolerances) miss = {tolerances, first, miss.version, sample};
            }
        }
        if (miss.tolerances > 1) worst_.push(miss);
    }

    /// The columns at which a row lies in the triangle, and off the rim.
    [[nodiscard]] Range crossing(int first, int y) const {
        Range columns{1, patch_.size.width - 2.0};
        for (int edge = first; edge < first + 3; ++edge) {
            const Corner from = corners_[edge];
            const Corner to = corners_[next(edge)];
            if (from.y == to.y) continue;
            const double x =
                from.x + static_cast<double>(to.x - from.x) * (y - from.y) / (to.y - from.y);
            if (to.y > from.y) columns.low = std::max(columns.low, x);
            if (to.y < from.y) columns.high = std::min(columns.high, x);
        }
        return columns;
    }

    const HeightPatch& patch_;
    std::vector<Corner> corners_;
    std::vector<int> twins_;
    std::vector<int> versions_;                        ///< Of each triangle.
    std::unordered_map<std::uint32_t, int> rim_edges_; ///< By the sample that they start from.
    std::vector<int> changed_;
    std::vector<int> doubtful_;
    std::priority_queue<Miss> worst_;
};

} // namespace

std::vector<SampleTriangle> all_triangles(Size size) {
    std::vector<SampleTriangle> triangles;
    triangles.reserve(2 * size.area());
    const auto width = static_cast<std::uint32_t>(size.width);
    for (std::uint32_t sample = 0; sample + width < size.area(); ++sample) {
        if (sample % width == width - 1) continue;
        triangles.push_back({sample, sample + width, sample + width + 1});
        triangles.push_back({sample + width + 1, sample + 1, sample});
    }
    return triangles;
}

std::vector<SampleTriangle> few_triangles(const Job& job, const HeightPatch& patch) {
    Triangulation triangulation(patch);
    triangulation.refine(job);
    return triangulation.triangles();
}

} // namespace cratona
