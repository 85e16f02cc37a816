#pragma once

#include "grid/grid.hpp"

#include <vector>

namespace cratona {

inline constexpr int usual_coarsest_cells = 128;

/// Grids that each have cells half as wide as the one before. They depend on the ground and not on
/// the size that is asked for, so what a process finds on them is the same at every size.
class Pyramid {
public:
    /// `coarsest_cells` lie along the longer side, or a face, of level 0.
    Pyramid(const Grid& grid, int coarsest_cells) : grid_(grid), coarsest_cells_(coarsest_cells) {}

    /// Level 0 has a power of two of cells, which are as near to `metres` wide as can be. It is no
    /// finer than `most_cells`.
    [[nodiscard]] static Pyramid from_cell(const Grid& grid, double metres, int most_cells);

    /// The level of any such pyramid whose cells are nearest to `metres` wide, but no finer than
    /// the grid needs or than `most_cells`.
    [[nodiscard]] static Grid level_near(const Grid& grid, double metres, int most_cells = 1 << 15);

    [[nodiscard]] Grid level(int number) const;

    /// The level that works on the grid itself; 0 if even level 0 is finer.
    [[nodiscard]] int last() const;
    /// The level whose cells are nearest to `metres` wide, up to the last.
    [[nodiscard]] int nearest(double metres) const;

    /// The grid itself, and those of the other levels up to this one.
    [[nodiscard]] std::vector<Grid> grids_up_to(int last) const;

private:
    Grid grid_;
    int coarsest_cells_;
};

} // namespace cratona
