#pragma once

#include "sim/tectonics/plate_layout.hpp"

namespace cratona {

/// The grid of trenches, volcanoes and all shapes down to about 100 km.
inline Grid relief_grid() {
    constexpr int face_cells = 512;
    return Grid::cube(face_cells, globe_radius);
}

/// What happens at the boundaries and over hotspots, as fields.
struct Landforms {
    // On the layout's grid.
    Field young_belts;    ///< Metres of uplift.
    Field hinterland;     ///< Metres of uplift behind the belts.
    Field young_strike;   ///< A distance whose contours run along the belts.
    Field activity;       ///< From 0 on a passive margin to 1 beside a trench.
    Field ridge_distance; ///< Kilometres.
    Field floor_age;      ///< Million years.
    Field segments;       ///< Noise that varies along the ridges only.

    // On the relief's grid, in metres.
    Field trenches;
    Field arcs; ///< From 0 to about 1.
    Field rifts;
    Field volcanoes;
};

/// A continent that overrides the sea floor scrapes up crust, which fills its bays out to the
/// trench.
void accrete(const std::vector<BoundaryPoint>& boundaries, Field& inland);

/// `natural` are the boundaries before any edit: they have made the sea floor.
[[nodiscard]] Landforms landforms_of(const Job& job, const Dice& dice, const PlateLayout& layout,
                                     const std::vector<BoundaryPoint>& natural,
                                     const std::vector<BoundaryPoint>& present);

} // namespace cratona
