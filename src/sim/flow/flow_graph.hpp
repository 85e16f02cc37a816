#pragma once

#include "base/buffer.hpp"
#include "grid/cells.hpp"

#include <limits>
#include <span>

namespace cratona {

inline constexpr float no_sea = std::numeric_limits<float>::lowest();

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

/// A cell of water that stands at a set level, and takes in all that comes, as the sea does.
struct Sink {
    Cell cell;
    float level;
};

/// Where the water of each cell goes. Following receivers always ends at an outlet, which is its
/// own receiver: a cell of the sea, a sink, one on the border or, in a world with none, its lowest
/// pit. Closed hollows are left over their lowest pass, so inside them the way may lead uphill.
struct FlowGraph {
    explicit FlowGraph(const Grid& grid);

    /// Ground below `sea_level` is sea. The seed settles the choice between slopes that are about
    /// as steep, which keeps streams off the grid's axes.
    void route(const Job& job, const Field& heights, float sea_level, std::uint64_t seed);

    /// The same, but each pit is an outlet, so that no cell depends on ground far away.
    void route_into_pits(const Job& job, const Field& heights, float sea_level, std::uint64_t seed);

    /// Every cell but the outlets, each before its receiver.
    [[nodiscard]] Sweep<1> downstream(const Job& job) const {
        return {&job, order_.data(), 0, ordered_};
    }
    /// Every cell but the outlets, each after its receiver.
    [[nodiscard]] Sweep<-1> upstream(const Job& job) const {
        return {&job, order_.data(), ordered_ - 1, -1};
    }
    [[nodiscard]] bool is_outlet(Cell cell) const { return receiver[cell] == cell; }

    /// Adds each cell's value to those of all the cells downstream of it.
    void accumulate(const Job& job, float* values) const;
    /// The square metres that drain through each cell, each times its `runoff` if there is one.
    void drained_areas(const Job& job, const Field* runoff, float* areas) const;
    /// The level that water stands at before it can leave: the height itself, outside hollows.
    void spill_levels(const Job& job, const Field& heights, float* levels) const;

    [[nodiscard]] std::size_t byte_size() const {
        constexpr std::size_t bytes_per_cell = 2 * sizeof(Cell) + 2 * sizeof(float) + 1;
        return cells.byte_size() + cells.storage_size() * bytes_per_cell;
    }

    Cells cells;
    std::vector<Sink> sinks; ///< In the order of their cells. Set them before `route`.
    Buffer<Cell> receiver;
    Buffer<float> length; ///< Metres to the receiver.
    /// How many times steeper the ground is than the way to the receiver, from 1 to 2.
    Buffer<float> slant;

private:
    void sort_downstream(const Job& job);

    Buffer<Cell> order_;
    Buffer<std::uint8_t> waiting_;
    std::ptrdiff_t ordered_ = 0;
};

} // namespace cratona
