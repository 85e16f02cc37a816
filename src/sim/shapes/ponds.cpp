// Depths come from the flow graph's spill levels. Lakes are lowered by Priority-Flood (Barnes and
// others 2014) from the built ground, so a basin behind a sill keeps its water up to that sill.
#include "sim/shapes/ponds.hpp"

namespace cratona {

std::vector<float> pond_depths(const Job& job, const SpotLattice& lattice,
                               std::span<const float> ground, const std::vector<bool>& is_outlet) {
    const int columns = lattice.columns();
    const Grid grid = Grid::plane({columns, lattice.rows()}, (columns - 1) * lattice.step(),
                                  (lattice.rows() - 1) * lattice.step());
    Field surface(grid);
    FlowGraph graph(grid);
    const auto cell_of = [&](int node) {
        return graph.cells.first_of(node / columns) + node % columns;
    };
    for (int node = 0; node < lattice.size(); ++node) {
        surface.data()[cell_of(node)] = ground[node];
        if (is_outlet[node]) graph.sinks.push_back({cell_of(node), ground[node]});
    }
    surface.finish();
    graph.route(job, surface, no_sea, 0);
    Field levels(grid);
    graph.spill_levels(job, surface, levels.data());
    std::vector<float> depths(lattice.size());
    for (int node = 0; node < lattice.size(); ++node)
        depths[node] = levels.data()[cell_of(node)] - ground[node];
    return depths;
}

void lower_ponds(const Job& job, const Field& built, const Field& heights, const Field& surface,
                 Drainage& drainage) {
    const Cells& cells = drainage.graph.cells;
    float* const depths = drainage.depths.data();
    CheapestFirst lowest_first;
    const auto lower = [&](Cell cell, float level) {
        const float depth = std::max(0.0F, level - surface.data()[cell]);
        if (depth >= depths[cell]) return;
        depths[cell] = depth;
        lowest_first.emplace(std::max(level, surface.data()[cell]), cell);
    };
    for (int row = 0; row < cells.rows(); ++row) {
        const Cell first = cells.first_of(row);
        for (Cell cell = first; cell < first + cells.columns(); ++cell) {
            if (built.data()[cell] > 0) lower(cell, heights.data()[cell]);
        }
    }
    while (!lowest_first.empty()) {
        job.throw_if_cancelled();
        const auto [level, cell] = lowest_first.top();
        lowest_first.pop();
        const FaceCell place = cells.place_of(cell);
        for (int way = 0; way < std::ssize(ways); ++way) {
            if (const Cell beside = cells.neighbour(place, way); beside != no_cell)
                lower(beside, level);
        }
    }
    drainage.depths.fill_ghosts();
}

} // namespace cratona
