// Detail at any zoom, as a pure function of the parent, the level and the place. docs/regions.md
// describes the method.
#pragma once

#include "base/cache.hpp"
#include "sim/tiles/tile_root.hpp"

namespace cratona {

class TilePyramid {
public:
    /// The root and the cache must outlive it. `key` covers the root.
    TilePyramid(const TileRoot& root, const TileRecipe& recipe, Cache& cache, std::uint64_t key)
        : root_(root), recipe_(recipe), cache_(cache), key_(key) {}

    [[nodiscard]] const TileRoot& root() const { return root_; }
    [[nodiscard]] const TileRecipe& recipe() const { return recipe_; }

    /// Holds at least these cells. Those beyond the face come from the faces that own them.
    [[nodiscard]] std::shared_ptr<const Patch> patch(const Job& job, const TileLattice& lattice,
                                                     int face, const CellRect& rect) const;

private:
    /// The same for cells of one face.
    [[nodiscard]] std::shared_ptr<const Patch> own_patch(const Job& job, const TileLattice& lattice,
                                                         int face, const CellRect& rect) const;
    [[nodiscard]] Patch grown(const Job& job, const TileLattice& lattice, int face,
                              const CellRect& rect) const;

    const TileRoot& root_;
    TileRecipe recipe_;
    Cache& cache_;
    std::uint64_t key_;
};

} // namespace cratona
