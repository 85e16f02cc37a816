// A Euclidean distance transform by vector propagation (Danielsson 1980): each cell takes the
// nearest of its neighbours' sources. It errs by a fraction of a cell at most.

#include "sim/relief/distance.hpp"

#include "base/portable_math.hpp"
#include "grid/cells.hpp"

#include <limits>
#include <vector>

namespace cratona {
namespace {

/// On a tile or a planet the sweeps are repeated until nothing changes, but at most this often.
constexpr int most_rounds = 8;

class NearestSources {
public:
    explicit NearestSources(const Field& sources)
        : cells_(sources.grid()), states_(cells_.storage_size()) {
        const Grid& grid = sources.grid();
        if (grid.wrap) period_ = to_floats({grid.length_x(), grid.length_y(), 0});
        cells_.for_each_row(Job(), [&](int row, Cell first) {
            for (int x = 0; x < cells_.columns(); ++x) {
                const bool is_source = sources.data()[first + x] > 0;
                states_[first + x] = {to_floats(cells_.position(cells_.place_in_row(row, x))),
                                      is_source ? first + x : no_cell,
                                      is_source ? 0 : std::numeric_limits<float>::infinity()};
            }
        });
    }

    /// Down the rows and up again. Returns whether any cell found a nearer source.
    bool sweep(const Job& job) {
        has_changed_ = false;
        for (int row = 0; row < cells_.rows(); ++row) sweep_row(job, row, {4, 5, 6, 7});
        for (int row = cells_.rows() - 1; row >= 0; --row) sweep_row(job, row, {4, 3, 2, 1});
        return has_changed_;
    }

    /// In a straight line, which on a planet runs below the ground.
    [[nodiscard]] float squared_distance(Cell cell) const { return states_[cell].squared_distance; }
    [[nodiscard]] const Cells& cells() const { return cells_; }

private:
    struct State {
        std::array<float, 3> position;
        Cell source;
        float squared_distance;
    };

    /// To the right with these neighbours, and back with the one on the right.
    void sweep_row(const Job& job, int row, const std::array<int, 4>& neighbours) {
        job.throw_if_cancelled();
        const Cell first = cells_.first_of(row);
        FaceCell place = cells_.place_in_row(row, 0);
        const int last = cells_.columns() - 1;
        const bool is_outer = cells_.is_outer_row(place.y);
        const auto visit = [&](std::span<const int> its_ways) {
            const Cell cell = first + place.x;
            if (states_[cell].squared_distance == 0) return;
            const bool is_inner = !is_outer && place.x > 0 && place.x < last;
            for (const int way : its_ways)
                adopt(states_[cell],
                      is_inner ? cell + cells_.offset(way) : cells_.neighbour(place, way));
        };
        for (; place.x <= last; ++place.x) visit(neighbours);
        while (--place.x >= 0) visit(std::array{0});
    }

    void adopt(State& state, Cell neighbour) {
        const Cell source = neighbour == no_cell ? no_cell : states_[neighbour].source;
        if (source == no_cell || source == state.source) return;
        float squared = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const float apart = std::abs(state.position[axis] - states_[source].position[axis]);
            const float shortest =
                period_[axis] > 0 ? std::min(apart, period_[axis] - apart) : apart;
            squared += shortest * shortest;
        }
        if (squared >= state.squared_distance) return;
        state.source = source;
        state.squared_distance = squared;
        has_changed_ = true;
    }

    Cells cells_;
    Buffer<State> states_;
    std::array<float, 3> period_{};
    bool has_changed_ = false;
};

} // namespace

Field distances_to(const Job& job, const Field& sources, double farthest) {
    const Grid& grid = sources.grid();
    NearestSources nearest(sources);
    for (int round = 0; round < (grid.has_border() ? 1 : most_rounds); ++round) {
        if (!nearest.sweep(job)) break;
    }
    Field distances(grid, 0.0F);
    nearest.cells().for_each(job, [&](Cell cell) {
        double metres = std::min<double>(std::sqrt(nearest.squared_distance(cell)), farthest);
        if (grid.is_planet()) {
            const double sine = std::min(1.0, metres / (2 * grid.radius));
            metres = 2 * grid.radius * portable::atan2(sine, std::sqrt(1 - sine * sine));
        }
        distances.data()[cell] = static_cast<float>(std::min(metres, farthest));
    });
    return distances;
}

} // namespace cratona
