// A level inherits its rivers as fixed lines, erodes between them for a fixed number of local
// passes, and promotes the new streams. Every stage reaches a known number of cells.
#include "sim/tiles/tile.hpp"

#include "base/quick_math.hpp"

#include <stdexcept>

namespace cratona {

namespace {

/// No stream starts on cells that are narrower than this, in metres.
constexpr float narrowest_stream_cell = 12;
constexpr float widest_scree_cell = 48;
constexpr float narrowest_range_cell = 200;
/// The steepest mountains' mean slope. Cells that are wider than a hillside see less of it.
constexpr float steepest_slope = 0.75F;
constexpr float hillside_m = 1500;
constexpr float slope_lost_by_cell = 0.7F;
constexpr float levels_to_full_strength = 2;

} // namespace

TileLevel::TileLevel(const TileRoot& own_root, const TileRecipe& own_recipe,
                     const TileLattice& cells)
    : root(own_root),
      recipe(own_recipe),
      lattice(cells),
      cell(cells.cell()),
      strength(std::min(1.0F, static_cast<float>(cells.level()) / levels_to_full_strength)),
      steepest_drop(steepest_slope * cell / quick::pow(1 + cell / hillside_m, slope_lost_by_cell)) {
    const bool has_streams = cell >= narrowest_stream_cell;
    blur_radius = std::min(has_streams ? 6 : 4, 1 << std::min(cells.level(), 3));
    passes = recipe.erosion == 0 ? 0 : has_streams ? 3 * passes_per_uplift : passes_per_uplift;
    // A summit that no stream reaches on these levels would be left as a basin.
    const bool makes_ranges = cell >= narrowest_range_cell;
    filling_passes = makes_ranges ? 20 : 4;
    scree_run = has_streams && cell < widest_scree_cell ? 6 : 0;
    longest_walk = has_streams && recipe.erosion > 0 ? (makes_ranges ? 36 : 20) : 0;
}

CellRect TileLevel::window_for(const CellRect& rect) const {
    const int for_hills = 2 + 2 * blur_radius;
    const int for_wear = passes + passes / passes_per_uplift * blur_radius;
    const int for_rock = 1 + scree_run + filling_passes;
    const int for_streams = longest_walk > 0 ? blur_radius + longest_walk + 2 : 0;
    return rect.grown(for_hills + for_wear + for_rock + for_streams).snapped(2);
}

CellRect TileLevel::needed_above(const CellRect& rect) const {
    return window_for(rect).halved().grown(river_reach);
}

Patch grow_tile(const Job& job, const TileLevel& level, const Patch& above, const CellRect& rect) {
    const CellRect cells = level.window_for(rect);
    GrowingTile tile{
        level, {job, level.lattice, above.face, cells, level.recipe.seed}, {above.face, cells}};
    // The rivers keep only one core busy, and need nothing of the fields.
    for_each_band(job, {2, 1},
                  [&](Band band) { (band.index == 0 ? refine_rivers : inherit)(above, tile); });
    find_holds(tile);
    fit_valleys(above, tile);
    raise_hills(tile);
    wear_tile(tile);
    if (level.longest_walk > 0) pay_debt(tile);
    weather_tile(tile);
    fill_tile_pits(tile);
    restore_holds(tile);
    promote_streams(rect, tile);
    if (tile.window.good().within(rect) != rect)
        throw std::logic_error("A tile's stages reach further than its halo.");

    Patch& land = tile.land;
    tile.window.for_each([&](int i) {
        const float height = std::min(land.height[i], tile.drowned[i]);
        const float lost = (tile.inherited[i] - height) * (1 - tile.held[i]);
        land.debt[i] += height < land.height[i] ? 0 : lost;
        land.height[i] = height;
    });
    std::erase_if(land.rivers, [&](const RiverNode& node) { return !rect.holds(node.x, node.y); });
    return std::move(land);
}

} // namespace cratona
