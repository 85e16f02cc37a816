#pragma once

#include "sim/flow/flow_order.hpp"

#include <limits>

namespace cratona {

inline constexpr float no_sea = std::numeric_limits<float>::lowest();

/// A cell of water that stands at a set level, and takes in all that comes, as the sea does.
struct Sink {
    Cell cell;
    float level;
};

/// Where the water of each cell goes. Following receivers always ends at an outlet, which is its
/// own receiver: a cell of the sea, a sink, one on the border or, in a world with none, its lowest
/// pit. Closed hollows are left over their lowest pass, so inside them the way may lead uphill.
struct FlowGraph {
    explicit FlowGraph(const Grid& grid, Sorting sorting = Sorting::whole);

    /// Ground below `sea_level` is sea. The seed settles the choice between slopes that are about
    /// as steep, which keeps streams off the grid's axes.
    void route(const Job& job, const Field& heights, float sea_level, std::uint64_t seed);

    /// The same, but each pit is an outlet, so that no cell depends on ground far away.
    void route_into_pits(const Job& job, const Field& heights, float sea_level, std::uint64_t seed);

    /// Every cell but the outlets, each before its receiver, or each after it, if sorted whole.
    [[nodiscard]] Sweep<1> downstream(const Job& job) const { return order.downstream(job); }
    [[nodiscard]] Sweep<-1> upstream(const Job& job) const { return order.upstream(job); }
    /// The same for any sorting, and on several cores for strips. `work` may read and write the
    /// cell and its receiver.
    template <class Work>
    void for_each_downstream(const Job& job, const Work& work) const {
        order.for_each_run_downstream(job, [&](std::span<const Cell> run) {
            const Work own = work;
            for (const Cell cell : run) own(cell);
        });
    }
    template <class Work>
    void for_each_upstream(const Job& job, const Work& work) const {
        order.for_each_run_upstream(job, [&](std::span<const Cell> run) {
            const Work own = work;
            for (std::size_t i = run.size(); i-- > 0;) own(run[i]);
        });
    }
    [[nodiscard]] bool is_outlet(Cell cell) const { return receiver[cell] == cell; }

    /// Adds each cell's value to those of all the cells downstream of it.
    void accumulate(const Job& job, float* values) const;
    /// The square metres that drain through each cell, each times its `runoff` if there is one.
    void drained_areas(const Job& job, const Field* runoff, float* areas) const;
    /// The level that water stands at before it can leave: the height itself, outside hollows.
    void spill_levels(const Job& job, const Field& heights, float* levels) const;

    [[nodiscard]] std::size_t byte_size() const {
        constexpr std::size_t bytes_per_cell = 2 * sizeof(Cell) + 2 * sizeof(float);
        return cells.byte_size() + cells.storage_size() * bytes_per_cell;
    }

    Cells cells;
    std::vector<Sink> sinks; ///< In the order of their cells. Set them before `route`.
    Buffer<Cell> receiver;
    /// Metres to the receiver. Work that is done with this or the slant may borrow its memory.
    Buffer<float> length;
    /// How many times steeper the ground is than the way to the receiver, from 1 to 2.
    Buffer<float> slant;
    FlowOrder order;
};

} // namespace cratona
