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
constexpr int request_step = 32;
/// A larger patch is made from scratch when it is wanted again, and leaves the cache to the rest.
constexpr std::size_t most_cached_cells = std::size_t{640} * 640;
/// Larger tiles would save little halo, and outgrow the processor's cache.
constexpr int widest_tile = 576;

/// The cells that each face owns of them.
std::array<CellRect, 6> owned_rects(const TileLattice& lattice, int face, const CellRect& rect) {
    std::array<CellRect, 6> owned{};
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) {
            const FaceCell own = lattice.owner_of(FaceCell{face, x, y});
            owned.at(own.face) = owned.at(own.face).with_cell(own.x, own.y);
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

} // namespace

std::shared_ptr<const Patch> TilePyramid::patch(const Job& job, const TileLattice& lattice,
                                                int face, const CellRect& rect) const {
    if (lattice.owns(rect)) return own_patch(job, lattice, face, rect);
    auto joined = std::make_shared<Patch>(face, rect);
    const std::array<CellRect, 6> owned = owned_rects(lattice, face, rect);
    std::array<std::shared_ptr<const Patch>, 6> parts;
    for (int owner = 0; owner < std::ssize(parts); ++owner) {
        if (owned.at(owner).is_empty()) continue;
        parts.at(owner) =
            own_patch(owner == face ? job : job.silent(), lattice, owner, owned.at(owner));
        take_rivers(lattice, *parts.at(owner), *joined);
    }
    for_each_band(job.silent(), Bands::of(rect.height(), rect.width()), [&](Band band) {
        for (int y = rect.top + band.begin; y < rect.top + band.end; ++y) {
            for (int x = rect.left; x < rect.right; ++x) {
                const FaceCell own = lattice.owner_of(FaceCell{face, x, y});
                const Patch& part = *parts[own.face];
                const int from = part.rect.index_of(own.x, own.y);
                const int to = rect.index_of(x, y);
                for (const PatchField field : patch_fields)
                    ((*joined).*field)[to] = (part.*field)[from];
            }
        }
    });
    return joined;
}

std::shared_ptr<const Patch> TilePyramid::own_patch(const Job& job, const TileLattice& lattice,
                                                    int face, const CellRect& rect) const {
    CellRect rounded = rect.snapped(request_step);
    if (root_.grid().is_planet()) rounded = rounded.within(lattice.face());
    if (rounded.area() > most_cached_cells)
        return std::make_shared<Patch>(grown(job, lattice, face, rect));
    return cache_.obtain<Patch>(
        hash_of(key_, recipe_.seed, double{recipe_.detail}, double{recipe_.erosion},
                lattice.level(), face, rounded.left, rounded.top, rounded.right, rounded.bottom),
        [&] { return grown(job, lattice, face, rounded); });
}

Patch TilePyramid::grown(const Job& job, const TileLattice& lattice, int face,
                         const CellRect& rect) const {
    job.throw_if_cancelled();
    if (lattice.level() == 0) return root_.patch(recipe_.seed, face, rect);
    const TileLevel level(root_, recipe_, lattice);
    const auto above = patch(job.part(0, 0.5), lattice.above(), face, level.needed_above(rect));
    Patch made(face, rect);
    const std::vector<CellRect> tiles = rect.cut(widest_tile);
    std::vector<std::vector<RiverNode>> rivers(tiles.size());
    for_each_band(job.part(0.5, 1), {static_cast<int>(tiles.size()), 1}, [&](Band band) {
        Patch tile = grow_tile(job.silent(), level, *above, tiles[band.index]);
        made.copy_cells(tile, tiles[band.index]);
        rivers[band.index] = std::move(tile.rivers);
    });
    for (const auto& some : rivers) made.rivers.insert(made.rivers.end(), some.begin(), some.end());
    return made;
}

} // namespace cratona
