// Rock, scree and sand on a tile. Steep ground is bared, and debris runs a few cells down from it.
// Each level then adds one size of the weathering layer's blocks and one set of the strata layer's
// beds. The thresholds are hand-tuned.
#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/strata/beds.hpp"
#include "sim/tiles/tile.hpp"
#include "sim/weathering/joints.hpp"

namespace cratona {

namespace {

namespace outcrops {
/// On cells within these metres the slope decides what is bare. Finer ones only fray the edges.
constexpr Range deciding_cells_m{12, 200};
constexpr Transition by_slope{0.72F, 0.98F};
constexpr float slope_by_grain = 0.14F;
/// Soil is thin on a crest: one that stands a cell's width above its sides counts this steeper.
constexpr float slope_by_crest = 0.6F;
/// Frost bares gentler ground above the ice age's snowline, in full from so many metres.
constexpr float slope_by_frost = 0.2F;
constexpr float full_frost_m = 1200;
constexpr float fraying = 0.45F;
constexpr float sharpening = 1.25F;
constexpr float debris_run_m = 220;
constexpr Transition scree_by_slope{0.35F, 0.55F};
/// Blocks: their width in cells, the widest cells that have them in metres, and a factor.
constexpr double block_cells = 4.4;
constexpr float widest_block_cell_m = 24;
constexpr float block_relief = 2.2F;
constexpr float relief_by_cell = 0.25F; ///< An exponent: small blocks stand out less.
constexpr int block_period = 4096;      ///< In cells.
/// Small bumps, against the drop: of soil, of rock, and in metres for each metre of a cell.
constexpr float bumps_of_soil = 0.08F;
constexpr float bumps_of_rock = 0.06F;
constexpr float bumps_of_plains = 0.012F;
/// Beds step the ground on the levels whose cells are about these shares of their thickness.
constexpr std::array<float, 3> bed_cells{1.0F / 5, 1.0F / 10, 1.0F / 20};
constexpr std::array<float, 3> bed_strengths{0.8F, 0.6F, 0.5F};
constexpr Transition beds_by_slope{0.3F, 0.6F};
/// Which rock has beds, and which desert sand, is settled on cells of about so many metres.
constexpr float province_cell_m = 3000;
constexpr Transition beds_by_grain{-0.1F, 0.3F};
constexpr Transition sand_by_slope{0.06F, 0.025F};
constexpr Transition sand_by_grain{0.25F, 0};
} // namespace outcrops

/// A share whose edge is moved by noise and made narrower.
float frayed(float share, float noise) {
    const float doubt = 4 * share * (1 - share);
    return quick::clamp(
        0.5F + outcrops::sharpening * (share - 0.5F) + outcrops::fraying * doubt * noise, 0, 1);
}

void bare_rock(const CellValues& drops, GrowingTile& tile) {
    Patch& land = tile.land;
    const float cell = tile.level.cell;
    if (cell < outcrops::deciding_cells_m.low || !tile.level.root.is_coarse()) {
        tile.window.for_each([&](int i) {
            land.bare[i] = frayed(land.bare[i], tile.hills[i]) * (1 - tile.held[i]);
            land.scree[i] = frayed(land.scree[i], -tile.hills[i]) * (1 - land.floor[i]);
        });
        return;
    }
    if (cell > outcrops::deciding_cells_m.high) return;
    // Wide cells average cliffs out.
    const float per_cell = quick::pow(std::max(1.0F, cell / 25), 0.15F) / cell;
    const float frost = tile.level.passes > 0 ? outcrops::slope_by_frost : 0;
    tile.window.for_each([&, per_cell, frost, down = tile.window.stride()](int i) {
        const float* at = &land.height[i];
        const float crest = *at - (at[-1] + at[1] + at[-down] + at[down]) / 4;
        const float slope =
            ((drops[i] + tile.drop[i]) / 2 + outcrops::slope_by_crest * crest) * per_cell;
        const float cold = quick::clamp((*at - land.snowline[i]) / outcrops::full_frost_m, 0, 1);
        const float rockiness = slope * (1 + frost * cold) +
                                outcrops::slope_by_grain * quick::clamp(land.grain[i], -1, 1);
        land.bare[i] = outcrops::by_slope(rockiness) * tile.freedom[i];
    });
}

void shed_scree(const CellValues& drops, GrowingTile& tile) {
    if (tile.level.scree_run == 0) return;
    Patch& land = tile.land;
    const float cell = tile.level.cell;
    CellValues debris = tile.window.values();
    tile.window.for_each([&](int i) { debris[i] = std::max(land.bare[i], land.scree[i]); });
    CellValues next = debris;
    const float loss = cell / outcrops::debris_run_m;
    for (int pass = 0; pass < tile.level.scree_run; ++pass) {
        tile.window.reach(1);
        tile.window.for_each([&, loss, down = tile.window.stride()](int i) {
            float sum = 0;
            float weights = 1e-12F;
            for (const int step : {1, -1, down, -down}) {
                const float rise = std::max(0.0F, land.height[i + step] - land.height[i]);
                sum += rise * debris[i + step];
                weights += rise;
            }
            next[i] = std::max(debris[i], sum / weights - loss);
        });
        std::swap(debris, next);
    }
    tile.window.for_each([&, cell](int i) {
        land.scree[i] = smoothstep(0.15F, 0.6F, debris[i]) * (1 - land.bare[i]) *
                        outcrops::scree_by_slope(drops[i] / cell) * (1 - land.floor[i]);
    });
}

/// Blocks repeat after a period, so that their places are small enough for floats.
void break_blocks(GrowingTile& tile) {
    const TileLevel& level = tile.level;
    if (level.cell > outcrops::widest_block_cell_m || level.recipe.detail == 0) return;
    constexpr int period = outcrops::block_period;
    constexpr float stretch = 2.236F; // What the turn below does to lengths.
    const Joints joints(Grid::plane({period / 2 + 1, period / 2 + 1}, period, period, true),
                        hash_of(level.recipe.seed, "blocks", level.lattice.level()),
                        stretch * outcrops::block_cells, 1);
    Patch& land = tile.land;
    const float relief =
        outcrops::block_relief * level.recipe.detail * level.cell / stretch *
        quick::pow(level.cell / outcrops::widest_block_cell_m, outcrops::relief_by_cell);
    tile.window.for_each_row([&](int first, int count) {
        Points places;
        Batch heights;
        Batch shares;
        std::array<int, batch_size> cells;
        const auto flush = [&] {
            Batch faces;
            joints.evaluate(places, heights.data(), faces);
            for (int k = 0; k < places.count; ++k) land.height[cells[k]] += shares[k] * faces[k];
            places.count = 0;
        };
        for (int i = first; i < first + count; ++i) {
            if (land.bare[i] <= 0 || tile.freedom[i] <= 0) continue;
            const FaceCell own = tile.window.owner_at(i);
            const auto inland = static_cast<float>(level.lattice.cells_to_edge(own.x, own.y));
            const int k = places.count++;
            // Turned by whole steps, the pattern keeps its period and leaves the grid's axes.
            const int x = own.x & (period - 1);
            const int y = own.y & (period - 1);
            places.x[k] = static_cast<float>((2 * x + y) & (period - 1));
            places.y[k] = static_cast<float>((2 * y - x) & (period - 1));
            heights[k] = stretch * land.height[i] / level.cell;
            shares[k] = relief * land.bare[i] * tile.freedom[i] *
                        smoothstep(0.0F, static_cast<float>(outcrops::block_cells), inland);
            cells[k] = i;
            if (places.count == batch_size) flush();
        }
        if (places.count > 0) flush();
    });
}

void step_through_beds(GrowingTile& tile) {
    const TileLevel& level = tile.level;
    if (!level.root.is_coarse()) return;
    const Beds main(bedding_of_tiles(level.root, level.recipe));
    const std::array sets{main, main.tiers(), main.partings()};
    Patch& land = tile.land;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        if (!level.is_near(outcrops::bed_cells.at(set) * main.thickness())) continue;
        const float strength =
            outcrops::bed_strengths.at(set) * std::min(1.0F, level.recipe.detail);
        tile.window.for_each([&](int i) {
            const float slope = tile.drop[i] / level.cell;
            const float share = land.bedded[i] * tile.freedom[i] * tile.apart[i] *
                                (set == 0 ? outcrops::beds_by_slope(slope) : land.bare[i]);
            if (share <= 0) return;
            const float height = land.height[i] + land.fold[i];
            land.height[i] +=
                strength * share * sets.at(set).benching(height, slope, 1.5F * level.cell);
            if (set == 0 && main.hardness(height) > 0)
                land.bare[i] = std::max(land.bare[i], share * share);
        });
    }
}

void add_bumps(GrowingTile& tile) {
    Patch& land = tile.land;
    const float on_plains = outcrops::bumps_of_plains * std::min(tile.level.cell, 3.0F);
    tile.window.for_each([&, on_plains, detail = tile.level.recipe.detail](int i) {
        const float height =
            (on_plains + outcrops::bumps_of_soil * tile.drop[i]) * (1 - land.sand[i]) +
            outcrops::bumps_of_rock * land.bare[i] * tile.drop[i];
        land.height[i] += detail * std::sqrt(tile.freedom[i]) * height * (1 - tile.dissection[i]) *
                          (tile.hills[i] + 0.3F * tile.window.noise(i, noise_of_stones));
    });
}

/// Decides which rock has beds, and which dry ground holds sand.
void settle_provinces(GrowingTile& tile) {
    const TileLevel& level = tile.level;
    Patch& land = tile.land;
    const auto is_settled = [&](float metres) {
        return level.is_near(metres) || (level.lattice.level() == 1 && level.cell < metres);
    };
    if (is_settled(outcrops::province_cell_m) && level.root.is_coarse() && level.passes > 0) {
        tile.window.for_each([&, has_beds = level.root.terrain().bedding.has_value()](int i) {
            land.bedded[i] = has_beds ? land.bedded[i] : outcrops::beds_by_grain(land.grain[i]);
            land.sand[i] *= outcrops::sand_by_grain(land.grain[i]);
        });
    }
    if (!is_settled(sand_cell_m)) return;
    tile.window.for_each([&, cell = level.cell](int i) {
        land.sand[i] *= outcrops::sand_by_slope(tile.drop[i] / cell);
    });
}

} // namespace

void weather_tile(GrowingTile& tile) {
    tile.window.reach(1);
    const CellValues drops = tile.window.drops_of(tile.land.height);
    settle_provinces(tile);
    bare_rock(drops, tile);
    shed_scree(drops, tile);
    step_through_beds(tile);
    break_blocks(tile);
    add_bumps(tile);
}

} // namespace cratona
