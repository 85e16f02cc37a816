// Steady-state drainage: runoff is accumulated along a single-receiver flow graph, and every hollow
// fills to its spill level. A lake that would evaporate more than flows in shrinks until the two
// balance, and the land is routed again with that lake as a sink. That is done once, so a lake's
// inflow still counts what closed lakes upstream hold back.
#include "sim/water/drainage.hpp"

#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

constexpr std::uint64_t drainage_seed = 0x5bd1e995;

/// The sea is open where this share of the ground around is sea too. A straight shore has a half.
constexpr float open_sea_share = 0.35F;
/// The radius of the ground around, in viewed spans: about the widest that a river is drawn.
constexpr double open_sea_radius = 0.004;
constexpr double least_open_sea_radius = 2; // Cells.

/// The heights with the open sea, and nothing else, sunk below `floor`.
Field with_open_sea_sunk(const Job& job, const Field& heights, float sea, float floor) {
    const Grid& grid = heights.grid();
    Field wet = heights.copy();
    transform(job, wet, [=](float height) { return height < sea ? 1.0F : 0.0F; });
    wet.fill_ghosts();
    Field sunk = blurred(job, wet,
                         std::max(open_sea_radius * viewed_span(grid),
                                  least_open_sea_radius * grid.coarsest_cell()));
    combine(job, sunk, heights, [=](float share, float height) {
        return height < sea && share > open_sea_share ? floor - 1 : height;
    });
    return sunk;
}

void drain(const Job& job, const Field& heights, float sea, const Field* runoff,
           Drainage& drainage) {
    drainage.graph.route(job, heights, sea, drainage_seed);
    drainage.graph.drained_areas(job, runoff, drainage.discharges.data());
    drainage.discharges.fill_ghosts();
    drainage.graph.spill_levels(job, heights, drainage.depths.data());
    drainage.depths.fill_ghosts();
    combine(job, drainage.depths, heights, std::minus());
}

/// A lake whose level is known takes in water as the sea does.
Field with_lakes_sunk(const Job& job, const Field& heights, const Field& levels, float sea) {
    Field sunk = heights.copy();
    combine(job, sunk, levels,
            [=](float height, float level) { return height < level ? sea - 1 : height; });
    return sunk;
}

/// The cells of each lake, the one that it drains through first. Lakes further down come first.
std::vector<std::vector<Cell>> lakes_of(const Job& job, const Drainage& drainage) {
    const FlowGraph& graph = drainage.graph;
    const float* depths = drainage.depths.data();
    std::vector<std::vector<Cell>> lakes;
    Buffer<int> lake_of(graph.cells.storage_size());
    for (const Cell cell : graph.upstream(job)) {
        if (depths[cell] <= 0) continue;
        const Cell receiver = graph.receiver[cell];
        lake_of[cell] = depths[receiver] > 0 ? lake_of[receiver] : static_cast<int>(lakes.size());
        if (depths[receiver] <= 0) lakes.emplace_back();
        lakes[lake_of[cell]].push_back(cell);
    }
    return lakes;
}

/// The cells that each closed lake still covers, from the deepest up.
std::vector<std::vector<Cell>> closed_lakes(const Job& job, const Drainage& drainage,
                                            const Field& heights, const Field& evaporation) {
    const Grid& grid = heights.grid();
    const auto cell_area = static_cast<float>(grid.cell_x * grid.cell_y);
    const auto loss_of = [&](Cell cell) { return evaporation.data()[cell] * cell_area; };
    std::vector<std::vector<Cell>> closed;
    for (std::vector<Cell>& lake : lakes_of(job, drainage)) {
        job.throw_if_cancelled();
        // A few cells are a fault of the sampling rather than a basin.
        constexpr std::size_t fewest_cells = 6;
        if (lake.size() < fewest_cells) continue;
        float left = drainage.discharges.data()[lake.front()];
        std::ranges::sort(lake, {},
                          [&](Cell cell) { return std::pair(heights.data()[cell], cell); });
        const auto shore =
            std::ranges::find_if(lake, [&](Cell cell) { return (left -= loss_of(cell)) < 0; });
        if (shore == lake.end()) continue;
        lake.erase(shore + 1, lake.end());
        closed.push_back(std::move(lake));
    }
    return closed;
}

/// Ground below `sea` takes in all water.
void drain_in_balance(const Job& quiet, const Field& heights, float sea,
                      const WaterBalance* balance, Drainage& drainage) {
    const Grid& grid = heights.grid();
    if (balance == nullptr) {
        drain(quiet, heights, sea, nullptr, drainage);
        return;
    }

    Field runoff = regridded(quiet, balance->runoff, grid);
    const Surroundings* const around = balance->surroundings;
    if (around != nullptr) add_inflows(*around, &Inflow::discharge, runoff);
    std::optional<Field> levels;
    // A tiled region's levels are those of its wide rivers too, whose water must run on.
    if (around != nullptr && around->lake_levels && !around->tiling) {
        levels = around->lake_levels->copy();
        drain(quiet, with_lakes_sunk(quiet, heights, *levels, sea), sea, &runoff, drainage);
    } else {
        drain(quiet, heights, sea, &runoff, drainage);
    }

    const auto closed =
        closed_lakes(quiet, drainage, heights, regridded(quiet, balance->evaporation, grid));
    if (!closed.empty()) {
        constexpr float shore_depth_m = 0.01F; // Keeps the lake's highest cell under water.
        if (!levels) levels.emplace(grid, no_sea);
        for (const std::vector<Cell>& lake : closed) {
            for (const Cell cell : lake)
                levels->data()[cell] = heights.data()[lake.back()] + shore_depth_m;
        }
        drain(quiet, with_lakes_sunk(quiet, heights, *levels, sea), sea, &runoff, drainage);
    }
    if (!levels) return;
    combine(quiet, *levels, heights, std::minus());
    combine(quiet, drainage.depths, *levels,
            [](float depth, float known) { return known > 0 ? known : depth; });
}

} // namespace

double viewed_span(const Grid& grid) {
    constexpr double continent_in_radii = 0.75;
    return grid.is_planet() ? continent_in_radii * grid.radius
                            : std::sqrt(grid.length_x() * grid.length_y());
}

Drainage::Drainage(const Job& job, const Field& heights, std::optional<double> sea_level,
                   const WaterBalance* balance, Mouths mouths, std::vector<Sink> sinks)
    : graph(heights.grid()), discharges(heights.grid()), depths(heights.grid()) {
    graph.sinks = std::move(sinks);
    const Job quiet = job.silent();
    const auto floor = static_cast<float>(heights.range().low - heights.range().span() - 1);
    const auto sea = static_cast<float>(sea_level.value_or(floor));
    if (mouths == Mouths::at_sea_level || sea <= heights.range().low) {
        drain_in_balance(quiet, heights, sea, balance, *this);
        return;
    }
    drain_in_balance(quiet, with_open_sea_sunk(quiet, heights, sea, floor), floor, balance, *this);
    // Water that stands below sea level is no lake.
    combine(quiet, depths, heights,
            [=](float depth, float height) { return height + depth < sea ? 0 : depth; });
}

Field Drainage::basins(const Job& job, const Field& heights,
                       std::optional<double> sea_level) const {
    const Cells& cells = graph.cells;
    Field numbers(cells.grid(), 0);
    const auto is_land = [&](Cell cell) {
        return !sea_level || heights.data()[cell] >= *sea_level;
    };
    const auto is_open_sea = [&](Cell cell) { return graph.is_outlet(cell) && !is_land(cell); };
    cells.for_each(job.silent(), [&](Cell cell) { numbers.data()[cell] = is_land(cell) ? 1 : 0; });
    Buffer<float> areas(cells.storage_size());
    graph.drained_areas(job, &numbers, areas.data());
    cells.for_each(job.silent(), [&](Cell cell) { numbers.data()[cell] = 0; });

    // A basin starts at its last cell before the open sea.
    std::vector<Cell> mouths;
    for (int row = 0; row < cells.rows(); ++row) {
        for (Cell cell = cells.first_of(row); cell < cells.first_of(row) + cells.columns();
             ++cell) {
            const bool is_last = graph.is_outlet(cell) || is_open_sea(graph.receiver[cell]);
            if (is_last && !is_open_sea(cell) && areas[cell] > 0) mouths.push_back(cell);
        }
    }
    std::ranges::stable_sort(mouths, std::greater(), [&](Cell cell) { return areas[cell]; });
    for (std::size_t rank = 0; rank < mouths.size(); ++rank)
        numbers.data()[mouths[rank]] = static_cast<float>(rank + 1);
    for (const Cell cell : graph.upstream(job)) {
        if (numbers.data()[cell] == 0) numbers.data()[cell] = numbers.data()[graph.receiver[cell]];
    }
    cells.for_each(job.silent(), [&](Cell cell) { numbers.data()[cell] *= is_land(cell) ? 1 : 0; });
    numbers.finish();
    return numbers;
}

} // namespace cratona
