// Geometry of the pyramid. A face is unfolded by turning it about the edge that it shares, which
// takes cells exactly onto cells.
#include "sim/tiles/tile_lattice.hpp"

#include <algorithm>
#include <cmath>

namespace cratona {

namespace {

/// A level's cells are at most this many times as wide as the samples that show them.
constexpr double widest_cells = 1.45;
/// Finer samples only interpolate. In metres.
constexpr double narrowest_cell = 0.16;
constexpr double most_cells_along = 1 << 30;

} // namespace

CellRect CellRect::within(const CellRect& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
}

CellRect CellRect::with_cell(int x, int y) const {
    if (is_empty()) return {x, y, x + 1, y + 1};
    return {std::min(left, x), std::min(top, y), std::max(right, x + 1), std::max(bottom, y + 1)};
}

std::vector<CellRect> CellRect::cut(int widest) const {
    const int columns = (width() + widest - 1) / widest;
    const int rows = (height() + widest - 1) / widest;
    std::vector<CellRect> parts;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            parts.push_back({left + width() * column / columns, top + height() * row / rows,
                             left + width() * (column + 1) / columns,
                             top + height() * (row + 1) / rows});
        }
    }
    return parts;
}

TileLattice::TileLattice(const Grid& parent, int level)
    : parent_(parent),
      level_(level),
      columns_(parent.width << level),
      rows_(parent.height << level),
      cell_(static_cast<float>(std::sqrt(parent.cell_x * parent.cell_y) / (1 << level))) {}

TileLattice TileLattice::suited_to(const Grid& parent, double spacing) {
    TileLattice lattice(parent, 0);
    while (lattice.cell_ > widest_cells * spacing && lattice.cell_ / 2 >= narrowest_cell &&
           2.0 * std::max(lattice.columns_, lattice.rows_) <= most_cells_along)
        lattice = {parent, lattice.level_ + 1};
    return lattice;
}

LatticePlace TileLattice::place_of(const Direction& position) const {
    if (!parent_.is_planet()) {
        const double per_sample = 1 << level_;
        return {0, position[0] / parent_.cell_x * per_sample + columns_ / 2.0,
                position[1] / parent_.cell_y * per_sample + rows_ / 2.0};
    }
    const FacePoint point = face_point_of(position);
    return {point.face, cell_at_tangent(point.s, columns_) + 0.5,
            cell_at_tangent(point.t, columns_) + 0.5};
}

Direction TileLattice::position_of(const LatticePlace& place) const {
    if (!parent_.is_planet()) {
        const double per_sample = 1 << level_;
        return {(place.x - columns_ / 2.0) / per_sample * parent_.cell_x,
                (place.y - rows_ / 2.0) / per_sample * parent_.cell_y, 0};
    }
    const LatticePlace own = owner_of(place);
    return normalised(direction_of(FacePoint{own.face, cell_tangent(own.x - 0.5, columns_),
                                             cell_tangent(own.y - 0.5, columns_)})) *
           parent_.radius;
}

LatticePlace TileLattice::across_edge(const LatticePlace& place, const Direction& outwards) const {
    const CubeFace& from = cube_faces.at(place.face);
    const double half = columns_ / 2.0;
    const Direction in_face = from.right * (place.x - half) + from.down * (place.y - half);
    const double out = dot(in_face, outwards);
    const Direction folded = in_face - outwards * out + from.normal * (2 * half - out);
    const int next = face_point_of(outwards).face;
    return {next, dot(folded, cube_faces.at(next).right) + half,
            dot(folded, cube_faces.at(next).down) + half};
}

LatticePlace TileLattice::owner_of(LatticePlace place) const {
    const double half = columns_ / 2.0;
    while (parent_.is_planet()) {
        const double across = place.x - half;
        const double down = place.y - half;
        if (std::max(std::abs(across), std::abs(down)) <= half) break;
        const CubeFace& from = cube_faces.at(place.face);
        place = across_edge(place, std::abs(across) >= std::abs(down)
                                       ? from.right * std::copysign(1.0, across)
                                       : from.down * std::copysign(1.0, down));
    }
    return place;
}

FaceCell TileLattice::owner_of(const FaceCell& cell) const {
    if (!parent_.is_planet() || face().holds(cell.x, cell.y)) return cell;
    const LatticePlace own = owner_of(LatticePlace{cell.face, cell.x + 0.5, cell.y + 0.5});
    return {own.face, static_cast<int>(own.x), static_cast<int>(own.y)};
}

LatticePlace TileLattice::seen_from(int other_face, const LatticePlace& place) const {
    return other_face == place.face ? place : across_edge(place, cube_faces.at(other_face).normal);
}

double TileLattice::cells_to_edge(double x, double y) const {
    if (!parent_.is_planet()) return most_cells_along;
    return std::min({std::abs(x), std::abs(y), std::abs(columns_ - x), std::abs(rows_ - y)});
}

double TileLattice::cells_to_corner(double x, double y) const {
    if (!parent_.is_planet()) return most_cells_along;
    return std::max(std::min(std::abs(x), std::abs(columns_ - x)),
                    std::min(std::abs(y), std::abs(rows_ - y)));
}

} // namespace cratona
