// The parent's own flow graph becomes the first rivers. A bed lies below its cell by a share of the
// cell's ruggedness, is breached downstream so that it falls, and is then raised to stay above the
// water that it runs into. The shares are hand-tuned.
#include "sim/tiles/root_rivers.hpp"

namespace cratona {

namespace {

namespace first_beds {
/// A river drains at least this many cells, and this many square metres.
constexpr float fewest_root_cells = 1.7F;
constexpr float least_area = 10e3F;
/// A large river's depth below its cell, in ruggednesses, where cells are `wide_cell_m` or wider.
constexpr float depth = 1.1F;
constexpr float wide_cell_m = 4000;
constexpr float deepest_share_of_height = 0.8F;
constexpr float least_slope = 2e-5F;
/// A bed falls by this share of the ruggedness from a cell that drains only itself.
constexpr float fall = 0.05F;
/// A hollow of flat land is breached if it is no deeper than these shares of the ruggedness: one
/// for all cells, and one for each metre of their width. Deeper ones stay, and rivers end there.
constexpr float breach = 0.5F;
constexpr float breach_per_m = 0.01F;
} // namespace first_beds

class BedFinder {
public:
    BedFinder(const Job& job, const ParentLand& parent, const Field& rugged)
        : parent_(parent),
          graph_(parent.drainage->graph),
          ground_(*parent.terrain.heights),
          rugged_(rugged),
          sea_(static_cast<float>(parent.sea_level.value_or(no_sea))),
          cell_(static_cast<float>(ground_.grid().coarsest_cell())),
          rivers_{computed(job, ground_.grid(), [this](Cell cell) { return own_bed(cell); }),
                  Field(ground_.grid(), 0),
                  std::vector<Cell>(graph_.cells.storage_size(), no_cell)} {}

    RootRivers run(const Job& job) {
        for (const Cell cell : graph_.downstream(job)) link(cell);
        for (const Cell cell : graph_.upstream(job)) {
            const Cell below = rivers_.receivers[cell];
            if (below == no_cell || is_wet(cell)) continue;
            const float least = is_wet(below) ? surface_at(below) : rivers_.beds[below];
            rivers_.beds[cell] =
                std::max(rivers_.beds[cell], least + first_beds::least_slope * graph_.length[cell]);
        }
        // What the pass above has raised must not climb out of a lake.
        for (const Cell cell : graph_.downstream(job)) {
            const Cell below = rivers_.receivers[cell];
            if (below != no_cell)
                rivers_.beds[below] = std::min(rivers_.beds[below], rivers_.beds[cell]);
        }
        return std::move(rivers_);
    }

private:
    [[nodiscard]] float depth_at(Cell cell) const {
        return std::max((*parent_.lakes)[cell], parent_.drawn ? (*parent_.drawn)[cell] : 0);
    }
    [[nodiscard]] bool is_wet(Cell cell) const {
        return ground_[cell] < sea_ || depth_at(cell) > 0;
    }
    [[nodiscard]] float surface_at(Cell cell) const {
        return std::max(ground_[cell] + depth_at(cell), sea_);
    }
    [[nodiscard]] float cells_drained(Cell cell) const {
        return std::max(1.0F, (*parent_.areas)[cell] / (cell_ * cell_));
    }

    /// A mouth lies on the floor of the sea, so that its bay stays open as the coast gains detail.
    [[nodiscard]] float own_bed(Cell cell) const {
        const float height = ground_[cell];
        if (height < sea_) return std::max(height, sea_ - rugged_[cell] / 4 - 1);
        if (is_wet(cell)) return surface_at(cell);
        const float cut = first_beds::depth * std::min(1.0F, cell_ / first_beds::wide_cell_m) *
                          rugged_[cell] * (1 - 1 / std::sqrt(cells_drained(cell)));
        return height - std::min(cut, first_beds::deepest_share_of_height * (height - sea_));
    }

    [[nodiscard]] bool lies_in_a_deep_hollow(Cell cell) const {
        return !ground_.grid().is_planet() && !is_wet(cell) &&
               parent_.drainage->depths[cell] >
                   rugged_[cell] * (first_beds::breach + first_beds::breach_per_m * cell_);
    }

    [[nodiscard]] bool wraps_round(Cell cell, Cell below) const {
        return ground_.grid().wrap &&
               length_of(graph_.cells.position(below) - graph_.cells.position(cell)) > 2 * cell_;
    }

    void link(Cell cell) {
        const Cell below = graph_.receiver[cell];
        const float area = (*parent_.areas)[cell];
        const bool is_a_river =
            cells_drained(cell) >= first_beds::fewest_root_cells && area >= first_beds::least_area;
        // A river goes on through an inlet to the open sea, which keeps that inlet from closing.
        const bool is_still = ground_[cell] < sea_
                                  ? ground_[below] >= sea_ || rivers_.areas[cell] == 0
                                  : is_wet(cell) && is_wet(below);
        if (!is_a_river || wraps_round(cell, below) || is_still || lies_in_a_deep_hollow(cell) ||
            lies_in_a_deep_hollow(below))
            return;
        rivers_.receivers[cell] = below;
        rivers_.areas[cell] = area;
        rivers_.areas[below] = std::max(area, (*parent_.areas)[below]);
        if (is_wet(below)) return;
        const float fall = std::max(first_beds::least_slope * graph_.length[cell],
                                    first_beds::fall * rugged_[cell] *
                                        std::min(1.0F, cell_ / first_beds::wide_cell_m) /
                                        std::sqrt(cells_drained(cell)));
        // A lake's outlet starts at its level.
        const float own = is_wet(cell) ? rivers_.beds[cell] : rivers_.beds[below];
        rivers_.beds[below] = std::min(own, rivers_.beds[cell] - fall);
    }

    const ParentLand& parent_;
    const FlowGraph& graph_;
    const Field& ground_;
    const Field& rugged_;
    float sea_;
    float cell_;
    RootRivers rivers_;
};

} // namespace

RootRivers root_rivers(const Job& job, const ParentLand& parent, const Field& rugged) {
    return BedFinder(job, parent, rugged).run(job);
}

} // namespace cratona
