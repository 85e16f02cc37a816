// A road's long profile, as least squares under a limit on the slope (Lipschitz regression).
// Dynamic programming solves that exactly: the derivative of the best cost so far is piecewise
// linear, and a step moves its two halves apart by the allowed rise.
#include "sim/shapes/road_profile.hpp"

#include "sim/shapes/curves.hpp"

#include <algorithm>
#include <cmath>

namespace cratona {
namespace {

namespace profile {
constexpr float pin_weight = 3000;
constexpr float pin_tolerance_m = 0.25F;
constexpr float highest_fill_m = 13;
constexpr float deepest_cut_m = 22;
constexpr std::size_t longest_viaduct_steps = 70;
constexpr float viaduct_weight = 0.02F;
constexpr double meeting_widths = 1.8;
constexpr double least_loop = 6; ///< In those: what is shorter is a hairpin.
constexpr float meeting_weight = 1000;
constexpr double alike_headings = 0.9; ///< A cosine.
constexpr float crossing_grade_share = 0.4F;
constexpr float headroom_m = 4;
constexpr std::size_t flyover_steps = 3;
constexpr float steepening = 1.12F;
constexpr int most_rounds = 48;
constexpr int smoothing_steps = 4;
} // namespace profile

/// The derivative of the cost by the last height. It is kept as the corners on either side of its
/// zero, the nearest last, so that a step changes only a few of them.
class CostSlope {
public:
    /// Adds a squared distance, and returns the best height.
    double add(double wanted, double weight) {
        double value = weight * (zero_ - wanted);
        gradient_ += weight;
        const int side = value > 0 ? 0 : 1;
        while (!corners_[side].empty()) {
            const Corner corner = corners_[side].back();
            const double at = corner.height + shifts_[side];
            const double there = value + gradient_ * (at - zero_);
            if ((there > 0) != (side == 0)) break;
            value = there;
            zero_ = at;
            gradient_ = std::max(gradient_ + corner.bend, weight);
            corners_[side].pop_back();
            corners_[1 - side].push_back({at - shifts_[1 - side], -corner.bend});
        }
        return zero_ -= value / gradient_;
    }

    void widen(double rise) {
        for (const int side : {0, 1}) {
            corners_[side].push_back({zero_ - shifts_[side], gradient_});
            shifts_[side] += side == 0 ? -rise : rise;
        }
        gradient_ = 0;
    }

private:
    struct Corner {
        double height;
        double bend; ///< What the gradient gains beyond it.
    };

    std::array<std::vector<Corner>, 2> corners_; ///< Below and above.
    std::array<double, 2> shifts_{};
    double zero_ = 0;
    double gradient_ = 0;
};

/// A short, high fill becomes a viaduct. Returns where the road is too far from what it should be.
std::vector<bool> judge(const ProfileTargets& targets, RoadProfile& road) {
    const std::size_t count = road.heights.size();
    std::vector<bool> is_high(count);
    std::vector<bool> fails(count);
    for (std::size_t i = 0; i < count; ++i) {
        const float above = (road.heights[i] - targets.heights[i]) / targets.roughness;
        is_high[i] = !targets.is_pinned[i] && above > profile::highest_fill_m;
        fails[i] = targets.is_pinned[i] ? std::abs(above) > profile::pin_tolerance_m
                                        : -above > profile::deepest_cut_m;
    }
    road.is_viaduct.assign(count, false);
    for (const RoadStretch high : stretches_of(is_high)) {
        const bool is_short = high.end - high.begin <= profile::longest_viaduct_steps;
        for (std::size_t i = high.begin; i < high.end; ++i)
            (is_short ? road.is_viaduct : fails)[i] = true;
    }
    return fails;
}

/// Raises the limit on each climb that is held by it and has a fault. False if there is none.
bool steepen(std::span<const float> heights, const std::vector<bool>& fails,
             std::vector<float>& rises) {
    std::vector<bool> is_held;
    for (std::size_t i = 0; i < rises.size(); ++i)
        is_held.push_back(std::abs(heights[i + 1] - heights[i]) > 0.97F * rises[i]);
    bool changed = false;
    for (const RoadStretch climb : stretches_of(is_held)) {
        const auto first = fails.begin() + static_cast<std::ptrdiff_t>(climb.begin);
        const auto end = fails.begin() + static_cast<std::ptrdiff_t>(climb.end + 1);
        if (std::find(first, end, true) == end) continue;
        for (std::size_t i = climb.begin; i < climb.end; ++i) rises[i] *= profile::steepening;
        changed = true;
    }
    return changed;
}

/// As `fit_profile`, but blind to where the road meets itself.
RoadProfile fit_unrolled(ProfileTargets targets, float grade) {
    const std::size_t count = targets.heights.size();
    std::vector<float> wanted = smoothed(targets.heights, profile::smoothing_steps);
    std::vector<float> rises = targets.easing;
    for (float& rise : rises) rise *= grade * targets.step;
    std::vector<float> weights(count);
    RoadProfile road{.is_viaduct = std::vector<bool>(count)};
    for (int round = 0; round < profile::most_rounds; ++round) {
        for (std::size_t i = 0; i < count; ++i) {
            if (targets.is_pinned[i]) wanted[i] = targets.heights[i];
            weights[i] = targets.is_pinned[i] ? profile::pin_weight
                         : road.is_viaduct[i] ? profile::viaduct_weight
                                              : targets.weights[i];
        }
        road.heights = fit_within_rises(wanted, weights, rises);
        bool is_too_low = false;
        for (std::size_t i = 0; i < count; ++i) {
            if (targets.is_pinned[i] ||
                road.heights[i] > targets.floors[i] - profile::pin_tolerance_m)
                continue;
            targets.heights[i] = targets.floors[i];
            targets.is_pinned[i] = is_too_low = true;
        }
        const std::vector<bool> fails = judge(targets, road);
        // The first round only finds the viaducts.
        if (round > 0 && !is_too_low && !steepen(road.heights, fails, rises)) break;
    }
    // A mean of heights keeps their grade.
    road.heights = smoothed(std::move(road.heights), 2);
    for (std::size_t i = 1; i < count && targets.step > 0; ++i)
        road.steepest =
            std::max(road.steepest, std::abs(road.heights[i] - road.heights[i - 1]) / targets.step);
    return road;
}

/// Each spot that lies within `reach` of a much earlier one, with the nearest of those.
std::vector<std::pair<std::size_t, std::size_t>> meetings_of(std::span<const Spot> line,
                                                             double step, double reach) {
    const auto round_a_bend = static_cast<std::size_t>(profile::least_loop * reach / step) + 1;
    std::vector<std::pair<std::size_t, std::size_t>> meetings;
    for (std::size_t later = round_a_bend; later < line.size(); ++later) {
        double least = reach;
        for (std::size_t earlier = 0; earlier + round_a_bend <= later;) {
            const double distance = norm(line[later] - line[earlier]);
            if (distance < least) {
                if (least == reach) meetings.emplace_back(0, later);
                meetings.back().first = earlier;
                least = distance;
            }
            earlier += 1 + static_cast<std::size_t>(std::max(0.0, distance - reach) / step);
        }
    }
    return meetings;
}

} // namespace

std::vector<RoadStretch> stretches_of(const std::vector<bool>& flags) {
    std::vector<RoadStretch> stretches;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        if (!flags[i]) continue;
        if (i == 0 || !flags[i - 1]) stretches.push_back({i, i});
        stretches.back().end = i + 1;
    }
    return stretches;
}

std::vector<float> fit_within_rises(std::span<const float> wanted, std::span<const float> weights,
                                    std::span<const float> rises) {
    std::vector<double> best;
    CostSlope slope;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (i > 0) slope.widen(rises[i - 1]);
        best.push_back(slope.add(wanted[i], weights[i]));
    }
    for (std::size_t i = best.size() - 1; i-- > 0;)
        best[i] = std::clamp(best[i], best[i + 1] - rises[i], best[i + 1] + rises[i]);
    return {best.begin(), best.end()};
}

RoadProfile fit_profile(ProfileTargets targets, float grade, std::span<const Spot> line,
                        double width) {
    RoadProfile road = fit_unrolled(targets, grade);
    if (targets.step <= 0) return road;
    const auto meetings = meetings_of(
        line, targets.step, std::max<double>(profile::meeting_widths * width, targets.step));
    std::vector<std::size_t> aloft;
    for (const auto& [earlier, later] : meetings) {
        const float above = road.heights[later] - road.heights[earlier];
        if (std::abs(above) > profile::headroom_m * targets.roughness) {
            aloft.push_back(above > 0 ? later : earlier);
            continue;
        }
        for (const std::size_t i : {earlier, later}) {
            if (!targets.is_pinned[i]) targets.heights[i] = road.heights[earlier] + above / 2;
        }
        targets.weights[earlier] = targets.weights[later] = profile::meeting_weight;
        // Two ways that cross share one surface, which cannot slope along both.
        if (std::abs(inner(heading_at(line, earlier), heading_at(line, later))) >
            profile::alike_headings)
            continue;
        for (const std::size_t i : {earlier, later}) {
            float& easing = targets.easing[std::min(i, targets.easing.size() - 1)];
            easing = std::min(easing, profile::crossing_grade_share);
        }
    }
    if (aloft.size() < meetings.size()) road = fit_unrolled(targets, grade);
    for (const std::size_t middle : aloft) {
        const std::size_t end = std::min(middle + profile::flyover_steps + 1, line.size());
        for (std::size_t i = middle - std::min(middle, profile::flyover_steps); i < end; ++i)
            road.is_viaduct[i] = true;
    }
    return road;
}

} // namespace cratona
