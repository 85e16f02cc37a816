// Shapes on a tile. The ground that one has set gets no detail, up to a cell or two beyond its
// edge. A road or a site is also put back at its height on every level, so it stays exact as cells
// shrink.
#include "sim/shapes/feature_cover.hpp"
#include "sim/tiles/tile.hpp"

namespace cratona {

namespace {

/// In cells beyond a feature's edge: the ground that is set, and where the detail is whole again.
constexpr float set_cells = 2;
constexpr float free_cells = 4;
/// Where the ground lies further from a road than these metres and this share of a cell, it is a
/// bridge, or a later layer has changed it.
constexpr float tolerance_m = 0.5F;
constexpr float tolerance_cells = 0.8F;

using HeldCell = std::function<void(int cell, float share, float height)>;

/// Holds all of the window.
Disc ground_of(const GrowingTile& tile) {
    const TileLattice& lattice = tile.level.lattice;
    const CellRect& rect = tile.window.rect();
    // No cell of a cube is wider than that in the middle of a face.
    const double cell = lattice.parent().coarsest_cell() / (1 << lattice.level());
    return {lattice.position_of(
                {tile.land.face, rect.left + rect.width() / 2.0, rect.top + rect.height() / 2.0}),
            cell * (rect.width() + rect.height()) / 2};
}

Points places_of(const GrowingTile& tile, int first, int count) {
    const CellRect& rect = tile.window.rect();
    const int row = rect.top + first / rect.width();
    const int column = rect.left + first % rect.width();
    Points places{.count = count};
    for (int i = 0; i < count; ++i)
        places.put(i,
                   tile.level.lattice.position_of({tile.land.face, column + i + 0.5, row + 0.5}));
    return places;
}

void for_each_held(const GrowingTile& tile, const std::vector<const Hold*>& holds,
                   const HeldCell& work) {
    if (holds.empty()) return;
    const float cell = tile.level.cell;
    tile.window.for_each_row([&](int first, int count) {
        for (int start = first; start < first + count; start += batch_size) {
            const Points places =
                places_of(tile, start, std::min(batch_size, first + count - start));
            for (const Hold* hold : holds) {
                const auto near = hold->traced().near(places, free_cells * cell);
                for (int i = 0; near && i < places.count; ++i) {
                    const float share = smoothstep(free_cells, set_cells, near->beyond[i] / cell);
                    if (near->beyond[i] < free_cells * cell)
                        work(start + i, share, near->height[i]);
                }
            }
        }
    });
}

std::vector<const Hold*> holds_on(const GrowingTile& tile,
                                  std::initializer_list<FeatureKind> kinds) {
    const Disc ground = ground_of(tile);
    std::vector<const Hold*> holds;
    for (const Hold& hold : tile.level.root.holds()) {
        if (std::ranges::count(kinds, hold.kind()) > 0 &&
            may_reach(tile.level.root.grid(), hold.feature(), ground, free_cells * tile.level.cell))
            holds.push_back(&hold);
    }
    return holds;
}

} // namespace

void find_holds(GrowingTile& tile) {
    using enum FeatureKind;
    tile.held = tile.window.values();
    for_each_held(tile, holds_on(tile, {mountain, lake, site, river, road, freeze}),
                  [&](int cell, float share, float /*height*/) {
                      tile.held[cell] = std::max(tile.held[cell], share);
                  });
}

void restore_holds(GrowingTile& tile) {
    const float tolerance = tolerance_m + tolerance_cells * tile.level.cell;
    CellValues& heights = tile.land.height;
    for_each_held(tile, holds_on(tile, {FeatureKind::site, FeatureKind::road}),
                  [&](int cell, float share, float height) {
                      const float off = std::abs(heights[cell] - height);
                      heights[cell] = lerp(heights[cell], height,
                                           share * smoothstep(tolerance, tolerance / 2, off));
                  });
}

} // namespace cratona
