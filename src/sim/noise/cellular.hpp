#pragma once

#include "grid/points.hpp"

#include <cstdint>

namespace cratona {

/// The Voronoi cells of scattered sites in space.
struct CellularNoise {
    Batch edge; ///< The distance to the nearest border between cells, in cell widths.
    Batch tone; ///< From -1 to 1, and the same all over a cell.
};

/// Positions are fewer than a million widths from the origin.
[[nodiscard]] CellularNoise cellular_noise(const Points& points, float width, std::uint32_t seed);

} // namespace cratona
