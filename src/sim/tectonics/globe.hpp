// Tectonics works on a globe of Earth's size whatever the planet's, with lengths in kilometres and
// heights in metres.
#pragma once

#include "grid/cells.hpp"
#include "grid/probe.hpp"

namespace cratona {

inline constexpr double globe_radius = 6371;

/// The grid of continents and plates.
inline Grid layout_grid() {
    constexpr int face_cells = 128;
    return Grid::cube(face_cells, globe_radius);
}

/// Positions on a planet, as kilometres on the globe.
[[nodiscard]] inline Points on_the_globe(Points points, const Grid& planet) {
    const auto scale = static_cast<float>(globe_radius / planet.radius);
    for (Batch* axis : {&points.x, &points.y, &points.z}) {
        for (float& value : *axis) value *= scale;
    }
    return points;
}

/// The cells of the layout's grid, with what every stage asks about them.
class Globe {
public:
    Globe();

    [[nodiscard]] const Cells& cells() const { return cells_; }
    [[nodiscard]] const std::vector<Cell>& all() const { return all_; }
    /// The unit direction of the cell's centre.
    [[nodiscard]] const Direction& direction(Cell cell) const { return directions_[cell]; }
    [[nodiscard]] const std::array<Cell, 8>& neighbours(Cell cell) const {
        return neighbours_[cell];
    }
    /// The cell's share of the whole surface.
    [[nodiscard]] float share(Cell cell) const { return shares_[cell]; }

    /// A field of `value(cell)`, with its ghosts filled.
    template <class Value>
    [[nodiscard]] Field field(const Value& value) const {
        Field result(cells_.grid());
        cells_.for_each(Job(),
                        [&](Cell cell) { result.data()[cell] = static_cast<float>(value(cell)); });
        result.fill_ghosts();
        return result;
    }
    /// The value that this share of the surface lies above.
    [[nodiscard]] float exceeded_on(const Field& field, double share) const;

    /// For each cell, the nearest cell for which `is_source` holds, or `no_cell` if there is none.
    [[nodiscard]] std::vector<Cell> nearest(const std::function<bool(Cell)>& is_source) const;
    /// Kilometres along the ground; half the way round for `no_cell`.
    [[nodiscard]] float distance(Cell from, Cell to) const;
    [[nodiscard]] Field distances(const std::function<bool(Cell)>& is_source) const;
    /// Kilometres to the edge of the cells for which `is_inside` holds: positive inside.
    [[nodiscard]] Field signed_distances(const std::function<bool(Cell)>& is_inside) const;

private:
    Cells cells_;
    std::vector<Cell> all_;
    std::vector<Direction> directions_;
    std::vector<std::array<Cell, 8>> neighbours_; ///< The cell itself where there is none.
    std::vector<float> shares_;
};

[[nodiscard]] const Globe& globe();

/// Kilometres along the ground between two unit directions.
[[nodiscard]] float arc_between(const Direction& from, const Direction& to);

/// `place`, turned about `axis` by the axis's length in radians.
[[nodiscard]] Direction turned(const Direction& place, const Direction& axis);

} // namespace cratona
