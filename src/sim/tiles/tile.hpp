// One tile of one level, and the stages that it passes through.
#pragma once

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/tiles/tile_root.hpp"
#include "sim/tiles/tile_window.hpp"

namespace cratona {

/// What is the same for all tiles of a level above 0.
struct TileLevel {
    /// The root must outlive it.
    TileLevel(const TileRoot& own_root, const TileRecipe& own_recipe, const TileLattice& cells);

    const TileRoot& root;
    TileRecipe recipe;
    TileLattice lattice;
    float cell; ///< In metres.
    /// From 0 to 1 over the first levels, which leave the parent's own forms as they are.
    float strength;
    /// The mean drop from cell to cell of the steepest mountains, which finer cells see more of.
    float steepest_drop;
    /// These five are in cells: how far each stage reaches, and so how wide the halo is.
    int blur_radius;
    int passes;
    int filling_passes;
    int scree_run;
    int longest_walk; ///< 0 where cells are too small for new streams.

    /// Whether its cells are as wide as `metres`, or up to twice that.
    [[nodiscard]] bool is_near(float metres) const { return cell >= metres && cell < 2 * metres; }

    [[nodiscard]] CellRect window_for(const CellRect& rect) const;
    /// The cells of the level above that these follow from.
    [[nodiscard]] CellRect needed_above(const CellRect& rect) const;
};

inline constexpr int merging_rounds = 2;
/// In cells of the level above: how far a node can lie from a cell that it shapes, with the nodes
/// and the noise that move it. Each round of merging looks two links further.
inline constexpr int river_reach = 14 + merging_rounds * 2 * static_cast<int>(longest_link);
/// Passes between two measurements of the uplift.
inline constexpr int passes_per_uplift = 8;

/// How ragged a level makes a shore. Waves smooth it where cells are under some hundred metres.
inline constexpr Transition shore_by_cell{-200, 400};

/// What each stage's noise is for. The numbers seed it, so they never change.
enum TileNoise : std::uint32_t {
    noise_of_hills,
    noise_of_grain,
    noise_of_folds,
    noise_of_bends,
    noise_of_speckle = 5,
    noise_of_incision,
    noise_of_stones,
};

/// A tile under way. Lengths are metres, and shares run from 0 to 1.
struct GrowingTile {
    const TileLevel& level;
    TileWindow window;
    Patch land; ///< It has the window's cells.

    /// The heights that the debt is counted from: at first those of the level above.
    CellValues inherited;
    /// Above the sea, where all the cells above were on one side of it. At the coast it is 0.
    CellValues freeboard;
    CellValues hills; ///< Noise that is two cells wide.
    CellValues drop;  ///< From cell to cell, on average around.
    CellValues fall;  ///< The same for the blurred ground.
    /// The share of this level's forms that running water makes, where the rest is creep's.
    CellValues dissection;
    CellValues held;    ///< The share that the parent's shapes have set.
    CellValues course;  ///< 1 in a river's cell, and else 0.
    CellValues apart;   ///< From 0 at a river to 1 a few cells away.
    CellValues lowest;  ///< Keeps the banks of waters above them.
    CellValues freedom; ///< 0 in rivers and under water.
    /// The ground under water. While the land is worn, the heights there are the water's.
    CellValues drowned;
    /// In a river's cell, the index of the node that its water goes to. Otherwise -1.
    std::vector<int> outlet;
};

/// From 1 on gentle ground to 0 where slopes are as steep as they can stand.
[[nodiscard]] inline float steepening_room(const GrowingTile& tile, int cell) {
    return quick::clamp(1 - tile.drop[cell] / tile.level.steepest_drop, 0, 1);
}

/// The result has the window's cells, of which those of `rect` are good, and the rivers of those.
[[nodiscard]] Patch grow_tile(const Job& job, const TileLevel& level, const Patch& above,
                              const CellRect& rect);

// The stages, in order.

/// Interpolates the level above, and adds this level's octave to its noises.
void inherit(const Patch& above, GrowingTile& tile);
/// Bends the rivers of the level above, and divides their links.
void refine_rivers(const Patch& above, GrowingTile& tile);
/// Finds the ground that shapes hold.
void find_holds(GrowingTile& tile);
/// Cuts the rivers' valleys, and gives wide ones their channels.
void fit_valleys(const Patch& above, GrowingTile& tile);
/// Adds hills, makes up for the valleys, and settles the shores.
void raise_hills(GrowingTile& tile);
void wear_tile(GrowingTile& tile);
/// Lifts the ridges by what the ground around has lost. `raise_hills` does it too.
void pay_debt(GrowingTile& tile);
/// Bares rock, breaks it into blocks and beds, and lays scree and sand.
void weather_tile(GrowingTile& tile);
void fill_tile_pits(GrowingTile& tile);
/// Puts roads and sites back at their heights.
void restore_holds(GrowingTile& tile);
/// Makes rivers of the streams that end in `rect`.
void promote_streams(const CellRect& rect, GrowingTile& tile);

} // namespace cratona
