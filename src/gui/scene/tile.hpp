// The 3D view draws the ground as a quadtree of tiles: large ones far away, small ones close by.
// Each is a small mesh and small textures, read through the sampler of the exports. So the work
// follows the size of the view, not that of the terrain.
#pragma once

#include "api/viewing.hpp"
#include "gui/scene/camera.hpp"

#include <tuple>

namespace cratona::gui {

/// Along a side. Those on the edges are shared with the neighbours.
inline constexpr int tile_texels = 129;
inline constexpr int shadow_texels = 65;
/// With a skirt all round, which hides the cracks between tiles of different sizes.
inline constexpr int tile_vertices = 33 + 2;

struct TileKey {
    int face;
    int level;
    int x;
    int y;

    bool operator<(const TileKey& other) const {
        return std::tie(face, level, x, y) < std::tie(other.face, other.level, other.x, other.y);
    }
};

/// The place at `u` and `v`, which run from 0 to 1 across the tile.
[[nodiscard]] Direction place_on(const Grid& grid, const TileKey& tile, double u, double v);
/// A disc that holds the tile.
[[nodiscard]] Disc disc_around(const Grid& grid, const TileKey& tile);

/// In metres, for a tile in that disc with so many along a side.
[[nodiscard]] double texel_length(const Disc& around, int texels);

/// The tiles that an eye may see, the nearest first, with texels about `pixels_per_texel` wide.
[[nodiscard]] std::vector<TileKey> tiles_seen(const GroundModel& model, const Eye& eye,
                                              double pixels_per_texel);

struct TileVertex {
    std::array<float, 3> place; ///< In units of the model's scale.
    float height;
    std::array<float, 2> texel;
    float wall;    ///< 1 at the foot of the wall around flat land, and otherwise 0.
    float horizon; ///< How steeply the ground around it rises, on average. It hides so much sky.
};

/// A tile shows the detail of its strongest materials only.
inline constexpr std::size_t tile_materials = 8;

struct TileData {
    std::vector<TileVertex> vertices;
    std::vector<std::array<float, 4>> relief; ///< The gradient of the height, then the height.
    std::vector<Rgba> colours;
    /// The depth of the water, which goes on below 0; the share of it that is not frozen; and the
    /// share of the ground that is under woods or, on a planet, under clouds.
    std::vector<std::array<float, 3>> water;
    /// The weights of those materials, four to a texel. Empty unless materials show.
    std::array<std::vector<Rgba>, 2> weights;
    std::array<int, tile_materials> materials{};
};

/// It does not depend on the exaggeration. `colours` is the surface's unlit map.
[[nodiscard]] TileData build_tile(const GroundModel& model, const TileKey& tile);

/// How much of the sun each texel sees, up to 255.
[[nodiscard]] std::vector<std::uint8_t> build_shadow(const Surface& surface, const Sunlight& light,
                                                     const TileKey& tile);

/// Triangles, the same for every tile.
[[nodiscard]] std::vector<std::uint16_t> tile_indices();

} // namespace cratona::gui
