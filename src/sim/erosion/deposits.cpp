// Sediment by geometry, as a hand-tuned heuristic: no volume is conserved. Rivers build their beds
// up to a graded slope that falls as a power of the drained area. Cones spread from the beds and
// from the heads of fans, highest first through a priority queue, and become deltas in the sea.
// Channels are then cut so that the surface drains.
//
// An `area_exponent` is a power of the drained area in square kilometres.
#include "sim/erosion/deposits.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

#include <queue>

namespace cratona {
namespace {

namespace graded_river {
constexpr float slope = 0.075F; ///< Where a square kilometre drains.
constexpr float slope_area_exponent = -0.33F;
constexpr float steepest = 0.12F;
/// A stream that lies this far under the plain has lost half of the slope that its load gives.
constexpr float starving_burial_m = 100;
constexpr float starved_share = 0.2F;
constexpr float loaded_share = 0.8F;
constexpr int bed_m = 6; ///< The scale of the alluvium's thickness.
constexpr float bed_area_exponent = 0.4F;
constexpr float thickest_bed_m = 50.0F;
constexpr float thickest_bed_by_height = 0.1F;
/// One over a cone's curvature, for a square kilometre.
constexpr int curving_length_m = 10000;
} // namespace graded_river

/// A fan's slope and height are given for a square kilometre.
namespace alluvial_fan {
constexpr float slope = 0.12F;
constexpr float slope_area_exponent = -0.22F;
constexpr int height_m = 55;
constexpr float height_area_exponent = 0.25F;
/// Ground is open where sediment covers this share of it, within the radius.
constexpr float open_share = 0.55F;
constexpr float open_radius_m = 220;
} // namespace alluvial_fan

/// A cell of a river, and the tip of a cone of sediment.
struct Apex {
    Cell cell;
    Direction position;
    float height;
    float slope;
    float curvature; ///< The cone's slope doubles at a distance of 1 / (2 × curvature).
    int horizon;     ///< The apex downstream to which the line is steepest; -1 if none.
};

class Depositor {
public:
    Depositor(const Job& job, const DepositRecipe& recipe, const FlowGraph& graph,
              const Field& ground, const Field* runoff)
        : job_(job),
          recipe_(recipe),
          graph_(graph),
          cells_(graph.cells),
          ground_(ground.data()),
          top_(ground.copy()),
          ceiling_(cells_.storage_size()),
          areas_(cells_.storage_size()),
          supplies_(cells_.storage_size()),
          apex_of_(cells_.storage_size()) {
        graph.drained_areas(job, runoff, areas_.data());
        const Field slopes = slopes_of(job, ground);
        graph.drained_areas(job, &slopes, supplies_.data());
    }

    /// A river needs a least slope to carry its load, and builds its bed up to that.
    void grade_rivers() {
        float* const top = top_.data();
        cells_.for_each(
            job_, [&](Cell cell) { ceiling_[cell] = std::max(ground_[cell], 0.0F) + headroom; });
        for (const Cell cell : graph_.upstream(job_)) {
            const Cell receiver = graph_.receiver[cell];
            const float length = graph_.length[cell];
            const float area = areas_[cell] * per_square_km;
            if (area < smallest_river) {
                ceiling_[cell] = ceiling_[receiver] + ceiling_slope * length;
                if (area > smallest_fan_stream) streams_.push_back(cell);
                continue;
            }
            streams_.push_back(cell);
            // A stream that is buried deep brings no load of its own any more.
            const float burial =
                std::max(0.0F, top[receiver] - ground_[cell]) / graded_river::starving_burial_m;
            const float grade = graded_river::slope * supply_of(cell) *
                                quick::pow(area, graded_river::slope_area_exponent);
            const float slope =
                std::min(graded_river::steepest, grade) *
                (graded_river::starved_share + graded_river::loaded_share / (1 + burial * burial));
            const float usual_bed =
                graded_river::bed_m * (quick::pow(area, graded_river::bed_area_exponent) - 1);
            const float thickest_bed = std::min(
                graded_river::thickest_bed_m, graded_river::thickest_bed_by_height * ground_[cell]);
            const float bed = recipe_.load * quick::clamp(usual_bed, 0, thickest_bed);
            const float graded = std::max(top[receiver], 0.0F) + slope * length;
            top[cell] = std::min(std::max(ground_[cell] + bed, graded), highest_top(cell));
            ceiling_[cell] = top[cell] + headroom;
            apex_of_[cell] = static_cast<int>(apexes_.size());
            apexes_.push_back({cell, cells_.position(cell), top[cell], slope,
                               1 / (graded_river::curving_length_m * std::sqrt(area)),
                               graph_.is_outlet(receiver) ? -1 : apex_of_[receiver]});
            find_horizon(apexes_.back());
        }
    }

    /// A stream drops its load where it leaves its valley for open ground, and backs up behind
    /// that.
    void raise_fans() {
        float* const top = top_.data();
        Field openness(cells_.grid());
        cells_.for_each(job_, [&](Cell cell) {
            openness.data()[cell] = std::min(1.0F, top[cell] - ground_[cell]);
        });
        openness.fill_ghosts();
        openness = blurred(job_, openness, alluvial_fan::open_radius_m);
        const auto is_open = [&](Cell cell) {
            return openness.data()[cell] > alluvial_fan::open_share;
        };

        apexes_.clear();
        for (const Cell cell : streams_) {
            const Cell receiver = graph_.receiver[cell];
            const float area = areas_[cell] * per_square_km;
            const float slope =
                alluvial_fan::slope * quick::pow(area, alluvial_fan::slope_area_exponent);
            const bool has_load = mean_slope_above(cell) >= gentlest_fan_source;
            float height = top[cell];
            if (has_load && !is_open(cell)) {
                if (is_open(receiver) && area < largest_fan_stream) {
                    height += alluvial_fan::height_m * supply_of(cell) *
                              quick::pow(area, alluvial_fan::height_area_exponent);
                } else if (!graph_.is_outlet(receiver) && apex_of_[receiver] >= 0) {
                    height = top[receiver] + slope / 2 * graph_.length[cell];
                }
            }
            // A fan that stood higher than its cone may spread would be a wall along the stream.
            height = std::min(height, highest_top(cell));
            apex_of_[cell] = height > top[cell] ? static_cast<int>(apexes_.size()) : -1;
            if (height <= top[cell]) continue;
            top[cell] = height;
            apexes_.push_back({cell, cells_.position(cell), height, slope, 0, -1});
        }
    }

    /// Spreads the cones from the highest down, so that each cell is mostly reached by its highest
    /// cone first.
    void spread() {
        std::priority_queue<Front> fronts;
        for (int index = 0; index < std::ssize(apexes_); ++index) {
            const Apex& apex = apexes_[index];
            if (apex.height > ground_[apex.cell]) fronts.push({apex.height, apex.cell, index});
        }
        for (int count = 0; !fronts.empty(); ++count) {
            if (count % fronts_between_checks == 0) job_.throw_if_cancelled();
            const Front front = fronts.top();
            fronts.pop();
            if (front.height >= top_.data()[front.cell]) advance(front, fronts);
        }
    }

    [[nodiscard]] Field take_surface() { return std::move(top_); }

private:
    /// How far above a river the fan of another may bury it.
    static constexpr float headroom = 60;
    static constexpr float usual_slope = 0.55F; ///< The mean slope that gives the usual supply.
    /// The mean slope of the ground that a stream must drain to build a fan.
    static constexpr float gentlest_fan_source = 0.15F;
    static constexpr float ceiling_slope = 0.14F;
    /// A delta ends where the water is deeper than this.
    static constexpr float deepest_delta = 45;
    static constexpr int underwater_steepening = 6;
    static constexpr float thinnest_layer = 0.01F;
    static constexpr float most_supply = 1.2F; ///< As a multiple of the usual.
    static constexpr int fronts_between_checks = 65536;
    /// The sizes of streams, in square kilometres drained.
    static constexpr float smallest_river = 1;
    static constexpr float smallest_fan_stream = 0.12F;
    static constexpr float largest_fan_stream = 40;

    struct Front {
        float height;
        Cell cell;
        int apex;

        bool operator<(const Front& other) const {
            return std::tie(height, cell) < std::tie(other.height, other.cell);
        }
    };

    [[nodiscard]] float mean_slope_above(Cell cell) const { return supplies_[cell] / areas_[cell]; }

    /// How much sediment a stream carries for its size, with 1 for the usual.
    [[nodiscard]] float supply_of(Cell cell) const {
        return recipe_.load * std::min(most_supply, mean_slope_above(cell) / usual_slope);
    }

    [[nodiscard]] float highest_top(Cell cell) const {
        return ground_[cell] + std::min(recipe_.deepest_fill, recipe_.thickest.data()[cell]);
    }

    [[nodiscard]] float distance(const Direction& from, const Direction& to) const {
        return static_cast<float>(length_of(cells_.between(from, to)));
    }

    /// No cone may stand above its own river downstream, or it would bury gorges.
    void find_horizon(Apex& apex) const {
        const auto slope_to = [&](int other) {
            return (apex.height - apexes_[other].height) /
                   distance(apex.position, apexes_[other].position);
        };
        if (apex.horizon < 0) return;
        float steepest = slope_to(apex.horizon);
        for (int next = apexes_[apex.horizon].horizon; next >= 0; next = apexes_[next].horizon) {
            if (slope_to(next) <= steepest) break;
            steepest = slope_to(next);
            apex.horizon = next;
        }
        apex.slope = std::max(apex.slope, steepest);
    }

    void advance(const Front& front, std::priority_queue<Front>& fronts) {
        const Apex& apex = apexes_[front.apex];
        const FaceCell place = cells_.place_of(front.cell);

        float* const top = top_.data();
        for (int way = 0; way < 8; ++way) {
            const Cell next = cells_.neighbour(place, way);
            if (next == no_cell || top[next] >= front.height) continue;
            if (ground_[next] < (recipe_.may_enter_sea ? -deepest_delta : 0)) continue;
            const float reach = distance(apex.position, cells_.position(next));
            const float cone = apex.height - apex.slope * reach * (1 + reach * apex.curvature);
            const float fall = apex.slope / 2 / cells_.per_length(place.y, way)[place.x];
            // Sediment stands steeper under water, and thins out towards the deep.
            const float delta =
                ground_[next] < 0
                    ? lerp(std::min(cone, underwater_steepening * cone), ground_[next],
                           smoothstep(0.0F, -deepest_delta, ground_[next]))
                    : cone;
            const float height =
                std::min({delta, front.height - fall, ceiling_[next], highest_top(next)});
            if (height <= top[next] + thinnest_layer) continue;
            top[next] = height;
            fronts.push({height, next, front.apex});
        }
    }

    const Job& job_;
    const DepositRecipe& recipe_;
    const FlowGraph& graph_;
    const Cells& cells_;
    const float* ground_;
    Field top_;
    Buffer<float> ceiling_;
    Buffer<float> areas_;
    Buffer<float> supplies_; ///< The drained area, weighted by its slope.
    Buffer<int> apex_of_;
    std::vector<Cell> streams_; ///< Sorted from the outlets up.
    std::vector<Apex> apexes_;
};

Field raw_surface(const Job& job, const DepositRecipe& recipe, const Field* runoff,
                  const FlowGraph& graph, const Field& heights) {
    Depositor depositor(job, recipe, graph, heights, runoff);
    depositor.grade_rivers();
    depositor.spread();
    depositor.raise_fans();
    depositor.spread();
    return depositor.take_surface();
}

/// Evens out the facets of the cones, with a blur that the rock around them takes no part in.
void settle(const Job& job, const Cells& cells, float settling_radius, const Field& ground,
            Field& top) {
    // The blur takes over as the share of covered ground rises from an eighth to three eighths.
    constexpr int blend_by_cover = 4;
    constexpr float blend_offset = 0.5F;
    Field cover(cells.grid());
    Field covered(cells.grid());
    cells.for_each(job, [&](Cell cell) {
        cover.data()[cell] = std::min(1.0F, top.data()[cell] - ground.data()[cell]);
        covered.data()[cell] = cover.data()[cell] * top.data()[cell];
    });
    cover.fill_ghosts();
    covered.fill_ghosts();
    cover = blurred(job, cover, settling_radius);
    covered = blurred(job, covered, settling_radius);
    cells.for_each(job, [to = top.data(), rock = ground.data(), weights = cover.data(),
                         sums = covered.data()](Cell cell) {
        const float mean = sums[cell] / std::max(weights[cell], 1e-6F);
        const float share = quick::clamp(blend_by_cover * weights[cell] - blend_offset, 0, 1);
        const float height = std::max(rock[cell], lerp(to[cell], mean, share));
        to[cell] = rock[cell] < 0 && to[cell] == rock[cell] ? rock[cell] : height;
    });
}

/// Old lobes and swales, so that plains are not planes and their streams wander.
void add_swales(const Job& job, const DepositRecipe& recipe, const Field& ground, Field& top) {
    constexpr float swale_height_m = 1.6F;
    const Noise swales = ground_noise(top.grid(), hash_of(recipe.seed, "swales"),
                                      {.wavelength_m = 700, .count = 5, .gain = 0.55});
    for_each_point(job, top, [&](const Points& points, std::span<float> heights) {
        const float* rock = ground.data() + (heights.data() - top.data());
        if (std::equal(heights.begin(), heights.end(), rock)) return;
        Batch noise;
        swales.evaluate(points, noise);
        for (int i = 0; i < points.count; ++i) {
            const float room = std::min(heights[i] - rock[i], std::abs(heights[i]));
            heights[i] += quick::clamp(swale_height_m * noise[i], -room, room);
        }
    });
}

} // namespace

Field lay_sediment(const Job& job, const DepositRecipe& recipe, const Field* runoff,
                   FlowGraph& graph, Field& heights) {
    const Job quiet = job.silent();
    if (recipe.load == 0) return {heights.grid(), 0};
    graph.route(job, heights, 0, recipe.seed);
    Field top = raw_surface(quiet, recipe, runoff, graph, heights);
    settle(quiet, graph.cells, recipe.settling_radius, heights, top);
    top.fill_ghosts();
    add_swales(quiet, recipe, heights, top);
    graph.cells.for_each(quiet, [now = top.data(), was = heights.data(),
                                 thickest = recipe.thickest.data()](Cell cell) {
        now[cell] = std::min(now[cell], was[cell] + thickest[cell]);
        was[cell] = now[cell] - was[cell];
    });
    std::swap(top, heights);
    heights.fill_ghosts();
    return top;
}

void cut_channels(const Job& job, const DepositRecipe& recipe, const Field* runoff,
                  FlowGraph& graph, Field& heights, Field& sediment) {
    constexpr double least_slope = 5e-4;
    constexpr float channel_depth_m = 2.2F; // Where a square kilometre drains.
    constexpr float depth_area_exponent = 0.25F;
    constexpr float full_channel_km2 = 0.03F; // Channels fade in up to this drained area.
    const auto least_fall = static_cast<float>(least_slope * heights.grid().coarsest_cell());
    float* const ground = heights.data();
    float* const loose = sediment.data();
    graph.route(job, heights, 0, recipe.seed);
    Buffer<float> areas(graph.cells.storage_size());
    graph.drained_areas(job, runoff, areas.data());

    for (const Cell cell : graph.upstream(job)) {
        const float lack = std::max(ground[graph.receiver[cell]], 0.0F) + least_fall - ground[cell];
        const float room = recipe.thickest.data()[cell] - loose[cell];
        const float fill = std::max(0.0F, std::min({lack, recipe.deepest_fill, room}));
        ground[cell] += fill;
        loose[cell] += fill;
    }
    job.throw_if_cancelled();
    Buffer<float> cuts(graph.cells.storage_size());
    graph.cells.for_each(job.silent(), [&](Cell cell) {
        const float area = areas[cell] * per_square_km;
        const float depth = channel_depth_m * quick::pow(area, depth_area_exponent) *
                            smoothstep(0.0F, full_channel_km2, area);
        cuts[cell] = std::min({depth, loose[cell], std::max(ground[cell], 0.0F) / 2});
    });
    // A cut goes on downstream for as long as the stream would otherwise run uphill.
    for (const Cell cell : graph.downstream(job)) {
        const Cell receiver = graph.receiver[cell];
        const float fall = ground[cell] - ground[receiver];
        const float needed = cuts[cell] - std::max(0.0F, fall - least_fall / 2);
        cuts[receiver] =
            std::min(std::max(cuts[receiver], needed), std::max(ground[receiver], 0.0F));
    }
    graph.cells.for_each(job.silent(), [&](Cell cell) {
        ground[cell] -= cuts[cell];
        loose[cell] = std::max(0.0F, loose[cell] - cuts[cell] / 2);
    });
    heights.fill_ghosts();
    sediment.fill_ghosts();
}

} // namespace cratona
