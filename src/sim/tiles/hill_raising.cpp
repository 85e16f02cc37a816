// The relief of a level. Noise in proportion to the slope seeds its valleys, and more of it makes
// up what the parent's ruggedness promises, as on a self-affine surface. What valleys have taken
// from the mean height goes onto the ridges between them. All is hand-tuned.
#include "base/quick_math.hpp"
#include "sim/tiles/tile.hpp"

namespace cratona {

namespace {

namespace relief_rule {
/// Creep smooths what is shorter than this many metres, and the grain varies that.
constexpr float hill_length = 120;
constexpr float length_by_grain = 0.35F;
constexpr float least_activity = 0.08F;
/// Great ranges have long slopes: twice as long at this many metres of ruggedness, up to a limit.
constexpr float doubling_ruggedness = 300;
constexpr float longest_hills = 2;
/// Noise, against the drop from cell to cell.
constexpr float seeding = 0.7F;
constexpr float bays = 2;
constexpr float speckle = 0.5F;
constexpr float under_water = 0.5F;
/// The drop that the ruggedness promises: its factor and exponent, and its steepest slope.
constexpr float promise = 2.2F;
constexpr float hurst_exponent = 0.9F;
constexpr float steepest_promise = 0.5F;
constexpr float making_up = 2.2F;
/// The most debt that a level pays, in steepest drops, and the share of that where it has no room.
constexpr float most_payment = 1.5F;
constexpr float least_payment = 0.2F;
/// Where ridges are a smaller share of the ground, they do not take all of it.
constexpr float least_share = 0.12F;
/// Away from the coast, ground keeps this share of its height above the sea, or of its depth.
constexpr float kept_freeboard = 0.3F;
/// The slope of the floor at a shore, and the metres from it at which that has halved.
constexpr float shelving = 0.3F;
constexpr float shelf_m = 10;
constexpr float least_bank_slope = 0.01F;
constexpr float bank_cells = 2.5F;
} // namespace relief_rule

constexpr float no_water = std::numeric_limits<float>::max();

/// 1 on land, and 0 under the sea, a lake or a wide river.
float dryness(const GrowingTile& tile, int cell, float sea) {
    return (tile.inherited[cell] > sea ? 1.0F : 0) * (tile.land.shore[cell] > 0 ? 0 : 1.0F);
}

void measure_slopes(GrowingTile& tile) {
    TileWindow& window = tile.window;
    tile.drop = window.drops_of(tile.inherited);
    CellValues smooth = tile.inherited;
    window.blur({&tile.drop, &smooth}, tile.level.blur_radius);
    window.reach(1);
    tile.fall = window.drops_of(smooth);
}

void add_hills(GrowingTile& tile) {
    const TileLevel& level = tile.level;
    Patch& land = tile.land;
    const float cell = level.cell;
    const float promise =
        relief_rule::promise *
        quick::pow(cell / TileLattice(level.root.grid(), 0).cell(), relief_rule::hurst_exponent);
    const float sea = level.root.sea_level();
    const float at_coast = sea == no_sea ? 0 : relief_rule::bays * shore_by_cell(cell);
    tile.dissection = tile.window.values();
    tile.window.for_each([&, cell, promise, sea, at_coast, strength = level.strength,
                          speckle = level.passes > 0 ? relief_rule::speckle : 0,
                          detail = level.recipe.detail](int i) {
        const float hardness =
            1 + relief_rule::length_by_grain * quick::clamp(land.grain[i], -1, 1);
        const float length = relief_rule::hill_length * hardness * hardness / cell *
                             (1 + std::min(land.rugged[i] / relief_rule::doubling_ruggedness,
                                           relief_rule::longest_hills));
        const float dissection = (1 - land.sand[i]) / (1 + length * length);
        tile.dissection[i] = dissection * strength;
        const float promised =
            std::min(promise * land.rugged[i], relief_rule::steepest_promise * cell);
        const float height = relief_rule::seeding * tile.drop[i] *
                                 std::max(dissection * strength, relief_rule::least_activity) +
                             relief_rule::making_up * dissection *
                                 std::max(0.0F, promised - tile.drop[i]) * tile.apart[i];
        const float dry = dryness(tile, i, sea);
        // Speckle only seeds gullies, and would stay as it is where nothing wears it.
        const float noise = tile.hills[i] + dry * speckle * tile.window.noise(i, noise_of_speckle);
        const float room = (1 - land.floor[i]) * (1 - tile.held[i]) * (1 - tile.course[i]) *
                           lerp(relief_rule::under_water, 1.0F, dry);
        const float bays = tile.freeboard[i] == 0 ? at_coast * tile.drop[i] * tile.hills[i] : 0;
        land.height[i] +=
            detail * (room * height * noise + (1 - tile.held[i]) * (1 - tile.course[i]) * bays);
    });
}

/// Puts each cell on its side of every shore, and fixes those under water at its level.
void settle_shores(GrowingTile& tile) {
    Patch& land = tile.land;
    const float sea = tile.level.root.sea_level();
    const float cell = tile.level.cell;
    tile.freedom = tile.window.values();
    tile.drowned = tile.window.values();
    tile.window.for_each([&, sea, cell](int i) {
        const float freeboard = tile.freeboard[i];
        const float held = tile.held[i];
        const float level = land.level[i];
        const float course = tile.course[i];
        const float own_shore = land.shore[i];
        const float shore = held > 0 ? -farthest_shore * cell : own_shore;

        const float kept = sea + relief_rule::kept_freeboard * freeboard;
        const float inland = freeboard * (1 - course) > 0 ? kept : no_sea;
        const float offshore = freeboard < 0 ? kept : no_water;
        const float shelf =
            level - relief_rule::shelving * shore / (1 + std::abs(shore) / relief_rule::shelf_m);
        const float rim =
            level - relief_rule::least_bank_slope * std::max(shore, -relief_rule::shelf_m);
        // A river may pass through a bank, and water at the sea's level needs none.
        const float near =
            std::min(shore + relief_rule::bank_cells * cell, level - sea) * (1 - course);
        const float bank = near > 0 ? rim : no_sea;
        const float bounded = std::min(std::max(land.height[i], inland), offshore);
        const float height = shore > 0 ? std::min(bounded, shelf) : std::max(bounded, bank);

        const float water = std::max(shore > 0 ? level : no_sea, sea);
        const float free = std::max(1e-3F, 1 - land.floor[i]) * (1 - held) * (1 - course);
        tile.drowned[i] = height < water ? height : no_water;
        tile.freedom[i] = height < water ? 0 : free;
        tile.lowest[i] = std::max(std::max(tile.lowest[i], bank), sea);
        land.height[i] = std::max(height, water);
    });
}

/// Water leaves flat land at its border.
void fix_beyond_border(GrowingTile& tile) {
    const CellRect face = tile.level.lattice.face();
    const CellRect rect = tile.window.rect();
    if (tile.level.root.grid().is_planet() || rect.within(face) == rect) return;
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) {
            if (!face.holds(x, y)) tile.freedom[rect.index_of(x, y)] = 0;
        }
    }
}

} // namespace

void pay_debt(GrowingTile& tile) {
    Patch& land = tile.land;
    CellValues owed = tile.window.values();
    CellValues shares = owed;
    const float sea = tile.level.root.sea_level();
    tile.window.for_each([&, sea](int i) {
        const float dry = dryness(tile, i, sea) * (1 - tile.held[i]);
        owed[i] = land.debt[i] + dry * (tile.inherited[i] - land.height[i]);
        shares[i] =
            dry * (1 - tile.course[i]) * smoothstep(0.8F, 0.0F, land.floor[i]) * tile.apart[i];
    });
    CellValues around = shares;
    tile.window.blur({&owed, &around}, tile.level.blur_radius);
    tile.window.for_each([&](int i) {
        const float most =
            tile.level.steepest_drop * relief_rule::most_payment *
            lerp(relief_rule::least_payment, 1.0F, steepening_room(tile, i) * tile.dissection[i]);
        const float rise =
            quick::clamp(owed[i] / std::max(around[i], relief_rule::least_share), -most, most);
        land.height[i] += shares[i] * rise;
        // Kept blurred, or a later level would take a ridge's surplus back and leave its valley's.
        land.debt[i] = owed[i] - shares[i] * rise;
        tile.inherited[i] = land.height[i];
    });
}

void raise_hills(GrowingTile& tile) {
    measure_slopes(tile);
    add_hills(tile);
    pay_debt(tile);
    settle_shores(tile);
    fix_beyond_border(tile);
}

} // namespace cratona
