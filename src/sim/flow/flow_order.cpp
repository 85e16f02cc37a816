// Topological order by Kahn's algorithm. A cell waits for its donors and for a scan to reach it; an
// outlet also for itself, so for ever. The scan takes a block of rows at a time, and the queue then
// runs dry, which keeps neighbours close in the order and so in the cache.
//
// Strips of rows are sorted side by side. A trunk is a cell downstream of a flow from one strip
// into another. Trunks and their donors come last, in the turns that one queue would have given
// them.
#include "sim/flow/flow_order.hpp"

#include <queue>
#include <stdexcept>

namespace cratona {
namespace {

constexpr int rows_per_block = 8;
/// Added to what a trunk waits for, which is at most 10.
constexpr std::uint8_t trunk_mark = 0x80;

/// A cell's turn in one queue over the whole grid: `steps` below the cell that the scan of `block`
/// set free, which is its `source`.
struct QueueTurn {
    int block;
    int steps;
    Cell source;
    Cell cell;

    bool operator<(const QueueTurn& other) const {
        return std::tie(block, steps, source) < std::tie(other.block, other.steps, other.source);
    }
    bool operator>(const QueueTurn& other) const { return other < *this; }
};

/// Each border between strips adds trunks, which only one core can work on.
Bands strips_of(const Cells& cells, Sorting sorting) {
    constexpr int fewest_rows_to_halve = 128;
    constexpr int rows_for_another_strip = 256;
    const int most = sorting == Sorting::whole || cells.rows() < fewest_rows_to_halve
                         ? 1
                         : std::max(2, cells.rows() / rows_for_another_strip);
    const int rows = rows_per_block * std::min(most, thread_count());
    return {cells.rows(), (cells.rows() + rows - 1) / rows * rows_per_block};
}

class Strip {
public:
    Strip(const Cells& cells, Band rows, const Cell* receivers, std::uint8_t* waiting)
        : cells_(cells),
          rows_(rows),
          own_(cells.range_of(rows)),
          receivers_(receivers),
          waiting_(waiting) {}

    [[nodiscard]] Cell first() const { return own_.first; }

    void count_donors(const Job& job) {
        const auto [own, to, waiting] = std::tuple(own_, receivers_, waiting_);
        std::fill_n(waiting + own.first, own.length, 1);
        for (int row = rows_.begin; row < rows_.end; ++row) {
            job.throw_if_cancelled();
            const Cell start = cells_.first_of(row);
            for (const Cell receiver : std::span(to + start, cells_.columns())) {
                if (own.holds(receiver)) [[likely]] {
                    ++waiting[receiver];
                } else {
                    beyond_.push_back(receiver);
                }
            }
        }
    }

    /// This writes to other strips.
    void mark_trunks() const {
        for (Cell cell : beyond_) {
            ++waiting_[cell];
            for (; waiting_[cell] < trunk_mark; cell = receivers_[cell])
                waiting_[cell] += trunk_mark;
        }
    }

    /// Puts the cells that drain into no trunk at `order`, and returns their count.
    std::ptrdiff_t sort(const Job& job, Cell* const order) {
        struct Queued {
            Cell cell;
            Cell source;
        };
        // Few of its pages are ever touched, since each block starts it anew.
        const auto room = std::make_unique_for_overwrite<Queued[]>(own_.length + 1);
        const auto [own, to, waiting] = std::tuple(own_, receivers_, waiting_);
        Cell* sorted = order;
        for (int top = rows_.begin; top < rows_.end; top += rows_per_block) {
            job.throw_if_cancelled();
            Queued* end = room.get();
            for (int row = top; row < std::min(top + rows_per_block, rows_.end); ++row) {
                const Cell start = cells_.first_of(row);
                const Cell stop = start + cells_.columns();
                for (Cell cell = start; cell < stop; ++cell) --waiting[cell];
                for (Cell cell = start; cell < stop; ++cell) {
                    *end = {cell, cell};
                    end += static_cast<int>(waiting[cell] == 0);
                }
            }
            const Queued* next = room.get();
            for (int steps = 0; next != end; ++steps) {
                for (const Queued* const stop = end; next != stop; ++next) {
                    const auto [cell, source] = *next;
                    const Cell receiver = to[cell];
                    if (!own.holds(receiver) || waiting[receiver] >= trunk_mark) [[unlikely]] {
                        mouths.push_back({top / rows_per_block, steps, source, cell});
                        continue;
                    }
                    *sorted++ = cell;
                    *end = {receiver, source};
                    end += static_cast<int>(--waiting[receiver] == 0);
                }
            }
        }
        return sorted - order;
    }

    std::vector<QueueTurn> mouths; ///< The cells that drain into trunks, in their turns.

private:
    const Cells& cells_;
    Band rows_;
    CellRange own_;
    const Cell* receivers_;
    std::uint8_t* waiting_;
    std::vector<Cell> beyond_; ///< The receivers in other strips.
};

std::vector<Cell> sort_trunks(const Cells& cells, const std::vector<Strip>& strips,
                              const Cell* receivers, std::uint8_t* waiting) {
    std::vector<Cell> order;
    std::priority_queue<QueueTurn, std::vector<QueueTurn>, std::greater<>> freed;
    const auto take = [&](QueueTurn turn) {
        order.push_back(turn.cell);
        const Cell trunk = receivers[turn.cell];
        if (--waiting[trunk] != trunk_mark) return;
        freed.push(std::max(QueueTurn{turn.block, turn.steps + 1, turn.source, trunk},
                            QueueTurn{cells.row_of(trunk) / rows_per_block, 0, trunk, trunk}));
    };
    const auto take_freed = [&] {
        const QueueTurn turn = freed.top();
        freed.pop();
        take(turn);
    };
    for (const Strip& strip : strips) {
        for (const QueueTurn& mouth : strip.mouths) {
            while (!freed.empty() && freed.top() < mouth) take_freed();
            take(mouth);
        }
    }
    while (!freed.empty()) take_freed();
    return order;
}

} // namespace

FlowOrder::FlowOrder(const Cells& cells, Sorting sorting)
    : sorting_(sorting), order_(cells.storage_size()) {}

void FlowOrder::sort(const Job& job, const Cells& cells, const Cell* receivers) {
    const Bands rows = strips_of(cells, sorting_);
    Buffer<std::uint8_t> waiting(cells.storage_size());
    std::vector<Strip> strips;
    strips.reserve(rows.count());
    for (int i = 0; i < rows.count(); ++i)
        strips.emplace_back(cells, rows[i], receivers, waiting.data());
    for_each_band(job.silent(), rows, [&](Band band) { strips[band.index].count_donors(job); });
    for (const Strip& strip : strips) strip.mark_trunks();

    strips_.resize(strips.size());
    for_each_band(job.silent(), rows, [&](Band band) {
        Strip& strip = strips[band.index];
        Cell* const place = &order_[strip.first() - strips.front().first()];
        strips_[band.index] = {place, place + strip.sort(job, place)};
    });
    trunks_ = sort_trunks(cells, strips, receivers, waiting.data());
}

std::ptrdiff_t FlowOrder::whole_length() const {
    if (sorting_ != Sorting::whole) throw std::logic_error("Strips are not swept as one.");
    return strips_.empty() ? 0 : std::ssize(strips_.front());
}

void FlowOrder::for_each_run_downstream(const Job& job, const RunWork& work) const {
    const auto sweep = [&](std::span<const Cell> left) {
        for (std::size_t count = 0; !left.empty(); left = left.subspan(count)) {
            job.throw_if_cancelled();
            count = std::min(left.size(), longest_run);
            work(left.first(count));
        }
    };
    for_each_band(job.silent(), {static_cast<int>(strips_.size()), 1},
                  [&](Band band) { sweep(strips_[band.index]); });
    sweep(trunks_);
}

void FlowOrder::for_each_run_upstream(const Job& job, const RunWork& work) const {
    const auto sweep = [&](std::span<const Cell> left) {
        for (std::size_t count = 0; !left.empty(); left = left.first(left.size() - count)) {
            job.throw_if_cancelled();
            count = std::min(left.size(), longest_run);
            work(left.last(count));
        }
    };
    sweep(trunks_);
    for_each_band(job.silent(), {static_cast<int>(strips_.size()), 1},
                  [&](Band band) { sweep(strips_[band.index]); });
}

} // namespace cratona
