// From a pyramid's cells to the samples of a region.
#pragma once

#include "sim/tiles/tile_pyramid.hpp"

namespace cratona {

struct TiledLand {
    Terrain terrain;      ///< With its channels, its bedding and the parent's features.
    FieldPtr lake_levels; ///< These are as in `Surroundings` and `Tiling`.
    FieldPtr bed_offsets;
    std::vector<Inflow> inflows;
    std::vector<RiverLine> rivers;
};

/// `footprint` lays the grid in the pyramid's parent. Each sample depends only on its place there
/// and on the width of the grid's cells.
[[nodiscard]] TiledLand tiled_land(const Job& job, const TilePyramid& pyramid,
                                   const Footprint& footprint, const Grid& grid);

} // namespace cratona
