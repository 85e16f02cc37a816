// Detail at any zoom, as a pure function of the parent, the level and the place.
#pragma once

#include "base/cache.hpp"
#include "sim/tiles/tile_root.hpp"

namespace cratona {

using FaceRects = std::array<CellRect, 6>;
using FacePatches = std::array<std::shared_ptr<const Patch>, 6>;

class TilePyramid {
public:
    /// The root and the cache must outlive it. `key` covers the root.
    TilePyramid(const TileRoot& root, const TileRecipe& recipe, Cache& cache, std::uint64_t key)
        : root_(root), recipe_(recipe), cache_(cache), key_(key) {}

    [[nodiscard]] const TileRoot& root() const { return root_; }
    [[nodiscard]] const TileRecipe& recipe() const { return recipe_; }

    /// For each face whose rect is not empty, a patch that holds at least those cells. Those beyond
    /// the face come from the faces that own them.
    [[nodiscard]] FacePatches patches(const Job& job, const TileLattice& lattice,
                                      const FaceRects& rects) const;

private:
    /// The same for rects that lie within their faces.
    [[nodiscard]] FacePatches own_patches(const Job& job, const TileLattice& lattice,
                                          FaceRects rects) const;
    [[nodiscard]] std::uint64_t key_of(const TileLattice& lattice, int face,
                                       const CellRect& rect) const;

    const TileRoot& root_;
    TileRecipe recipe_;
    Cache& cache_;
    std::uint64_t key_;
};

} // namespace cratona
