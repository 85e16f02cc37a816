// New rivers, by walks of steepest descent. Only a walk that reaches a river or standing water
// within a fixed number of steps counts, so what is promoted is joined to the rest by construction.
// A new bed keeps only part of each drop, which gives concave, branching valleys on the next level.
#include "base/hash.hpp"
#include "grid/cells.hpp"
#include "sim/tiles/tile.hpp"

namespace cratona {

namespace {

namespace promoting {
/// A stream drains at least so many cells, and so many square metres.
constexpr float fewest_cells = 28;
constexpr float least_area = 10e3F;
/// The share of a drop that a bed loses, on gentle ground that water has shaped.
constexpr float deepening = 0.75F;
constexpr double corner_cells = 48;
/// The step of a cell that takes in water, and of one from which none leaves.
constexpr int ends = 0;
constexpr int is_stuck = std::numeric_limits<int>::max();
} // namespace promoting

class StreamPromoter {
public:
    explicit StreamPromoter(GrowingTile& tile)
        : tile_(tile),
          land_(tile.land),
          steps_(land_.height.size(), promoting::is_stuck),
          counts_(steps_.size()),
          needed_(std::max(promoting::fewest_cells,
                           promoting::least_area / (tile.level.cell * tile.level.cell))) {
        tile.window.reach(1);
        find_steps();
        part_faces_at_corners();
        count_walks();
        tile.window.reach(tile.level.longest_walk + 1);
    }

    /// The node of a cell, if it gets one.
    [[nodiscard]] std::optional<RiverNode> node_at(int x, int y) const {
        const int cell = land_.rect.index_of(x, y);
        if (!is_promoted(cell) || tile_.outlet[cell] >= 0) return std::nullopt;
        const float area = static_cast<float>(counts_[cell]) * tile_.level.cell * tile_.level.cell;
        RiverNode node{.id = id_of(cell), .x = x + 0.5, .y = y + 0.5, .area = area, .is_new = true};
        if (steps_[cell] == promoting::ends) {
            if (!is_a_mouth(cell)) return std::nullopt;
            const bool is_sea = land_.height[cell] <= tile_.level.root.sea_level();
            node.bed = is_sea ? std::max(tile_.drowned[cell], land_.height[cell] - tile_.drop[cell])
                              : land_.height[cell];
            node.discharge = area * land_.runoff[cell];
            node.is_in_a_lake = !is_sea;
            return node;
        }
        int end = cell;
        for (; steps_[end] != promoting::ends; end += steps_[end]) node.bed += kept_drop(end);
        node.bed += land_.height[end];
        node.discharge = area * land_.runoff[end];
        node.receiver = id_of(cell + steps_[cell]);
        if (tile_.outlet[end] < 0) return node;
        const RiverNode& joined = land_.rivers[tile_.outlet[end]];
        if (cell + steps_[cell] == end) node.receiver = joined.id;
        node.bed = std::max(node.bed, joined.bed);
        node.area = std::min(node.area, joined.area);
        node.discharge = std::min(node.discharge, joined.discharge);
        return node;
    }

private:
    [[nodiscard]] bool is_promoted(int cell) const {
        return static_cast<float>(counts_[cell]) >= needed_;
    }

    [[nodiscard]] bool is_a_mouth(int cell) const {
        return std::ranges::any_of(ways, [&](CellStep way) {
            const int step = way.y * land_.rect.width() + way.x;
            return steps_[cell - step] == step && is_promoted(cell - step);
        });
    }

    [[nodiscard]] std::uint64_t id_of(int cell) const {
        const FaceCell own = tile_.window.owner_at(cell);
        return hash_of(tile_.level.lattice.level(), own.face, own.x, own.y);
    }

    [[nodiscard]] double kept_drop(int cell) const {
        const float gentleness = steepening_room(tile_, cell);
        const float lost = promoting::deepening * tile_.dissection[cell] * tile_.level.strength *
                           gentleness * tile_.level.recipe.erosion;
        return (double{land_.height[cell]} - land_.height[cell + steps_[cell]]) * (1 - lost);
    }

    void find_steps() {
        const std::vector<float>& heights = land_.height;
        tile_.window.for_each([&, down = land_.rect.width()](int i) {
            float steepest = 0;
            int best = promoting::is_stuck;
#pragma GCC unroll 8
            for (const CellStep way : ways) {
                const int step = way.y * down + way.x;
                const float slope =
                    (heights[i] - heights[i + step]) * (way.x != 0 && way.y != 0 ? 0.7071F : 1);
                best = slope > steepest ? step : best;
                steepest = std::max(steepest, slope);
            }
            const float sand = land_.sand[i];
            const float freedom = tile_.freedom[i];
            const float water = std::max(tile_.course[i], heights[i] - tile_.drowned[i]);
            best = std::min(freedom, 0.5F - sand) > 0 ? best : promoting::is_stuck;
            steps_[i] = water > 0 ? promoting::ends : best;
        });
    }

    /// Near a corner of the cube, two faces do not wear their shared ground quite alike. A new
    /// stream across their edge might end where the other has none.
    void part_faces_at_corners() {
        const TileLattice& lattice = tile_.level.lattice;
        const CellRect& rect = land_.rect;
        if (lattice.owns(rect.grown(1))) return;
        for (int y = rect.top; y < rect.bottom; ++y) {
            for (int x = rect.left; x < rect.right; ++x) {
                int& step = steps_[rect.index_of(x, y)];
                if (step != promoting::ends && lattice.cells_to_edge(x + 0.5, y + 0.5) < 1 &&
                    lattice.cells_to_corner(x + 0.5, y + 0.5) < promoting::corner_cells)
                    step = promoting::is_stuck;
            }
        }
    }

    void count_walks() {
        const CellRect good = tile_.window.good();
        // A walk stays within its length of its first row, so stripes that far apart count at once.
        const int rows = 2 * tile_.level.longest_walk + 1;
        const Bands stripes{good.height(), rows};
        for (const int parity : {0, 1}) {
            for_each_band(tile_.window.job(), stripes, [&](Band band) {
                for (int row = band.begin; band.index % 2 == parity && row < band.end; ++row) {
                    const int first = land_.rect.index_of(good.left, good.top + row);
                    for (int start = first; start < first + good.width(); ++start)
                        count_walk(start);
                }
            });
        }
    }

    void count_walk(int start) {
        int end = start;
        for (int left = tile_.level.longest_walk;
             left > 0 && steps_[end] != promoting::ends && steps_[end] != promoting::is_stuck;
             --left)
            end += steps_[end];
        if (steps_[end] != promoting::ends) return;
        for (int cell = start; cell != end; cell += steps_[cell]) ++counts_[cell];
        ++counts_[end];
    }

    const GrowingTile& tile_;
    const Patch& land_;
    std::vector<int> steps_; ///< From each cell to its receiver.
    std::vector<int> counts_;
    float needed_;
};

} // namespace

void promote_streams(const CellRect& rect, GrowingTile& tile) {
    if (tile.level.longest_walk == 0) return;
    const StreamPromoter finder(tile);
    std::vector<RiverNode> found;
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) {
            if (const auto node = finder.node_at(x, y)) found.push_back(*node);
        }
    }
    tile.land.rivers.insert(tile.land.rivers.end(), found.begin(), found.end());
}

} // namespace cratona
