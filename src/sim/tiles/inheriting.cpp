// Upsampling by two between centred cells: Catmull-Rom for what is shaded, and linear for the rest.
#include "sim/tiles/tile.hpp"

namespace cratona {

namespace {

/// The weights of the differences to the cell behind, and to the next two ahead.
struct Doubling {
    float behind;
    float ahead;
    float beyond;

    [[nodiscard]] float operator()(const float* own, std::ptrdiff_t step) const {
        return *own + (behind * (own[-step] - *own) + ahead * (own[step] - *own) +
                       beyond * (own[2 * step] - *own));
    }
};
constexpr Doubling cubic_doubling{-9.0F / 128, 29.0F / 128, -3.0F / 128};
constexpr Doubling linear_doubling{0, 0.25F, 0};

namespace octave {
/// The rock's grain gains this much on each level, and less on cells under so many metres.
constexpr float grain = 0.45F;
constexpr float grain_cell_m = 100;
/// Folds are as high as this share of their cells, on levels within these metres.
constexpr float fold = 0.12F;
constexpr Range fold_cells_m{400, 4000};
/// How far a shore moves, in cells.
constexpr float shore = 1.1F;
/// The level of water counts this many times as much as that which its banks remember.
constexpr float wet_weight = 1000;
/// A cell is on the side of the coast that all but this share of those above it are on.
constexpr float certain_coast = 0.1F;
constexpr float least_freeboard_m = 0.01F;
} // namespace octave

/// `values` has the cells of `from`, which reaches two cells beyond the window.
void double_into(const TileWindow& window, const CellRect& from, const CellValues& values,
                 Doubling doubling, CellValues& to) {
    const CellRect& rect = window.rect();
    window.for_each_row([&](int first, int count) {
        const int y = rect.top + first / window.stride();
        const std::ptrdiff_t down = (y & 1) == 1 ? from.width() : -from.width();
        const float* source = &values[from.index_of(rect.left / 2 - 2, y >> 1)];
        thread_local CellValues line;
        line.resize(count / 2 + 4);
        float* const between = line.data();
        CRATONA_INDEPENDENT_STEPS
        for (int x = 0; x < count / 2 + 4; ++x) between[x] = doubling(source + x, down);
        float* const row = &to[first];
        CRATONA_INDEPENDENT_STEPS
        for (std::ptrdiff_t x = 0; x < count / 2; ++x) {
            row[2 * x] = doubling(between + x + 2, -1);
            row[2 * x + 1] = doubling(between + x + 2, 1);
        }
    });
}

/// Only cells near water know its level.
void inherit_levels(const Patch& above, const TileWindow& coarse, GrowingTile& tile) {
    const float farthest = farthest_shore * 2 * tile.level.cell;
    CellValues weights = coarse.values();
    CellValues sums = coarse.values();
    coarse.for_each_row([&](int first, int count) {
        const int from =
            above.rect.index_of(coarse.rect().left, coarse.rect().top + first / coarse.stride());
        for (int i = 0; i < count; ++i) {
            const float shore = above.shore[from + i];
            const float near = std::max(0.0F, 1 + shore / farthest - 0.25F);
            weights[first + i] = shore > 0 ? octave::wet_weight : near * near + 1e-9F;
            sums[first + i] = weights[first + i] * above.level[from + i];
        }
    });
    CellValues total = tile.window.values();
    double_into(tile.window, coarse.rect(), weights, linear_doubling, total);
    double_into(tile.window, coarse.rect(), sums, linear_doubling, tile.land.level);
    tile.window.for_each([&](int i) { tile.land.level[i] /= total[i]; });
}

/// Only between a dry cell and a wet one can the coast move, so it strays by less than a cell of
/// the parent.
void inherit_coast(const Patch& above, const TileWindow& coarse, GrowingTile& tile) {
    tile.freeboard = tile.window.values();
    const float sea = tile.level.root.sea_level();
    if (sea == no_sea) return;
    CellValues dry = coarse.values();
    coarse.for_each_row([&](int first, int count) {
        const int from =
            above.rect.index_of(coarse.rect().left, coarse.rect().top + first / coarse.stride());
        for (int i = 0; i < count; ++i) dry[first + i] = above.height[from + i] >= sea ? 1 : 0;
    });
    CellValues shares = tile.window.values();
    double_into(tile.window, coarse.rect(), dry, linear_doubling, shares);
    double_into(tile.window, above.rect, above.height, linear_doubling, tile.freeboard);
    tile.window.for_each([&, sea](int i) {
        const float height = tile.freeboard[i] - sea;
        const bool is_inland = shares[i] > 1 - octave::certain_coast;
        const bool is_offshore = shares[i] < octave::certain_coast;
        tile.freeboard[i] = is_inland     ? std::max(height, octave::least_freeboard_m)
                            : is_offshore ? std::min(height, -octave::least_freeboard_m)
                                          : 0;
    });
}

} // namespace

void inherit(const Patch& above, GrowingTile& tile) {
    const TileLevel& level = tile.level;
    const TileWindow& window = tile.window;
    Patch& land = tile.land;
    for (const PatchField field : patch_fields) {
        const bool is_shaded = field == &Patch::height || field == &Patch::shore ||
                               field == &Patch::grain || field == &Patch::fold;
        if (field == &Patch::level) continue;
        double_into(window, above.rect, above.*field, is_shaded ? cubic_doubling : linear_doubling,
                    land.*field);
    }
    tile.inherited = land.height;

    const TileWindow coarse(window.job(), level.lattice.above(), above.face,
                            window.rect().halved().grown(2), level.recipe.seed);
    inherit_levels(above, coarse, tile);
    inherit_coast(above, coarse, tile);
    const auto smooth_noise = [&](TileNoise purpose) {
        CellValues noise = window.values();
        double_into(window, coarse.rect(), coarse.noise_values(purpose), cubic_doubling, noise);
        return noise;
    };
    tile.hills = smooth_noise(noise_of_hills);

    const CellValues grain = smooth_noise(noise_of_grain);
    const float added = octave::grain * std::min(1.0F, level.cell / octave::grain_cell_m);
    const float wander =
        octave::shore * level.cell * level.recipe.detail * shore_by_cell(level.cell);
    const float farthest = farthest_shore * level.cell;
    window.for_each([&, added, wander, farthest](int i) {
        land.grain[i] = land.grain[i] * (1 - 0.4F * added * added) + added * grain[i];
        land.shore[i] = std::max(land.shore[i] + wander * grain[i], -farthest);
    });

    if (level.root.terrain().bedding || level.cell < octave::fold_cells_m.low ||
        level.cell > octave::fold_cells_m.high)
        return;
    const CellValues folds = smooth_noise(noise_of_folds);
    window.for_each(
        [&, height = octave::fold * level.cell](int i) { land.fold[i] += height * folds[i]; });
}

} // namespace cratona
