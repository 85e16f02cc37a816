// Basins by pointer jumping. Each cell points to one downstream of it, and takes over that one's
// pointer until it reaches the end of its way, which holds the basin's number with its bits
// flipped. A band that fits the cache first does so among its own cells, and then follows the ways
// that leave.
#include "sim/flow/stages.hpp"

#include <atomic>
#include <utility>

namespace cratona {
namespace {

constexpr int cells_per_basin_band = 1 << 16;

/// Sweeps in turn along the rows and against them, so that ways of every bearing shorten quickly.
void jump_within(const Cells& cells, Band band, int* const pointers) {
    const CellRange own = cells.range_of(band);
    const auto jump = [=](Cell cell) {
        const Cell next = pointers[cell];
        pointers[cell] = pointers[own.holds(next) ? next : cell];
    };
    std::vector<Cell> unfinished(own.length);
    std::size_t count = 0;
    const auto jump_and_note = [&](Cell cell) {
        jump(cell);
        unfinished[count] = cell;
        count += static_cast<std::size_t>(own.holds(pointers[cell]));
    };
    const int columns = cells.columns();
    for (int row = band.begin; row < band.end; ++row) {
        for (Cell cell = cells.first_of(row), end = cell + columns; cell < end; ++cell)
            jump_and_note(cell);
    }
    while (count > 0) {
        const std::span left(unfinished.data(), std::exchange(count, 0));
        std::ranges::reverse(left);
        std::ranges::for_each(left, jump_and_note);
    }
}

} // namespace

void label_basins(const Job& job, const FlowGraph& graph, std::span<const Cell> pits, int* basins) {
    const Cells& cells = graph.cells;
    const int columns = cells.columns();
    const Bands bands = Bands::of(cells.rows(), columns, cells_per_basin_band);
    for_each_band(job, bands, [&](Band band) {
        const Cell* const to = graph.receiver.data();
        for (int row = band.begin; row < band.end; ++row) {
            for (Cell cell = cells.first_of(row), end = cell + columns; cell < end; ++cell)
                basins[cell] = to[cell] == cell ? ~0 : to[cell];
        }
        const CellRange own = cells.range_of(band);
        for (auto pit = std::ranges::lower_bound(pits, own.first);
             pit != pits.end() && own.holds(*pit); ++pit)
            basins[*pit] = ~static_cast<int>(pit - pits.begin() + 1);
        jump_within(cells, band, basins);
    });
    // Whichever pointer another band shows just then leads to the same end.
    const auto shared = [=](Cell cell) { return std::atomic_ref(basins[cell]); };
    for_each_band(job, bands, [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            for (Cell cell = cells.first_of(row), end = cell + columns; cell < end; ++cell) {
                const Cell exit = shared(cell).load(std::memory_order_relaxed);
                if (exit < 0) continue;
                int last = exit;
                while (last >= 0) last = shared(last).load(std::memory_order_relaxed);
                shared(exit).store(last, std::memory_order_relaxed);
                shared(cell).store(last, std::memory_order_relaxed);
            }
        }
    });
    cells.for_each(job, [=](Cell cell) { basins[cell] = ~basins[cell]; });
}

} // namespace cratona
