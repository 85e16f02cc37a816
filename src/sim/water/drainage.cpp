#include "sim/water/drainage.hpp"

#include "grid/probe.hpp"

#include <ranges>

namespace cratona {
namespace {

constexpr std::uint64_t drainage_seed = 0x5bd1e995;

void measure(const Job& job, const Field& heights, const Field* runoff, Drainage& drainage) {
    drainage.graph.drained_areas(job, runoff, drainage.discharges.data());
    drainage.graph.spill_levels(job, heights, drainage.depths.data());
    drainage.graph.cells.for_each(job, [to = drainage.depths.data(), ground = heights.data()](
                                           Cell cell) { to[cell] -= ground[cell]; });
}

/// The cells of each lake, the one that it drains through first. Lakes further down come first.
std::vector<std::vector<Cell>> lakes_of(const Drainage& drainage) {
    const FlowGraph& graph = drainage.graph;
    const float* depths = drainage.depths.data();
    std::vector<std::vector<Cell>> lakes;
    Buffer<int> lake_of(graph.cells.storage_size());
    for (const Cell cell : graph.downstream() | std::views::reverse) {
        if (depths[cell] <= 0) continue;
        const Cell receiver = graph.receiver[cell];
        lake_of[cell] = depths[receiver] > 0 ? lake_of[receiver] : static_cast<int>(lakes.size());
        if (depths[receiver] <= 0) lakes.emplace_back();
        lakes[lake_of[cell]].push_back(cell);
    }
    return lakes;
}

/// The cells that each closed lake still covers, from the deepest up.
std::vector<std::vector<Cell>> closed_lakes(const Drainage& drainage, const Field& heights,
                                            const Field& evaporation) {
    const Grid& grid = heights.grid();
    const auto cell_area = static_cast<float>(grid.cell_x * grid.cell_y);
    const auto loss_of = [&](Cell cell) { return evaporation.data()[cell] * cell_area; };
    std::vector<std::vector<Cell>> closed;
    for (std::vector<Cell>& lake : lakes_of(drainage)) {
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

} // namespace

Drainage::Drainage(const Job& job, const Field& heights, std::optional<double> sea_level,
                   const WaterBalance* balance)
    : graph(heights.grid()), discharges(heights.grid()), depths(heights.grid()) {
    const Job quiet = job.silent();
    const Range range = heights.range();
    const auto sea = static_cast<float>(sea_level.value_or(range.low - range.span() - 1));
    std::optional<Field> runoff;
    if (balance != nullptr) runoff = regridded(quiet, balance->runoff, heights.grid());
    const Surroundings* const around = balance != nullptr ? balance->surroundings : nullptr;
    if (around != nullptr) add_inflows(*around, &Inflow::discharge, *runoff);

    // A lake with a known level takes in water as the sea does.
    std::optional<Field> levels;
    if (around != nullptr && around->lake_levels) levels = around->lake_levels->copy();
    const auto drain = [&] {
        std::optional<Field> sunk;
        if (levels) {
            sunk = heights.copy();
            graph.cells.for_each(quiet, [=, to = sunk->data(), lakes = levels->data()](Cell cell) {
                to[cell] = to[cell] < lakes[cell] ? sea - 1 : to[cell];
            });
        }
        graph.route(job, sunk ? *sunk : heights, sea, drainage_seed);
        measure(quiet, sunk ? *sunk : heights, runoff ? &*runoff : nullptr, *this);
    };
    drain();
    if (balance != nullptr) {
        const auto closed =
            closed_lakes(*this, heights, regridded(quiet, balance->evaporation, heights.grid()));
        if (!closed.empty() && !levels) levels.emplace(heights.grid(), no_sea);
        for (const std::vector<Cell>& lake : closed) {
            for (const Cell cell : lake) levels->data()[cell] = heights.data()[lake.back()] + 0.01F;
        }
        if (!closed.empty()) drain();
    }
    if (levels) {
        graph.cells.for_each(quiet, [to = depths.data(), ground = heights.data(),
                                     lakes = levels->data()](Cell cell) {
            to[cell] = ground[cell] < lakes[cell] ? lakes[cell] - ground[cell] : to[cell];
        });
    }
    discharges.fill_ghosts();
    depths.fill_ghosts();
}

Field Drainage::basins(const Job& job, const Field& heights,
                       std::optional<double> sea_level) const {
    const Cells& cells = graph.cells;
    Field numbers(cells.grid(), 0);
    Buffer<float> areas(cells.storage_size());
    graph.drained_areas(job, nullptr, areas.data());
    const auto is_land = [&](Cell cell) {
        return !sea_level || heights.data()[cell] >= *sea_level;
    };

    // A basin starts at its last cell on land.
    std::vector<Cell> mouths;
    for (int row = 0; row < cells.rows(); ++row) {
        for (Cell cell = cells.first_of(row); cell < cells.first_of(row) + cells.columns();
             ++cell) {
            if (is_land(cell) && (graph.is_outlet(cell) || !is_land(graph.receiver[cell])))
                mouths.push_back(cell);
        }
    }
    std::ranges::stable_sort(mouths, std::greater(), [&](Cell cell) { return areas[cell]; });
    for (std::size_t rank = 0; rank < mouths.size(); ++rank)
        numbers.data()[mouths[rank]] = static_cast<float>(rank + 1);
    for (const Cell cell : graph.downstream() | std::views::reverse) {
        if (numbers.data()[cell] == 0) numbers.data()[cell] = numbers.data()[graph.receiver[cell]];
    }
    numbers.finish();
    return numbers;
}

} // namespace cratona
