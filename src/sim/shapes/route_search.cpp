// A* over a lattice of places and headings, after Galin and others (2010), with the road's own
// height carried along: it follows the ground by at most its grade, and what is left is paid for as
// cut and fill. The lattice is fixed to the world, not to the waypoints, so that moving one of them
// changes the way near it and seldom the rest. A Dijkstra search without turns gives the estimate.
// The costs are hand-tuned, in metres of level road, on a lattice of 10 m.
#include "sim/shapes/route_search.hpp"

#include "base/quick_math.hpp"

#include <limits>
#include <numeric>

namespace cratona {
namespace {

namespace fare {
constexpr double usual_step_m = 10;
constexpr float roughness_exponent = 0.75F;
constexpr float earthworks = 0.11F; ///< For a metre, by the square of its cut or fill.
constexpr float climbing = 0.3F;    ///< For a metre at the full grade.
constexpr float turning = 30;       ///< By the square of the radians.
constexpr float hairpin = 150;
constexpr float hairpin_grade_share = 0.55F;
constexpr float least_hairpin_toll = 0.02F;
constexpr float winding = 0.3F;     ///< For each metre that the estimate adds to gain height.
constexpr float deepest_m = 16;     ///< Beyond this, the grade gives way.
constexpr float forced = 400;       ///< For each metre of height by which it does.
constexpr float owed_height = 2.0F; ///< In the estimate: on the run that a cut or fill needs.
constexpr float missed = 30; ///< For each metre of height at the goal, and the next for its square.
constexpr float missed_square = 12;
constexpr float tolerated_miss_m = 8; ///< The profile can make up for this much.
constexpr double arrival_steps = 4.5;
constexpr int corners_per_run = 8;
constexpr double widest_gap_steps = 3;
constexpr double clear_steps = 1.15;
constexpr double bank_slope = 1.3;
} // namespace fare

struct Stride {
    int right;
    int down;
    Spot heading;
    double length; ///< In steps.
};

constexpr int stride_count = 32;
constexpr int strides_per_bin = 4;

/// In the order of their angles.
const std::vector<Stride>& strides() {
    static const std::vector<Stride> all = [] {
        std::vector<Stride> list;
        for (int quarter = 0; quarter < 4; ++quarter) {
            for (auto [x, y] :
                 {std::pair{2, 0}, {3, 1}, {2, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 2}, {1, 3}}) {
                for (int turn = 0; turn < quarter; ++turn) x = -std::exchange(y, x);
                const Spot way{static_cast<double>(x), static_cast<double>(y)};
                list.push_back({x, y, unit_of(way), norm(way)});
            }
        }
        return list;
    }();
    return all;
}

/// The square of the angle between two unit vectors, nearly.
float turn_between(Spot from, Spot to) {
    const auto chord = static_cast<float>(inner(to - from, to - from));
    return chord * (1 + chord * (1.0F / 12 + chord / 14));
}

/// The spots of a half circle, after its first.
std::array<Spot, 4> hairpin_between(Spot from, Spot to, Spot heading) {
    const Spot middle = between(from, to, 0.5);
    const Spot side = from - middle;
    const Spot square = to_the_right(side);
    const Spot ahead = inner(square, heading) > 0 ? square : square * -1;
    constexpr double half_root = std::numbers::sqrt2 / 2;
    return {middle + (side + ahead) * half_root, middle + ahead,
            middle + (ahead - side) * half_root, to};
}

class RouteSearch {
public:
    RouteSearch(const RouteGround& ground, const RouteLeg& leg, const RouteEstimate& estimate,
                const RoutePass& pass)
        : ground_(ground),
          leg_(leg),
          estimate_(estimate),
          pass_(pass),
          lattice_(leg.bounds, pass.step),
          roughness_(roughness_at(pass.step)),
          scale_(static_cast<float>(pass.step / fare::usual_step_m)) {}

    RouteFound run(const Job& job) {
        const float height = ground_.lattice.read(ground_.heights, leg_.start);
        corners_.push_back({leg_.start, height, 0, 0, -1, lattice_.nearest(leg_.start), -1});
        expand(0);
        for (int taken = 0; !open_.empty(); ++taken) {
            if (taken % 1024 == 0) job.throw_if_cancelled();
            const int index = open_.top().second;
            open_.pop();
            if (corners_[index].node < 0)
                return {way_to(index), corners_[index].cost, corners_[index].strain};
            Bin& bin = bin_of(corners_[index].node, corners_[index].stride);
            if (bin.corner != index) continue;
            bin.is_closed = !crowds_itself(corners_[index]);
            if (bin.is_closed) {
                note_run(corners_[index]);
                expand(index);
            } else {
                bin = {};
            }
        }
        return {};
    }

private:
    struct Corner {
        Spot spot;
        float height; ///< Of the road.
        float offset; ///< Its height less the ground's.
        float cost;
        int stride; ///< That of its heading, or -1 at the start.
        int node;   ///< -1 at the goal.
        int from;
        bool is_hairpin = false;
        float strain = 0;
        int run = -1; ///< Once it is settled.
    };
    /// The last few corners up to a settled one, so that a look back along the way can skip them.
    struct Run {
        SpotBox box;
        int before;
        int length;
    };
    struct Bin {
        float cost = std::numeric_limits<float>::max(); ///< With the height that is owed.
        int corner = -1;
        bool is_closed = false;
    };

    /// Only the nodes that are reached get bins. The reference lasts until the next call.
    Bin& bin_of(int node, int stride) {
        if (first_bins_[node] < 0) {
            first_bins_[node] = static_cast<int>(bins_.size());
            bins_.resize(bins_.size() + stride_count / strides_per_bin);
        }
        return bins_[first_bins_[node] + stride / strides_per_bin];
    }

    [[nodiscard]] bool is_barred(int node) {
        if (first_bins_[node] == unseen) {
            const Spot spot = lattice_.spot(node);
            const bool is_open =
                leg_.bounds.meets({spot, spot}) &&
                (pass_.corridor.empty() || pass_.corridor[estimate_.lattice.nearest(spot)]);
            if (!is_open) first_bins_[node] = barred;
        }
        return first_bins_[node] == barred;
    }

    /// Builds on in a straight line, in this many parts.
    void build(Corner& corner, Spot to, int parts, float grade_share = 1) const {
        const Spot from = corner.spot;
        const auto run = static_cast<float>(norm(to - from) / parts);
        const float most = grade_share * leg_.grade * run;
        const float deepest = fare::deepest_m * roughness_;
        for (int part = 1; part <= parts; ++part) {
            const Spot spot = between(from, to, static_cast<double>(part) / parts);
            const float ground = ground_.lattice.read(ground_.heights, spot);
            const float rise = quick::clamp(ground - corner.height, -most, most);
            const float free = corner.height + rise - ground;
            corner.offset = quick::clamp(free, -deepest, deepest);
            corner.height = ground + corner.offset;
            const float depth = corner.offset / roughness_;
            const float steepness = rise / (most + 1e-20F);
            corner.cost +=
                run * (1 + ground_.tolls[ground_.lattice.nearest(spot)] +
                       fare::earthworks * depth * depth + fare::climbing * steepness * steepness) +
                fare::forced * scale_ * std::abs(free - corner.offset) / roughness_;
            corner.strain += std::abs(free - corner.offset) / roughness_;
        }
        corner.spot = to;
    }

    [[nodiscard]] float turning(const Corner& from, Spot heading) const {
        const auto before = from.stride >= 0 ? strides_[from.stride].heading : leg_.leaving;
        return before ? fare::turning * scale_ * turn_between(*before, heading) : 0;
    }

    void try_stride(int index, int stride, int heading) {
        const Corner& from = corners_[index];
        const Stride& way = strides_[stride];
        const int node = lattice_.beside(from.node, way.right, way.down);
        if (node < 0 || is_barred(node)) return;
        Bin& bin = bin_of(node, heading);
        const bool is_hairpin = stride != heading;
        const float turned =
            from.cost + (is_hairpin ? fare::hairpin * scale_ : turning(from, way.heading));
        if (bin.is_closed || turned + way.length * pass_.step >= bin.cost) return;
        const Spot spot = lattice_.spot(node);
        Corner next{from.spot, from.height, from.offset, turned,     heading,
                    node,      index,       is_hairpin,  from.strain};
        if (is_hairpin) {
            for (const Spot on : hairpin_between(from.spot, spot, strides_[from.stride].heading))
                build(next, on, 1, fare::hairpin_grade_share);
        } else {
            build(next, spot, 2);
        }
        const float owing = next.cost + fare::owed_height *
                                            std::max(0.0F, std::abs(next.offset) - roughness_) /
                                            leg_.grade;
        if (owing >= bin.cost) return;
        bin = {owing, static_cast<int>(corners_.size())};
        open_.emplace(owing + pass_.haste * estimate_.lattice.read(estimate_.costs, spot),
                      bin.corner);
        corners_.push_back(next);
    }

    void try_arrival(int index) {
        Corner last = corners_[index];
        const Spot heading = unit_of(leg_.goal - last.spot);
        last.cost += turning(last, heading);
        if (leg_.arriving)
            last.cost += fare::turning * scale_ * turn_between(heading, *leg_.arriving);
        build(last, leg_.goal, 4);
        const float missed = std::abs(last.offset) / roughness_;
        last.cost += scale_ * missed * (fare::missed + fare::missed_square * missed);
        last.strain += std::max(0.0F, missed - fare::tolerated_miss_m);
        last.node = -1;
        last.from = index;
        last.is_hairpin = false;
        open_.emplace(last.cost, static_cast<int>(corners_.size()));
        corners_.push_back(last);
    }

    void expand(int index) {
        const Corner from = corners_[index];
        if (norm(leg_.goal - from.spot) <= fare::arrival_steps * pass_.step) try_arrival(index);
        if (from.stride < 0) {
            for (int stride = 0; stride < stride_count; ++stride) try_stride(index, stride, stride);
            return;
        }
        for (const int turn : {0, -1, 1, -2, 2, -4, 4}) {
            const int stride = wrapped(from.stride + turn, stride_count);
            try_stride(index, stride, stride);
        }
        // On gentle ground a wide bend does as well.
        if (from.is_hairpin ||
            ground_.tolls[ground_.lattice.nearest(from.spot)] < fare::least_hairpin_toll)
            return;
        for (const int side : {-1, 1}) {
            // Of the strides that lead aside, the short ones lie at every second place.
            const int aside = wrapped(from.stride + side * stride_count / 4, stride_count) / 2 * 2;
            try_stride(index, aside,
                       wrapped(from.stride + side * (stride_count / 2 - 1), stride_count));
        }
    }

    /// Whether there is no room for a bank between a corner and the stretch that ends at another.
    [[nodiscard]] bool crowds(const Corner& tip, const Corner& stretch) const {
        const Corner& start = corners_[stretch.from];
        const Spot step = stretch.spot - start.spot;
        const Spot away = tip.spot - start.spot;
        const double needed = std::min(
            fare::clear_steps * pass_.step + std::abs(tip.height - start.height) / fare::bank_slope,
            fare::widest_gap_steps * pass_.step);
        const Spot gap =
            away - step * std::clamp(inner(away, step) / (inner(step, step) + 1e-20), 0.0, 1.0);
        return inner(gap, gap) < needed * needed;
    }

    [[nodiscard]] bool crowds_itself(const Corner& corner) const {
        const SpotBox near = SpotBox::around(std::array{corner.spot, corners_[corner.from].spot})
                                 .grown(fare::widest_gap_steps * pass_.step);
        for (int index = corners_[corner.from].from; index > 0;) {
            const Corner& end = corners_[index];
            const Run& run = runs_[end.run];
            const bool is_near = run.box.meets(near);
            // Both ways round, since the tip of an earlier bend can lie between two corners.
            if (is_near && (crowds(corner, end) || crowds(end, corner))) return true;
            index = is_near ? end.from : run.before;
        }
        return false;
    }

    void note_run(Corner& corner) {
        const Corner& from = corners_[corner.from];
        const bool goes_on = corner.from > 0 && runs_[from.run].length < fare::corners_per_run;
        const Run run = goes_on ? runs_[from.run] : Run{{from.spot, from.spot}, corner.from, 0};
        corner.run = static_cast<int>(runs_.size());
        runs_.push_back({run.box.with({corner.spot, corner.spot}), run.before, run.length + 1});
    }

    [[nodiscard]] Spots way_to(int index) const {
        Spots way;
        for (; index >= 0; index = corners_[index].from) {
            const Corner& corner = corners_[index];
            way.push_back(corner.spot);
            if (!corner.is_hairpin) continue;
            const Corner& from = corners_[corner.from];
            const auto arc = hairpin_between(from.spot, corner.spot, strides_[from.stride].heading);
            way.insert(way.end(), arc.rbegin() + 1, arc.rend());
        }
        std::ranges::reverse(way);
        return way;
    }

    const RouteGround& ground_;
    const RouteLeg& leg_;
    const RouteEstimate& estimate_;
    const RoutePass& pass_;
    SpotLattice lattice_;
    float roughness_;
    float scale_;
    std::vector<Corner> corners_;
    std::vector<Run> runs_;
    static constexpr int unseen = -1;
    static constexpr int barred = -2;
    const std::vector<Stride>& strides_ = strides();
    std::vector<int> first_bins_ = std::vector(lattice_.size(), unseen);
    std::vector<Bin> bins_;
    CheapestFirst open_;
};

} // namespace

float roughness_at(double step) {
    return quick::pow(static_cast<float>(step / fare::usual_step_m), fare::roughness_exponent);
}

RouteEstimate::RouteEstimate(const RouteGround& ground, const RouteLeg& leg, double step)
    : lattice(leg.bounds, step),
      costs(lattice.size(), std::numeric_limits<float>::max()),
      towards(lattice.size(), -1) {
    std::vector<float> tolls;
    for (const Spot spot : lattice.spots()) {
        heights.push_back(ground.lattice.read(ground.heights, spot));
        tolls.push_back(ground.lattice.read(ground.tolls, spot));
    }
    CheapestFirst open;
    costs[lattice.nearest(leg.goal)] = 0;
    open.emplace(0, lattice.nearest(leg.goal));
    while (!open.empty()) {
        const auto [cost, node] = open.top();
        open.pop();
        for (int way = 0; cost == costs[node] && way < stride_count; way += 2) {
            const Stride& stride = strides()[way];
            const int parts = std::gcd(stride.right, stride.down);
            const int next = lattice.beside(node, stride.right / parts, stride.down / parts);
            if (next < 0 || costs[next] <= cost) continue;
            const auto straight = static_cast<float>(stride.length / parts * step);
            const float climb = std::abs(heights[next] - heights[node]) / leg.grade;
            const float length = std::max(straight, climb);
            const float total = cost + length * (1 + (tolls[node] + tolls[next]) / 2) +
                                fare::climbing * climb * climb / length +
                                fare::winding * (length - straight);
            if (total >= costs[next]) continue;
            costs[next] = total;
            towards[next] = node;
            open.emplace(total, next);
        }
    }
}

RouteFound search_route(const Job& job, const RouteGround& ground, const RouteLeg& leg,
                        const RouteEstimate& estimate, const RoutePass& pass) {
    return RouteSearch(ground, leg, estimate, pass).run(job);
}

} // namespace cratona
