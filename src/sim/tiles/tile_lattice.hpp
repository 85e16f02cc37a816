// The cells of a pyramid of tiles, which are fixed to the parent.
#pragma once

#include "grid/cube.hpp"
#include "grid/grid.hpp"

#include <vector>

namespace cratona {

/// Cells of one face, without the right and lower edges. It may reach beyond the face.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] bool is_empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] std::size_t area() const { return Size{width(), height()}.area(); }
    [[nodiscard]] int index_of(int x, int y) const { return (y - top) * width() + x - left; }
    [[nodiscard]] bool holds(double x, double y) const {
        return x >= left && x < right && y >= top && y < bottom;
    }
    [[nodiscard]] CellRect grown(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    /// Out to multiples of `step`, which is a power of two.
    [[nodiscard]] CellRect snapped(int step) const {
        return {left & -step, top & -step, (right + step - 1) & -step, (bottom + step - 1) & -step};
    }
    /// The cells of the level above that hold these.
    [[nodiscard]] CellRect halved() const {
        return {left >> 1, top >> 1, (right + 1) >> 1, (bottom + 1) >> 1};
    }
    [[nodiscard]] CellRect within(const CellRect& other) const;
    [[nodiscard]] CellRect with_cell(int x, int y) const;
    /// Into equal parts with at most so many cells along a side, row by row.
    [[nodiscard]] std::vector<CellRect> cut(int widest) const;
    bool operator==(const CellRect&) const = default;
};

/// A place on a face, in cells from its top left corner. The middle of the first cell is 0.5, 0.5.
struct LatticePlace {
    int face;
    double x;
    double y;
};

/// One level. Level 0 has a cell for each sample of the parent, and each further one has four cells
/// in one of the last.
///
/// Beyond the edge of a cube's face lies the next face, unfolded. Flat land has one endless face.
class TileLattice {
public:
    TileLattice(const Grid& parent, int level);

    /// The level whose cells suit samples that lie so many metres apart.
    [[nodiscard]] static TileLattice suited_to(const Grid& parent, double spacing);

    [[nodiscard]] const Grid& parent() const { return parent_; }
    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] TileLattice above() const { return {parent_, level_ - 1}; }
    /// The metres across a cell, at the middle of a face.
    [[nodiscard]] float cell() const { return cell_; }
    [[nodiscard]] CellRect face() const { return {0, 0, columns_, rows_}; }
    /// Whether all of these cells belong to the face that they are counted from.
    [[nodiscard]] bool owns(const CellRect& rect) const {
        return !parent_.is_planet() || rect.within(face()) == rect;
    }

    /// A position in the sense of `Points`, as a place on the face that owns it, and back.
    [[nodiscard]] LatticePlace place_of(const Direction& position) const;
    [[nodiscard]] Direction position_of(const LatticePlace& place) const;

    /// The same place, counted from the face that owns it.
    [[nodiscard]] LatticePlace owner_of(LatticePlace place) const;
    [[nodiscard]] FaceCell owner_of(const FaceCell& cell) const;
    /// The same place, counted from a face beside its own.
    [[nodiscard]] LatticePlace seen_from(int other_face, const LatticePlace& place) const;

    /// The cells from a place to the nearest edge of its face, and to the nearest corner of the
    /// cube. Flat land has neither.
    [[nodiscard]] double cells_to_edge(double x, double y) const;
    [[nodiscard]] double cells_to_corner(double x, double y) const;

private:
    /// `outwards` is the normal of the face that it is then counted from.
    [[nodiscard]] LatticePlace across_edge(const LatticePlace& place,
                                           const Direction& outwards) const;

    Grid parent_;
    int level_;
    int columns_;
    int rows_;
    float cell_;
};

} // namespace cratona
