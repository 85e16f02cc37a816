// Walks over a field in compact tiles, whose samples lie close enough together to share the search
// for the parts of a line that are near them.
#include "sim/shapes/ground_tiles.hpp"

#include <algorithm>
#include <tuple>

namespace cratona {
namespace {

struct TileCorner {
    int face;
    int top;
    int left;

    [[nodiscard]] auto tied() const { return std::tie(face, top, left); }
    bool operator==(const TileCorner&) const = default;
};

std::vector<TileCorner> tiles_in(const Grid& grid, const Disc& disc) {
    constexpr int side = GroundTile::side;
    std::vector<TileCorner> corners;
    for (const SampleRect& rect : rects_of(grid, disc)) {
        for (int top = rect.top / side * side; top < rect.bottom; top += side) {
            for (int left = rect.left / side * side; left < rect.right; left += side)
                corners.push_back({rect.face, top, left});
        }
    }
    std::ranges::sort(corners, {}, &TileCorner::tied);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

void fill_tile(const GridPoints& grid_points, const Field& field, TileCorner corner, Points& run,
               GroundTile& tile) {
    constexpr int side = GroundTile::side;
    const Grid& grid = field.grid();
    tile.places.count = batch_size;
    for (int down = 0; down < side; ++down) {
        const int y = std::min(corner.top + down, grid.height - 1);
        grid_points.fill({.right = std::min(corner.left + side, grid.width)},
                         corner.face * grid.height + y, corner.left, run);
        const auto first = static_cast<Cell>(&field.at(corner.face, corner.left, y) - field.data());
        for (int across = 0; across < side; ++across) {
            const int x = std::min(across, run.count - 1);
            const int i = (down / 4 * 4 + across / 4) * side + down % 4 * 4 + across % 4;
            tile.places.x[i] = run.x[x];
            tile.places.y[i] = run.y[x];
            tile.places.z[i] = run.z[x];
            tile.cells[i] = first + x;
        }
    }
}

} // namespace

void for_each_tile(const Job& job, Field& field, const Disc& disc,
                   const std::function<void(const GroundTile&, Batch&)>& work) {
    constexpr int tiles_per_band = 16;
    const GridPoints grid_points(field.grid());
    const std::vector<TileCorner> corners = tiles_in(field.grid(), disc);
    for_each_band(job, {static_cast<int>(corners.size()), tiles_per_band}, [&](Band band) {
        Points run;
        GroundTile tile;
        Batch values;
        for (int index = band.begin; index < band.end; ++index) {
            fill_tile(grid_points, field, corners[index], run, tile);
            for (int i = 0; i < batch_size; ++i) values[i] = field.data()[tile.cells[i]];
            work(tile, values);
            for (int i = 0; i < batch_size; ++i) field.data()[tile.cells[i]] = values[i];
        }
    });
}

} // namespace cratona
