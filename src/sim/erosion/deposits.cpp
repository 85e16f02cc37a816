// Sediment by geometry, as a hand-tuned heuristic: no volume is conserved. Rivers build their beds
// up to a graded slope that falls as a power of the drained area. Cones spread from the beds and
// from the heads of fans, and become deltas in the sea (cones.cpp).
// Channels are then cut so that the surface drains.
//
// An `area_exponent` is a power of the drained area in square kilometres.
#include "sim/erosion/deposits.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/erosion/cones.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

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
constexpr float smallest_km2 = 1;
/// How far above a river the fan of another may bury it. Up the slopes, that rises at this slope.
constexpr float headroom_m = 60;
constexpr float ceiling_slope = 0.14F;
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
/// The mean slope of the ground that a stream must drain to build a fan.
constexpr float gentlest_source = 0.15F;
/// The streams that build fans, in square kilometres drained.
constexpr float smallest_stream = 0.12F;
constexpr float largest_stream = 40;
} // namespace alluvial_fan

/// A cell that drains enough ground to lay down sediment.
struct LadenStream {
    Cell cell;
    Cell receiver;
    int next; ///< The receiver among the streams, or -1 for an outlet.
    float length;
    float area;       ///< In square kilometres.
    float mean_slope; ///< Of the ground that it drains.
    int apex = -1;    ///< Among those of the cones that are being made.

    /// How much sediment it carries for its size, with 1 for the usual.
    [[nodiscard]] float supply(const DepositRecipe& recipe) const {
        constexpr float usual_slope = 0.55F;
        constexpr float most_supply = 1.2F;
        return recipe.load * std::min(most_supply, mean_slope / usual_slope);
    }
};

FlowGraph routed(const Job& job, const DepositRecipe& recipe, const Field& heights) {
    FlowGraph graph(heights.grid(), Sorting::strips);
    graph.sinks = recipe.sinks;
    graph.route(job, heights, 0, recipe.seed);
    return graph;
}

/// The cells of the laden streams, in rising order.
std::vector<Cell> laden_cells(const Job& job, const FlowGraph& graph, const float* areas) {
    std::vector<std::vector<Cell>> of_rows(graph.cells.rows());
    graph.cells.for_each_row(job, [&](int row, Cell first) {
        for (Cell cell = first; cell < first + graph.cells.columns(); ++cell) {
            if (areas[cell] * per_square_km > alluvial_fan::smallest_stream &&
                !graph.is_outlet(cell))
                of_rows[row].push_back(cell);
        }
    });
    std::vector<Cell> cells;
    for (const auto& some : of_rows) cells.insert(cells.end(), some.begin(), some.end());
    return cells;
}

/// From the outlets up. Their order has no bearing on the sediment.
std::vector<LadenStream> laden_streams(const Job& job, const FlowGraph& graph, const float* areas,
                                       const Field& ground) {
    Field supplies = slopes_of(job, ground);
    graph.drained_areas(job, &supplies, supplies.data());
    const std::vector<Cell> cells = laden_cells(job, graph, areas);
    const auto index_of = [&](Cell cell) {
        return std::ranges::lower_bound(cells, cell) - cells.begin();
    };
    std::vector<std::ptrdiff_t> below(cells.size());
    constexpr int cells_per_band = 4096;
    for_each_band(job, {static_cast<int>(cells.size()), cells_per_band}, [&](Band band) {
        for (int i = band.begin; i < band.end; ++i) {
            const Cell receiver = graph.receiver[cells[i]];
            below[i] = graph.is_outlet(receiver) ? -1 : index_of(receiver);
        }
    });

    std::vector<LadenStream> streams;
    streams.reserve(cells.size());
    std::vector<int> numbers(cells.size(), -1);
    std::vector<std::ptrdiff_t> way_down;
    for (std::ptrdiff_t start = 0; start < std::ssize(cells); ++start) {
        for (auto i = start; i >= 0 && numbers[i] < 0; i = below[i]) way_down.push_back(i);
        for (; !way_down.empty(); way_down.pop_back()) {
            const std::ptrdiff_t i = way_down.back();
            const Cell cell = cells[i];
            numbers[i] = static_cast<int>(streams.size());
            streams.push_back({cell, graph.receiver[cell], below[i] < 0 ? -1 : numbers[below[i]],
                               graph.length[cell], areas[cell] * per_square_km,
                               supplies[cell] / areas[cell]});
        }
    }
    return streams;
}

/// No cone may stand above its own river downstream, or it would bury gorges.
void find_horizon(const Alluvium& alluvium, const std::vector<Apex>& apexes, Apex& apex) {
    const auto slope_to = [&](int other) {
        return (apex.height - apexes[other].height) /
               alluvium.distance(apex.position, apexes[other].position);
    };
    if (apex.horizon < 0) return;
    float steepest = slope_to(apex.horizon);
    for (int next = apexes[apex.horizon].horizon; next >= 0; next = apexes[next].horizon) {
        if (slope_to(next) <= steepest) break;
        steepest = slope_to(next);
        apex.horizon = next;
    }
    apex.slope = std::max(apex.slope, steepest);
}

/// A river needs a least slope to carry its load, and builds its bed up to that.
std::vector<Apex> grade_rivers(std::vector<LadenStream>& streams, Alluvium& alluvium) {
    namespace river = graded_river;
    Field& top = alluvium.top;
    std::vector<Apex> apexes;
    for (LadenStream& stream : streams) {
        if (stream.area < river::smallest_km2) continue;
        const float ground = alluvium.ground[stream.cell];
        // A stream that is buried deep brings no load of its own any more.
        const float burial =
            std::max(0.0F, top[stream.receiver] - ground) / river::starving_burial_m;
        const float grade = river::slope * stream.supply(alluvium.recipe) *
                            quick::pow(stream.area, river::slope_area_exponent);
        const float slope = std::min(river::steepest, grade) *
                            (river::starved_share + river::loaded_share / (1 + burial * burial));
        const float usual_bed =
            river::bed_m * (quick::pow(stream.area, river::bed_area_exponent) - 1);
        const float thickest_bed =
            std::min(river::thickest_bed_m, river::thickest_bed_by_height * ground);
        const float bed = alluvium.recipe.load * quick::clamp(usual_bed, 0, thickest_bed);
        const float graded = std::max(top[stream.receiver], 0.0F) + slope * stream.length;
        top[stream.cell] =
            std::min(std::max(ground + bed, graded), alluvium.highest_top(stream.cell));
        stream.apex = static_cast<int>(apexes.size());
        apexes.push_back({stream.cell, alluvium.cells.position(stream.cell), top[stream.cell],
                          slope, 1 / (river::curving_length_m * std::sqrt(stream.area)),
                          stream.next < 0 ? -1 : streams[stream.next].apex});
        find_horizon(alluvium, apexes, apexes.back());
    }
    return apexes;
}

/// The ceiling takes the place of the drained areas that it holds at first.
void raise_ceiling(const Job& job, const FlowGraph& graph, Alluvium& alluvium) {
    Buffer<float>& ceiling = alluvium.ceiling;
    graph.cells.for_each(job, [&](Cell cell) {
        const float over_outlet = std::max(alluvium.ground[cell], 0.0F) + graded_river::headroom_m;
        ceiling[cell] = graph.is_outlet(cell) ? over_outlet : ceiling[cell];
    });
    graph.for_each_upstream(job, [&](Cell cell) {
        ceiling[cell] =
            ceiling[cell] * per_square_km < graded_river::smallest_km2
                ? ceiling[graph.receiver[cell]] + graded_river::ceiling_slope * graph.length[cell]
                : alluvium.top[cell] + graded_river::headroom_m;
    });
    const float lowest_ground = alluvium.recipe.may_enter_sea ? -deepest_delta : 0;
    graph.cells.for_each(job, [&, lowest_ground](Cell cell) {
        const float ground = alluvium.ground[cell];
        const float highest = std::min(ceiling[cell], alluvium.highest_top(cell));
        ceiling[cell] = ground < lowest_ground ? ground : highest;
    });
}

/// A stream drops its load where it leaves its valley for open ground, and backs up behind that.
std::vector<Apex> raise_fans(const Job& job, std::vector<LadenStream>& streams,
                             Alluvium& alluvium) {
    namespace fan = alluvial_fan;
    Field& top = alluvium.top;
    const Field openness = blurred(
        job,
        computed(job, top.grid(),
                 [&](Cell cell) { return std::min(1.0F, top[cell] - alluvium.ground[cell]); }),
        fan::open_radius_m);
    const auto is_open = [&](Cell cell) { return openness[cell] > fan::open_share; };

    std::vector<Apex> apexes;
    for (LadenStream& stream : streams) {
        const Cell cell = stream.cell;
        const float slope = fan::slope * quick::pow(stream.area, fan::slope_area_exponent);
        float height = top[cell];
        if (stream.mean_slope >= fan::gentlest_source && !is_open(cell)) {
            if (is_open(stream.receiver) && stream.area < fan::largest_stream) {
                height += fan::height_m * stream.supply(alluvium.recipe) *
                          quick::pow(stream.area, fan::height_area_exponent);
            } else if (stream.next >= 0 && streams[stream.next].apex >= 0) {
                height = top[stream.receiver] + slope / 2 * stream.length;
            }
        }
        // A fan that stood higher than its cone may spread would be a wall along the stream.
        height = std::min(height, alluvium.highest_top(cell));
        stream.apex = height > top[cell] ? static_cast<int>(apexes.size()) : -1;
        if (height <= top[cell]) continue;
        top[cell] = height;
        apexes.push_back({cell, alluvium.cells.position(cell), height, slope, 0, -1});
    }
    return apexes;
}

Field raw_surface(const Job& job, const DepositRecipe& recipe, const Field* runoff,
                  const Field& heights) {
    std::optional graph = routed(job, recipe, heights);
    Buffer<float> areas = std::move(graph->slant);
    graph->drained_areas(job, runoff, areas.data());
    std::vector<LadenStream> streams = laden_streams(job, *graph, areas.data(), heights);
    Alluvium alluvium{recipe, graph->cells, heights, heights.copy(), std::move(areas)};
    const std::vector<Apex> beds = grade_rivers(streams, alluvium);
    raise_ceiling(job, *graph, alluvium);
    graph.reset();
    spread_cones(job, beds, alluvium);
    spread_cones(job, raise_fans(job, streams, alluvium), alluvium);
    return std::move(alluvium.top);
}

/// Evens out the facets of the cones, with a blur that the rock around them takes no part in.
void settle(const Job& job, float settling_radius, const Field& ground, Field& top) {
    // The blur takes over as the share of covered ground rises from an eighth to three eighths.
    constexpr int blend_by_cover = 4;
    constexpr float blend_offset = 0.5F;
    Field cover = computed(job, top.grid(),
                           [&](Cell cell) { return std::min(1.0F, top[cell] - ground[cell]); });
    Field covered = computed(job, top.grid(), [&](Cell cell) { return cover[cell] * top[cell]; });
    cover = blurred(job, std::move(cover), settling_radius);
    covered = blurred(job, std::move(covered), settling_radius);
    rewrite(job, top,
            [to = top.data(), rock = ground.data(), weights = cover.data(),
             sums = covered.data()](Cell cell) {
                const float mean = sums[cell] / std::max(weights[cell], 1e-6F);
                const float share =
                    quick::clamp(blend_by_cover * weights[cell] - blend_offset, 0, 1);
                const float height = std::max(rock[cell], lerp(to[cell], mean, share));
                return rock[cell] < 0 && to[cell] == rock[cell] ? rock[cell] : height;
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
                   Field& heights) {
    const Job quiet = job.silent();
    if (recipe.load == 0) return {heights.grid(), 0};
    Field top = raw_surface(quiet, recipe, runoff, heights);
    settle(quiet, recipe.settling_radius, heights, top);
    add_swales(quiet, recipe, heights, top);
    rewrite(quiet, top,
            [&](Cell cell) { return std::min(top[cell], heights[cell] + recipe.thickest[cell]); });
    rewrite(quiet, heights, [&](Cell cell) { return top[cell] - heights[cell]; });
    std::swap(top, heights);
    return top;
}

void cut_channels(const Job& job, const DepositRecipe& recipe, const Field* runoff, Field& heights,
                  Field& sediment) {
    constexpr double least_slope = 5e-4;
    constexpr float channel_depth_m = 2.2F; // Where a square kilometre drains.
    constexpr float depth_area_exponent = 0.25F;
    constexpr float full_channel_km2 = 0.03F; // Channels fade in up to this drained area.
    const auto least_fall = static_cast<float>(least_slope * heights.grid().coarsest_cell());
    float* const ground = heights.data();
    float* const loose = sediment.data();
    FlowGraph graph = routed(job.silent(), recipe, heights);
    Buffer<float>& areas = graph.slant;
    graph.drained_areas(job, runoff, areas.data());

    graph.for_each_upstream(job, [&](Cell cell) {
        const float lack = std::max(ground[graph.receiver[cell]], 0.0F) + least_fall - ground[cell];
        const float room = recipe.thickest.data()[cell] - loose[cell];
        const float fill = std::max(0.0F, std::min({lack, recipe.deepest_fill, room}));
        ground[cell] += fill;
        loose[cell] += fill;
    });
    Buffer<float>& cuts = graph.length;
    graph.cells.for_each(job.silent(), [&](Cell cell) {
        const float area = areas[cell] * per_square_km;
        const float depth = channel_depth_m * quick::pow(area, depth_area_exponent) *
                            smoothstep(0.0F, full_channel_km2, area);
        cuts[cell] = std::min({depth, loose[cell], std::max(ground[cell], 0.0F) / 2});
    });
    // A cut goes on downstream for as long as the stream would otherwise run uphill.
    graph.for_each_downstream(job, [&](Cell cell) {
        const Cell receiver = graph.receiver[cell];
        const float fall = ground[cell] - ground[receiver];
        const float needed = cuts[cell] - std::max(0.0F, fall - least_fall / 2);
        cuts[receiver] =
            std::min(std::max(cuts[receiver], needed), std::max(ground[receiver], 0.0F));
    });
    graph.cells.for_each(job.silent(), [&](Cell cell) {
        ground[cell] -= cuts[cell];
        loose[cell] = std::max(0.0F, loose[cell] - cuts[cell] / 2);
    });
    heights.fill_ghosts();
    sediment.fill_ghosts();
}

} // namespace cratona
