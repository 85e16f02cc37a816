// Each level is grown from the one above, in tiles with a halo that is as wide as the level's
// stages reach. A cell is only ever made by the face that owns it, so all regions read the same
// one.
#include "sim/tiles/tile_pyramid.hpp"

#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "sim/tiles/tile.hpp"

namespace cratona {

namespace {

/// Requests are rounded out to this many cells, so that those of nearby regions soon become the
/// same on their way up, and are found in the cache.
constexpr int request_step = 16;
/// A larger patch is made from scratch when it is wanted again, and leaves the cache to the rest.
constexpr std::size_t most_cached_cells = std::size_t{640} * 640;
/// Larger tiles would save little halo, and outgrow the processor's cache.
constexpr int widest_tile = 576;

/// The cells that each face owns of them.
FaceRects owned_rects(const TileLattice& lattice, const FaceRects& rects) {
    FaceRects owned{};
    for (int face = 0; face < std::ssize(rects); ++face) {
        const CellRect& rect = rects.at(face);
        // Of the face's own cells, only the outer ring can widen its rect.
        const CellRect inner =
            lattice.owns(rect) ? rect.grown(-1) : rect.within(lattice.face()).grown(-1);
        for (int y = rect.top; y < rect.bottom; ++y) {
            for (int x = rect.left; x < rect.right; ++x) {
                if (inner.holds(x, y)) x = inner.right;
                const FaceCell own = lattice.owner_of(FaceCell{face, x, y});
                owned.at(own.face) = owned.at(own.face).with_cell(own.x, own.y);
            }
        }
    }
    return owned;
}

void take_rivers(const TileLattice& lattice, const Patch& from, Patch& to) {
    const bool is_opposite = from.face != to.face && from.face / 2 == to.face / 2;
    if (is_opposite) return;
    for (RiverNode node : from.rivers) {
        const LatticePlace place = lattice.seen_from(to.face, {from.face, node.x, node.y});
        node.x = place.x;
        node.y = place.y;
        if (to.rect.holds(node.x, node.y)) to.rivers.push_back(node);
    }
}

Patch joined(const Job& job, const TileLattice& lattice, int face, const CellRect& rect,
             const FacePatches& parts) {
    Patch whole(face, rect);
    for (const auto& part : parts) {
        if (part) take_rivers(lattice, *part, whole);
    }
    const CellRect own = rect.within(lattice.face());
    if (!own.is_empty()) whole.copy_cells(*parts.at(face), own);
    for_each_band(job, Bands::of(rect.height(), rect.width(), 1 << 14), [&](Band band) {
        for (int y = rect.top + band.begin; y < rect.top + band.end; ++y) {
            for (int x = rect.left; x < rect.right; ++x) {
                if (own.holds(x, y)) continue;
                const FaceCell cell = lattice.owner_of(FaceCell{face, x, y});
                const Patch& part = *parts[cell.face];
                const int from = part.rect.index_of(cell.x, cell.y);
                const int to = rect.index_of(x, y);
                for (const PatchField field : patch_fields)
                    (whole.*field)[to] = (part.*field)[from];
            }
        }
    });
    return whole;
}

Patch grown(const Job& job, const TileLevel& level, const Patch& above, const CellRect& rect) {
    Patch made(above.face, rect);
    const std::vector<CellRect> tiles = rect.cut(widest_tile);
    std::vector<std::vector<RiverNode>> rivers(tiles.size());
    for_each_band(job, {static_cast<int>(tiles.size()), 1}, [&](Band band) {
        Patch tile = grow_tile(job.silent(), level, above, tiles[band.index]);
        made.copy_cells(tile, tiles[band.index]);
        rivers[band.index] = std::move(tile.rivers);
    });
    for (const auto& some : rivers) made.rivers.insert(made.rivers.end(), some.begin(), some.end());
    return made;
}

} // namespace

FacePatches TilePyramid::patches(const Job& job, const TileLattice& lattice,
                                 const FaceRects& rects) const {
    const FacePatches parts = own_patches(job, lattice, owned_rects(lattice, rects));
    FacePatches whole;
    for (int face = 0; face < std::ssize(rects); ++face) {
        const CellRect& rect = rects.at(face);
        if (rect.is_empty()) continue;
        whole.at(face) =
            lattice.owns(rect)
                ? parts.at(face)
                : std::make_shared<Patch>(joined(job.silent(), lattice, face, rect, parts));
    }
    return whole;
}

std::uint64_t TilePyramid::key_of(const TileLattice& lattice, int face,
                                  const CellRect& rect) const {
    return hash_of(key_, recipe_.seed, double{recipe_.detail}, double{recipe_.erosion},
                   lattice.level(), face, rect.left, rect.top, rect.right, rect.bottom);
}

/// All faces go up together. Each by itself would ask the others again on every level.
FacePatches TilePyramid::own_patches(const Job& job, const TileLattice& lattice,
                                     FaceRects rects) const {
    job.throw_if_cancelled();
    const TileLevel level(root_, recipe_, lattice);
    FacePatches found;
    FaceRects needed{};
    for (int face = 0; face < std::ssize(rects); ++face) {
        CellRect& rect = rects.at(face);
        if (rect.is_empty()) continue;
        if (rect.area() <= most_cached_cells) rect = rect.snapped(request_step);
        if (root_.grid().is_planet()) rect = rect.within(lattice.face());
        found.at(face) = cache_.peek<Patch>(key_of(lattice, face, rect));
        if (!found.at(face) && lattice.level() > 0) needed.at(face) = level.needed_above(rect);
    }
    const FacePatches above = std::ranges::all_of(needed, &CellRect::is_empty)
                                  ? FacePatches()
                                  : patches(job.part(0, 0.5), lattice.above(), needed);
    for (int face = 0; face < std::ssize(rects); ++face) {
        const CellRect& rect = rects.at(face);
        if (rect.is_empty() || found.at(face)) continue;
        const auto make = [&] {
            return lattice.level() == 0 ? root_.patch(recipe_.seed, face, rect)
                                        : grown(job.part(0.5, 1), level, *above.at(face), rect);
        };
        found.at(face) = rect.area() > most_cached_cells
                             ? std::make_shared<const Patch>(make())
                             : cache_.obtain<Patch>(key_of(lattice, face, rect), make);
    }
    return found;
}

} // namespace cratona
