// From a pyramid's cells to the samples of a region.
#pragma once

#include "sim/tiles/tile_pyramid.hpp"

namespace cratona {

/// Where sand lies is settled on cells of these metres, or up to twice that.
inline constexpr float sand_cell_m = 250;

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

/// The parent's beds or, if it has none, those that tiles give their mountains.
[[nodiscard]] Bedding bedding_of_tiles(const TileRoot& root, const TileRecipe& recipe);

} // namespace cratona
