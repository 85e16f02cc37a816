#pragma once

#include "base/buffer.hpp"
#include "grid/cells.hpp"

#include <span>

namespace cratona {

/// Cells in an order, forwards or backwards, for a loop that ends soon after its job is cancelled.
template <int Step>
struct Sweep {
    [[nodiscard]] Sweep begin() const { return *this; }
    [[nodiscard]] std::ptrdiff_t end() const { return stop; }
    Cell operator*() const { return order[index]; }
    bool operator==(std::ptrdiff_t other) const { return index == other; }
    void operator++() {
        index += Step;
        constexpr int cells_between_checks = 1 << 20;
        if (index % cells_between_checks == 0) job->throw_if_cancelled();
    }

    const Job* job;
    const Cell* order;
    std::ptrdiff_t index;
    std::ptrdiff_t stop;
};

/// Either way, the donors of each cell come in the same order, so sums along the flow have the same
/// bits.
enum class Sorting {
    whole, ///< One order on any machine, for work that lists or numbers what it meets.
    strips ///< In strips of rows that are swept side by side, as many as there are threads.
};

/// The cells of a flow graph but its outlets, each before its receiver.
class FlowOrder {
public:
    static constexpr std::size_t longest_run = 256;
    using RunWork = std::function<void(std::span<const Cell>)>;

    FlowOrder(const Cells& cells, Sorting sorting);

    void sort(const Job& job, const Cells& cells, const Cell* receivers);

    /// These two need `Sorting::whole`.
    [[nodiscard]] Sweep<1> downstream(const Job& job) const {
        return {&job, order_.data(), 0, whole_length()};
    }
    [[nodiscard]] Sweep<-1> upstream(const Job& job) const {
        return {&job, order_.data(), whole_length() - 1, -1};
    }
    /// Hand out all cells in runs. Within a run they always stand in downstream order.
    void for_each_run_downstream(const Job& job, const RunWork& work) const;
    void for_each_run_upstream(const Job& job, const RunWork& work) const;

    /// Room for a number in each cell, at the cost of the order until the next `sort`.
    [[nodiscard]] Cell* lend_memory() { return order_.data(); }

private:
    [[nodiscard]] std::ptrdiff_t whole_length() const;

    Sorting sorting_;
    Buffer<Cell> order_;
    std::vector<std::span<const Cell>> strips_; ///< Parts of `order_`. The first is at its start.
    std::vector<Cell> trunks_;                  ///< The rivers that join the strips.
};

} // namespace cratona
