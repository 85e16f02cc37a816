// Fjords, skerries and deltas, by hand-tuned rules on a planet's drainage. Where it is cold enough
// for an ice age to have reached the coast, the sea enters the valleys of high land and breaks low
// land into islets. Elsewhere, the rivers with the most water build lobes onto the shelf. Lengths
// are kilometres on a planet of Earth's size.
#include "sim/shores/shores.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/ground.hpp"
#include "sim/brush/line_drawing.hpp"
#include "sim/filter/blur.hpp"
#include "sim/tectonics/dice.hpp"

namespace cratona {
namespace {

constexpr int shore_survey_cells = 256;
constexpr Transition glaciated_by_celsius{11.0F, 5.0F};
constexpr double coastal_blur_km = 110;

namespace fjord {
constexpr float longest_km = 600;
constexpr Transition length_by_height_m{-150.0F, 700.0F};
constexpr float least_catchment_km2 = 2500;
constexpr float full_catchment_km2 = 30000;
constexpr Range widths_km{11, 34};
constexpr double bend_km = 11;
constexpr float depth_m = 260;
/// The sea enters no valley whose floor lies higher.
constexpr float highest_floor_m = 1700;
} // namespace fjord

namespace skerry {
constexpr float relief_m = 110;
constexpr float sinking_m = 35;
constexpr Transition by_height_m{260.0F, 40.0F};
} // namespace skerry

namespace delta {
/// In square kilometres of land that is neither wet nor dry.
constexpr float least_flow_km2 = 90e3;
constexpr float radius_km = 75; ///< At that flow.
constexpr float radius_exponent = 0.3F;
constexpr float largest_km = 190;
constexpr float top_m = 4;
/// A river cannot fill deeper water.
constexpr Transition by_depth_m{1500.0F, 400.0F};
} // namespace delta

} // namespace

Grid Shores::survey_grid(const Grid& planet) {
    return Grid::cube(shore_survey_cells, planet.radius);
}

Shores::Shores(const Job& job, const Field& land, const Climate& climate, const ShoreRecipe& recipe)
    : recipe_(recipe), per_km_(land.grid().radius / globe_radius), scoured_(land.grid()) {
    const Grid& grid = land.grid();
    const float sea = recipe.sea_level;
    scoured_ = climate.measured(job, Field(grid, sea), [](const Weather& weather) {
        return glaciated_by_celsius(weather.temperature);
    });
    FlowGraph graph(grid);
    graph.route(job, land, sea, recipe.seed);
    Field areas(grid);
    graph.drained_areas(job, nullptr, areas.data());
    find_fjords(job, graph, land, areas);
    const Field runoff = climate.measured(job, land, &Weather::relative_runoff);
    graph.drained_areas(job, &runoff, areas.data());
    find_deltas(job, graph, land, areas);

    const Field dry =
        computed(job, grid, [&, sea](Cell cell) { return land[cell] < sea ? 0.0F : 1.0F; });
    combine(job, scoured_, blurred(job, dry, coastal_blur_km * per_km_),
            [](float cold, float share) {
                return cold * smoothstep(0.03F, 0.2F, share * (1 - share));
            });
}

void Shores::find_fjords(const Job& job, const FlowGraph& graph, const Field& land,
                         const Field& areas) {
    const Field around =
        blurred(job,
                computed(job, land.grid(),
                         [&](Cell cell) { return std::max(land[cell] - recipe_.sea_level, 0.0F); }),
                coastal_blur_km * per_km_);
    const Dice dice(recipe_.seed);
    const auto bent = [&](Cell cell) {
        return on_the_ground(land.grid(), graph.cells.position(cell) +
                                              dice(cell).direction() * (fjord::bend_km * per_km_));
    };
    // How many more kilometres the sea reaches up the valley from each cell.
    Field left(land.grid(), 0);
    for (const Cell cell : graph.upstream(job)) {
        const Cell below = graph.receiver[cell];
        const auto catchment = static_cast<float>(areas[cell] / (per_km_ * per_km_));
        if (catchment < fjord::least_catchment_km2 ||
            land[cell] - recipe_.sea_level > fjord::highest_floor_m)
            continue;
        const float size = std::min(1.0F, std::sqrt(catchment / fjord::full_catchment_km2));
        const float longest = static_cast<float>(recipe_.fjords) * fjord::longest_km * size *
                              scoured_[cell] * fjord::length_by_height_m(around[cell]);
        const float reach = graph.is_outlet(below) ? longest : std::min(left[below], longest);
        left[cell] = reach - static_cast<float>(graph.length[cell] / per_km_);
        if (left[cell] <= 0) continue;
        const double width = lerp(fjord::widths_km.low, fjord::widths_km.high,
                                  std::min(1.0, 2.0 * left[cell] / fjord::longest_km));
        troughs_.push_back({{bent(below), bent(cell)}, width * per_km_});
    }
}

void Shores::find_deltas(const Job& job, const FlowGraph& graph, const Field& land,
                         const Field& flows) {
    constexpr int lobes = 4;
    for (const Cell cell : graph.upstream(job)) {
        const Cell mouth = graph.receiver[cell];
        const auto flow = static_cast<float>(flows[cell] / (per_km_ * per_km_));
        if (land[mouth] >= recipe_.sea_level || flow < delta::least_flow_km2) continue;
        const double radius =
            2 * recipe_.deltas * per_km_ * (1 - scoured_[cell]) *
            std::min(delta::largest_km, delta::radius_km * quick::pow(flow / delta::least_flow_km2,
                                                                      delta::radius_exponent));
        const Direction place = graph.cells.position(mouth);
        for (int lobe = 0; lobe < lobes && radius > 0; ++lobe) {
            const Dice dice = Dice(recipe_.seed)(cell, lobe);
            const double aside = lobe == 0 ? 0 : 0.6 * radius;
            lobes_.push_back(
                {on_the_ground(land.grid(), place + dice.heading_at(normalised(place)) * aside),
                 radius * (lobe == 0 ? 0.75 : dice("size").between(0.3, 0.5))});
        }
    }
}

void Shores::build_deltas(const Job& job, Field& heights) const {
    const Grid& grid = heights.grid();
    const GridPoints grid_points(grid);
    const Noise fingers = Dice(recipe_.seed)("fingers").noise({70, 5, 0.6}, grid.cell_x / per_km_);
    for (const Lobe& lobe : lobes_) {
        for (const SampleRect& rect : rects_of(grid, {lobe.middle, 2 * lobe.radius})) {
            for_each_run(job, grid_points, rect, [&](const Points& places, int row, int column) {
                const Batch noise = noise_at(fingers, on_the_globe(places, grid));
                for (int i = 0; i < places.count; ++i) {
                    float& height = heights.row(row)[column + i];
                    const float depth = recipe_.sea_level - height;
                    const auto out =
                        static_cast<float>(length_of(places.at(i) - lobe.middle) / lobe.radius);
                    const float within =
                        delta::by_depth_m(depth) - out * (1 + 0.25F * quick::tanh(noise[i]));
                    const float top = delta::top_m * within * (within > 0 ? 1 : 4);
                    if (depth > 0)
                        height += std::max(0.0F, depth + top) * smoothstep(-0.5F, 0.0F, within);
                }
            });
        }
    }
}

void Shores::carve(const Job& job, Field& heights) const {
    const Grid& grid = heights.grid();
    build_deltas(job.silent(), heights);
    if (recipe_.fjords == 0) return;
    Field flooded(grid, 0);
    const GridPoints grid_points(grid);
    for (const Trough& trough : troughs_) {
        job.throw_if_cancelled();
        draw_line(grid_points, trough.ends, trough.width, flooded);
    }
    const Noise knolls =
        Dice(recipe_.seed)("knolls").noise({150, 6, 0.7}, grid.cell_x / per_km_ / 1.5);
    const auto amount = static_cast<float>(std::min(1.0, 2 * recipe_.fjords));
    for_each_point(job, heights, [&](const Points& places, std::span<float> values) {
        Batch scoured;
        Probe(scoured_.grid(), places).read(scoured_, scoured);
        const float* const floods = &flooded[heights.cell_of(values.front())];
        Batch noise{};
        if (*std::max_element(scoured.begin(), scoured.begin() + places.count) > 0)
            noise = noise_at(knolls, on_the_globe(places, grid));
        for (int i = 0; i < places.count; ++i) {
            const float height = values[i] - recipe_.sea_level;
            values[i] += amount * scoured[i] * skerry::by_height_m(std::abs(height)) *
                         (0.5F * skerry::relief_m * noise[i] -
                          skerry::sinking_m * quick::tanh(height / skerry::sinking_m));
            // The water's edge lies where the line covers half of a sample, however high the land.
            const float wall = std::max(values[i] - recipe_.sea_level, 0.0F);
            const float cut = wall * std::min(1.0F, 2 * floods[i]) +
                              fjord::depth_m * std::max(0.0F, 2 * floods[i] - 1);
            values[i] =
                std::min(values[i], std::max(values[i] - cut, recipe_.sea_level - fjord::depth_m));
        }
    });
}

} // namespace cratona
