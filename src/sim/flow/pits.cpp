// Flow routing through depressions (Cordonnier, Bovy and Braun 2019). The basins of the pits,
// joined by their passes, form a graph, whose minimum spanning tree holds the lowest way out of
// each. The receivers from each pass down to its pit are reversed, and no height changes.
#include "base/hash.hpp"
#include "sim/flow/stages.hpp"

#include <numeric>
#include <utility>

namespace cratona {
namespace {

/// All ground that drains to an outlet already. The basin of pit `i` is `i + 1`.
constexpr int outside = 0;

struct Pass {
    float height;
    std::array<Cell, 2> cells; ///< One cell twice for a way over the border.
    std::array<int, 2> basins;

    /// Equal heights are settled by a hash, or water would cross level ground in straight lines.
    bool operator<(const Pass& other) const {
        if (height != other.height) return height < other.height;
        return mix(std::bit_cast<std::uint64_t>(cells)) <
               mix(std::bit_cast<std::uint64_t>(other.cells));
    }
};

/// Keeps the lowest pass between two basins for as long as no other pair takes its place in a small
/// table. Most higher passes are thus dropped before the tree is built.
class PassList {
public:
    void offer(const Pass& pass) {
        const auto [low, high] = std::minmax(pass.basins[0], pass.basins[1]);
        int& index = latest_[(low * hash_factor + high) % latest_.size()];
        if (index > 0) {
            Pass& known = passes[index - 1];
            if (std::min(known.basins[0], known.basins[1]) == low &&
                std::max(known.basins[0], known.basins[1]) == high) {
                if (pass < known) known = pass;
                return;
            }
        }
        passes.push_back(pass);
        index = static_cast<int>(passes.size());
    }

    std::vector<Pass> passes;

private:
    static constexpr unsigned hash_factor = 0x9e37U;
    static constexpr int table_size = 4096;

    std::array<int, table_size> latest_{};
};

class PassFinder {
public:
    PassFinder(const Cells& cells, const Field& heights, float sea_level, const int* basins)
        : cells_(cells), heights_(heights.data()), sea_level_(sea_level), basins_(basins) {}

    void search(int row, PassList& list) const {
        const int last = cells_.columns() - 1;
        const bool is_outer = cells_.is_outer_row(cells_.place_in_row(row, 0).y);
        for (int x = 0; x <= last; x += is_outer ? 1 : std::max(1, last))
            search_at_edge(cells_.place_in_row(row, x), list);
        if (is_outer) return;

        // Gathered without a branch, since few cells lie on a divide and none can guess which.
        constexpr int cells_at_once = 256;
        std::array<Cell, cells_at_once> found{};
        const Cell end = cells_.first_of(row) + last;
        for (Cell start = cells_.first_of(row) + 1; start < end; start += std::ssize(found)) {
            const Cell stop = std::min<Cell>(end, start + std::ssize(found));
            for (int way = 0; way < 4; ++way) {
                const int offset = cells_.offset(way);
                if (std::equal(basins_ + start, basins_ + stop, basins_ + start + offset)) continue;
                int count = 0;
                for (Cell cell = start; cell < stop; ++cell) {
                    found[count] = cell;
                    count += static_cast<int>(basins_[cell] != basins_[cell + offset]);
                }
                for (int i = 0; i < count; ++i) offer(found[i], found[i] + offset, list);
            }
        }
    }

private:
    void offer(Cell from, Cell to, PassList& list) const {
        list.offer({std::max({heights_[from], heights_[to], sea_level_}),
                    {from, to},
                    {basins_[from], from == to ? outside : basins_[to]}});
    }

    void search_at_edge(FaceCell place, PassList& list) const {
        const Cell cell = cells_.at(place);
        if (cells_.has_border() && basins_[cell] != outside) offer(cell, cell, list);
        for (int way = 0; way < 8; ++way) {
            const Cell other = cells_.neighbour(place, way);
            if (other != no_cell && basins_[other] != basins_[cell]) offer(cell, other, list);
        }
    }

    const Cells& cells_;
    const float* heights_;
    float sea_level_;
    const int* basins_;
};

/// In a list for each band, since joining them would hold them twice.
using PassLists = std::vector<std::vector<Pass>>;

PassLists passes_between(const Job& job, const Cells& cells, const PassFinder& finder) {
    constexpr int cells_per_band = 1 << 15;
    const Bands bands = Bands::of(cells.rows(), cells.columns(), cells_per_band);
    PassLists of_bands(bands.count());
    for_each_band(job, bands, [&](Band band) {
        PassList list;
        for (int row = band.begin; row < band.end; ++row) finder.search(row, list);
        of_bands[band.index] = list.passes; // A copy has no spare capacity.
    });
    return of_bands;
}

/// Basins that are joined already, as a union-find.
class BasinGroups {
public:
    explicit BasinGroups(int count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    [[nodiscard]] std::array<int, 2> beside(const Pass& pass) {
        return {group_of(pass.basins[0]), group_of(pass.basins[1])};
    }
    /// Returns whether they were apart.
    bool join_over(const Pass& pass) {
        const auto [one, other] = beside(pass);
        parents_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    int group_of(int basin) {
        while (parents_[basin] != basin) basin = parents_[basin] = parents_[parents_[basin]];
        return basin;
    }

    std::vector<int> parents_;
};

/// Drops the passes within a group, and notes the lowest that leads out of each.
void sift_passes(BasinGroups& groups, std::vector<Pass>& passes, std::vector<const Pass*>& lowest) {
    auto kept = passes.begin();
    for (const Pass pass : passes) {
        const std::array sides = groups.beside(pass);
        if (sides[0] == sides[1]) continue;
        for (const int side : sides) {
            if (lowest[side] == nullptr || pass < *lowest[side]) lowest[side] = &*kept;
        }
        *kept++ = pass;
    }
    passes.erase(kept, passes.end());
}

/// Borůvka's method: each round joins every group of basins over its lowest pass.
std::vector<Pass> lowest_tree(const Job& job, PassLists lists, int basin_count) {
    BasinGroups groups(basin_count);
    std::vector<Pass> tree;
    std::vector<const Pass*> lowest;
    while (!std::ranges::all_of(lists, std::ranges::empty)) {
        job.throw_if_cancelled();
        lowest.assign(basin_count, nullptr);
        for (std::vector<Pass>& passes : lists) sift_passes(groups, passes, lowest);
        for (const Pass* const pass : lowest) {
            if (pass != nullptr && groups.join_over(*pass)) tree.push_back(*pass);
        }
    }
    return tree;
}

/// Turns round the way from `from` down to its pit, and leads it on to `to`.
void spill(FlowGraph& graph, Cell from, Cell to) {
    const Cells& cells = graph.cells;
    auto length = static_cast<float>(
        from == to ? cells.grid().cell_x
                   : length_of(cells.between(cells.position(from), cells.position(to))));
    for (;;) {
        const Cell next = std::exchange(graph.receiver[from], to);
        std::swap(graph.length[from], length);
        graph.slant[from] = 1;
        if (next == from) return;
        to = std::exchange(from, next);
    }
}

/// Takes the tree apart from its leaves, each of which drains over the one pass that it has left.
void spill_towards(int root, const std::vector<Pass>& tree, int basin_count, FlowGraph& graph) {
    std::vector<int> pass_count(basin_count);
    std::vector<int> pass_sum(basin_count); // With one left, the sum by XOR is its index.
    for (int index = 0; index < std::ssize(tree); ++index) {
        for (const int basin : tree[index].basins) {
            ++pass_count[basin];
            pass_sum[basin] ^= index;
        }
    }
    for (int start = 0; start < basin_count; ++start) {
        for (int leaf = start; leaf != root && pass_count[leaf] == 1;) {
            const int index = pass_sum[leaf];
            const Pass& pass = tree[index];
            const int own = pass.basins[0] == leaf ? 0 : 1;
            spill(graph, pass.cells[own], pass.cells[1 - own]);
            pass_count[leaf] = 0;
            leaf = pass.basins[1 - own];
            --pass_count[leaf];
            pass_sum[leaf] ^= index;
        }
    }
}

} // namespace

void drain_pits(const Job& job, const Field& heights, float sea_level, std::span<const Cell> pits,
                FlowGraph& graph) {
    const int basin_count = static_cast<int>(pits.size()) + 1;
    int* const basins = graph.order.lend_memory();
    label_basins(job, graph, pits, basins);
    const std::vector<Pass> tree = lowest_tree(
        job, passes_between(job, graph.cells, {graph.cells, heights, sea_level, basins}),
        basin_count);
    const bool has_outlets = tree.size() == pits.size();
    const auto height_of = [&](Cell pit) { return heights.data()[pit]; };
    const int root = has_outlets ? outside : basins[std::ranges::min(pits, {}, height_of)];
    spill_towards(root, tree, basin_count, graph);
}

} // namespace cratona
