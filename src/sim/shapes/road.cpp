// A road: a level bed along its route, between cuts and embankments that steepen away from it.
// Every part of the road limits the ground, so the legs of a hairpin share one bank. Over water and
// ravines nothing is filled: the gap is a bridge. Embankments are kept in a channel of their own,
// which drainage sees through, and so the road dams no stream.
#include "base/translation.hpp"
#include "model/stroke.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/road_profile.hpp"
#include "sim/shapes/route.hpp"

namespace cratona {
namespace {

namespace road {
/// The share of the grade that the profile may use. Samples add a little to it in bends.
constexpr float grade_share = 0.97F;
/// Smoothing shortens a route, so it is sought at less than the grade: at the next of these shares
/// for as long as the profile misses the grade by less than `near_miss` times, or by little height.
constexpr std::array route_shares{0.9, 0.8, 0.68};
constexpr float near_miss = 1.5F;
constexpr float near_miss_m = 30;
constexpr float bend_easing = 2.6F;       ///< By the square of the radians that a step turns.
constexpr std::size_t rounding_steps = 3; ///< How far the profile's smoothing carries a rise.
constexpr float cut_slope = 1.15F;
constexpr float fill_slope = 0.67F;
constexpr float slope_doubling_m = 16;
constexpr float reach_m = 40;
/// It meets a site or another road at their height from this many of the survey's cells away.
constexpr double junction_cells = 1.5;
constexpr float least_culvert_m = 0.5F; ///< The fill over a hollow that needs one.
constexpr std::size_t hollow_steps = 8;
constexpr float tolerated_grade = 1.05F;
constexpr std::size_t steep_gap_steps = 40; ///< Steep stretches closer than this count as one.
} // namespace road

struct RoadLine {
    Trace line;
    RoadProfile profile;
    std::vector<float> ground;
    float width;
    float roughness;
};

/// A tight bend is built less steep, since its inner side is steeper than its middle. Where the
/// road doubles back, a step ends next to where it began, and has that much less room to climb.
std::vector<float> easing_in_bends(std::span<const Spot> line, float step) {
    std::vector<float> turns(line.size() - 1);
    for (std::size_t i = 0; i < turns.size(); ++i)
        turns[i] = static_cast<float>(norm(heading_at(line, i + 1) - heading_at(line, i)));
    std::vector<float> shares = smoothed(std::move(turns), 2);
    for (float& share : shares) share = 1 / (1 + road::bend_easing * share * share);
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const auto run = static_cast<float>(norm(line[i + 1] - line[i]));
        if (road::tolerated_grade * run >= road::grade_share * step) continue;
        const std::size_t end = std::min(i + road::rounding_steps + 1, shares.size());
        for (std::size_t near = i - std::min(i, road::rounding_steps); near < end; ++near)
            shares[near] = std::min(shares[near], run / step);
    }
    return shares;
}

ProfileTargets targets_of(const Figure& figure, const RoadRecipe& recipe, const Terrain& land,
                          const Route& route, std::vector<float> ground) {
    const Spots& line = route.line;
    const auto step = static_cast<float>(length_along(line)) / static_cast<float>(line.size() - 1);
    ProfileTargets targets{std::move(ground),
                           std::vector<bool>(line.size()),
                           std::vector(line.size(), 1.0F),
                           std::vector(line.size(), no_feature),
                           step,
                           easing_in_bends(line, step),
                           route.roughness};
    const auto near = [&](FeatureKind kind, double margin) {
        return feature_heights(land.features, kind, figure.plane, line, margin);
    };
    const float clearance = deck_clearance(recipe.width);
    for (float& height : targets.heights) {
        if (figure.sea_level)
            height = std::max(height, static_cast<float>(*figure.sea_level) + clearance / 2);
    }

    for (const FeatureKind kind : {FeatureKind::lake, FeatureKind::river}) {
        const auto water = near(kind, kind == FeatureKind::river ? recipe.width : 0);
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (water[i] == no_feature) continue;
            targets.heights[i] = std::max(targets.heights[i], water[i] + clearance);
            targets.floors[i] = water[i] + clearance;
        }
    }
    const double junction = road::junction_cells * land.grid().coarsest_cell();
    for (const FeatureKind kind : {FeatureKind::site, FeatureKind::road}) {
        const auto set = near(kind, kind == FeatureKind::site ? junction : recipe.width);
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (set[i] == no_feature) continue;
            targets.heights[i] = set[i];
            targets.is_pinned[i] = true;
        }
    }
    targets.is_pinned.front() = true;
    targets.is_pinned.back() = true;
    return targets;
}

/// Where the road is off the ground: far enough on either side of water that its bed never touches
/// it.
std::vector<bool> bridged_spots(const Figure& figure, const RoadLine& road, const Terrain& below) {
    const Spots& line = road.line.points();
    std::vector<bool> is_bridged = road.profile.is_viaduct;
    const auto reach = static_cast<float>(interpolation_reach * below.grid().coarsest_cell());
    const std::vector<Direction> places = figure.plane.places_of(line);
    for (const Hold& hold :
         holds_near(below.grid(), below.features, figure.plane.ground_of(road.line.box()), reach)) {
        if (hold.kind() != FeatureKind::river && hold.kind() != FeatureKind::lake) continue;
        const float margin = hold.margin() + reach;
        for_each_batch(places, [&](const Points& batch, std::size_t first) {
            const auto near = hold.traced().near(batch, margin);
            for (int i = 0; near && i < batch.count; ++i) {
                if (near->beyond[i] < margin) is_bridged[first + i] = true;
            }
        });
    }
    for (std::size_t i = 0; figure.sea_level && i < line.size(); ++i) {
        if (road.ground[i] < *figure.sea_level) is_bridged[i] = true;
    }
    return is_bridged;
}

class RoadCarver {
public:
    RoadCarver(const RoadLine& road, const std::vector<bool>& is_bridged, float cell)
        : road_(road),
          is_bridged_(is_bridged),
          bed_(roadbed_half_width(road.width, cell)),
          bank_(road::reach_m * road.roughness) {}

    [[nodiscard]] float reach() const { return bed_ + bank_; }

    void operator()(const Points& spots, Batch& heights, Batch& exact) const {
        road_.line.for_each_block(spots, {reach(), 0, reach()},
                                  [&](int first, std::span<const Trace::Segment> near) {
                                      carve_block(spots, first, near, heights, exact);
                                  });
    }

private:
    using Lanes = std::array<float, Trace::block>;

    void carve_block(const Points& spots, int first, std::span<const Trace::Segment> near,
                     Batch& heights, Batch& exact) const {
        constexpr float far = 1e30F;
        Lanes lowest;
        Lanes highest;
        Lanes nearest;
        Lanes level{};
        lowest.fill(-far);
        highest.fill(far);
        nearest.fill(far);
        const float per_doubling = 1 / (road::slope_doubling_m * road_.roughness);
        for (const Trace::Segment segment : near) {
            const float start = road_.profile.heights[segment.index];
            const float rise = road_.profile.heights[segment.index + 1] - start;
            const float aloft =
                is_bridged_[segment.index] && is_bridged_[segment.index + 1] ? far : 0;
#pragma GCC unroll 1
            for (int lane = 0; lane < Trace::block; ++lane) {
                const float share = segment.share_at(spots.x[first + lane], spots.y[first + lane]);
                const float distance = std::sqrt(
                    segment.square_at(spots.x[first + lane], spots.y[first + lane], share));
                const float run = std::max(distance - bed_, 0.0F);
                const float room = run * (1 + run * per_doubling) * freeing(run / bank_);
                const float height = start + share * rise;
                highest[lane] = std::min(highest[lane], height + road::cut_slope * room);
                lowest[lane] = std::max(lowest[lane], height - road::fill_slope * room - aloft);
                const float earlier = level[lane];
                level[lane] = distance + aloft < nearest[lane] ? height : earlier;
                nearest[lane] = std::min(nearest[lane], distance + aloft);
            }
        }
        for (int lane = 0; lane < Trace::block; ++lane) {
            float& height = heights[first + lane];
            const bool is_bed = nearest[lane] <= bed_;
            height = is_bed ? level[lane]
                     : lowest[lane] > highest[lane]
                         ? (lowest[lane] + highest[lane]) / 2
                         : quick::clamp(height, lowest[lane], highest[lane]);
            if (is_bed) exact[first + lane] = 1;
        }
    }

    const RoadLine& road_;
    const std::vector<bool>& is_bridged_;
    float bed_;
    float bank_;
};

void add_stretch(const Figure& figure, const RoadLine& road, FeatureKind kind, RoadStretch stretch,
                 Terrain& terrain) {
    const auto heights =
        std::span(road.profile.heights).subspan(stretch.begin, stretch.end - stretch.begin);
    Feature feature =
        figure.feature(kind, std::span(road.line.points()).subspan(stretch.begin, heights.size()),
                       {heights.begin(), heights.end()});
    feature.width = road.width;
    add_feature(terrain, std::move(feature));
}

/// One at the bottom of each hollow that the road is filled across.
void add_culverts(const Figure& figure, const RoadLine& road, const std::vector<bool>& is_bridged,
                  Terrain& terrain) {
    const std::vector<float>& ground = road.ground;
    for (std::size_t i = road::hollow_steps; i + road::hollow_steps < ground.size(); ++i) {
        const auto around =
            std::span(ground).subspan(i - road::hollow_steps, 2 * road::hollow_steps + 1);
        if (is_bridged[i] || &*std::ranges::min_element(around) != &ground[i] ||
            road.profile.heights[i] - ground[i] < road::least_culvert_m * road.roughness)
            continue;
        add_feature(terrain,
                    figure.feature(FeatureKind::culvert, {&road.line.points()[i], 1}, {ground[i]}));
    }
}

void report_steep_stretches(const Figure& figure, const RoadLine& road, double grade,
                            Terrain& terrain) {
    const Spots& line = road.line.points();
    std::vector<bool> is_steep;
    double steepest = 0;
    double metres = 0;
    std::size_t worst = 0;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const double run = norm(line[i + 1] - line[i]);
        const double rise = std::abs(road.profile.heights[i + 1] - road.profile.heights[i]);
        is_steep.push_back(run > 0 && rise > road::tolerated_grade * grade * run + 1e-3);
        if (!is_steep.back()) continue;
        metres += run;
        if (rise > steepest * run) worst = i;
        steepest = std::max(steepest, rise / run);
    }
    std::vector<RoadStretch> joined;
    for (const RoadStretch steep : stretches_of(is_steep)) {
        if (joined.empty() || steep.begin > joined.back().end + road::steep_gap_steps)
            joined.push_back(steep);
        joined.back().end = steep.end + 1;
    }
    for (const RoadStretch steep : joined)
        add_stretch(figure, road, FeatureKind::too_steep, steep, terrain);
    if (joined.empty()) return;
    const Grid& world = figure.plane.ground();
    const PathPoint at = path_point_at(world, figure.plane.place_of(line[worst]));
    const std::string place = world.is_planet() ? say("{:.2f}° east, {:.2f}° north", at.x, at.y)
                                                : say("{:.0f} m east, {:.0f} m south", at.x, at.y);
    terrain.add_note_about(
        figure.id,
        say("It finds no route at {:.3g}%. The best one is steeper for {:.0f} m, and reaches "
            "{:.0f}% at {}. Move or add a waypoint, or raise its grade.",
            100 * grade, metres, 100 * steepest, place));
}

/// The metres that a road climbs and falls beyond its grade.
double height_missed(const RoadLine& road, double grade) {
    const Spots& line = road.line.points();
    double metres = 0;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        metres += std::max(0.0, std::abs(road.profile.heights[i + 1] - road.profile.heights[i]) -
                                    grade * norm(line[i + 1] - line[i]));
    }
    return metres;
}

RoadLine lay_out_road(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                      const Terrain& land) {
    const auto grade = static_cast<float>(recipe.grade);
    std::optional<RoadLine> best;
    for (const double share : road::route_shares) {
        const Route route =
            find_route(job, figure, {recipe.width, share * recipe.grade, recipe.earlier}, land);
        const std::vector<float> ground = heights_at(*land.heights, figure.plane, route.line);
        RoadProfile profile = fit_profile(targets_of(figure, recipe, land, route, ground),
                                          road::grade_share * grade, route.line, recipe.width);
        if (!best || profile.steepest < best->profile.steepest)
            best = {Trace(route.line, false), std::move(profile), ground,
                    static_cast<float>(recipe.width), route.roughness};
        const float steepest = best->profile.steepest;
        const bool is_near = steepest <= road::near_miss * grade ||
                             height_missed(*best, grade) <= road::near_miss_m * best->roughness;
        if (steepest <= road::tolerated_grade * grade || !is_near) break;
    }
    return std::move(best).value();
}

} // namespace

ShapePlan plan_road(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                    const Terrain& land) {
    const RoadLine road = lay_out_road(job, figure, recipe, land);
    const auto carve = [=](const Job& its_job, Cache&, Terrain& terrain) {
        const std::vector<bool> is_bridged = bridged_spots(figure, road, terrain);
        const RoadCarver carver(road, is_bridged,
                                static_cast<float>(terrain.grid().coarsest_cell()));

        carve_within(its_job, figure.plane, road.line.box().grown(carver.reach()),
                     std::cref(carver), terrain, Earthworks::road);

        const std::size_t count = is_bridged.size();
        add_stretch(figure, road, FeatureKind::road, {0, count}, terrain);
        for (const RoadStretch bridge : stretches_of(is_bridged)) {
            add_stretch(figure, road, FeatureKind::bridge,
                        {bridge.begin - std::min<std::size_t>(bridge.begin, 1),
                         std::min(bridge.end + 1, count)},
                        terrain);
        }
        add_culverts(figure, road, is_bridged, terrain);
        report_steep_stretches(figure, road, recipe.grade, terrain);
    };
    return {carve, road.ground.size()};
}

} // namespace cratona
