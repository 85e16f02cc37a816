// Erosion between fixed rivers (tile_kernels.cpp). The uplift is the blurred cut, so a level
// rearranges its relief and needs no calibration to keep it. The rates are hand-tuned, for a pass.
#include "base/quick_math.hpp"
#include "sim/tiles/tile.hpp"
#include "sim/tiles/tile_kernels.hpp"

namespace cratona {

namespace {

namespace wear_rate {
constexpr float least_activity = 0.08F;
constexpr float activity_of_rock = 0.06F;
constexpr float incision = 0.16F;
constexpr float incision_by_noise = 0.3F;
/// Creep keeps pace with the incision, and also rounds what is shorter than so many metres.
constexpr float creep = 0.1F;
constexpr float rounding_m = 6;
constexpr float most_rounding = 0.05F;
constexpr float rounding_of_scree = 0.05F;
/// Seen in wide cells, creep fills valleys and leaves crests sharp.
constexpr float crest_sharpening = 1.4F;
constexpr Transition sharp_by_cell{8, 30};
constexpr float floor_creep = 0.05F;
constexpr float slumping = 0.35F;
constexpr float slumping_by_dissection = 4;
constexpr float repose = 0.6F;
constexpr float repose_by_grain = 0.15F;
/// Ground that was steeper on the level above keeps this share of its slope.
constexpr float kept_steepness = 0.8F;
/// The share of what the ground has sunk that a pass gives back.
constexpr float restoring = 0.07F;
/// How deep pits are filled, in drops, where water shapes the ground and where it does not.
constexpr float flood = 3;
constexpr float shallowest_flood = 0.3F;
constexpr float least_slope = 1e-4F;
} // namespace wear_rate

/// The topographic index of a cell is its drained area, in these square metres, over its slope.
constexpr float damp_area = 2500;
constexpr float inherited_damp = 0.93F;

/// What the kernel needs of each cell.
struct WearRates {
    explicit WearRates(const GrowingTile& tile)
        : incision(tile.window.values()), creep(incision), slumping(incision), repose(incision) {
        const TileLevel& level = tile.level;
        const Patch& land = tile.land;
        const float rounding =
            std::min(wear_rate::most_rounding,
                     wear_rate::rounding_m * wear_rate::rounding_m /
                         (level.cell * level.cell * 2 * static_cast<float>(level.passes)));
        tile.window.for_each([&, rounding, cell = level.cell,
                              erosion = level.recipe.erosion * (0.5F + level.strength / 2)](int i) {
            const float least = (wear_rate::least_activity * (1 - land.scree[i]) +
                                 wear_rate::activity_of_rock * land.bare[i]) *
                                (1 - land.sand[i]);
            const float activity = erosion * std::max(tile.dissection[i], least);
            incision[i] =
                wear_rate::incision * activity *
                (1 + wear_rate::incision_by_noise * tile.window.noise(i, noise_of_incision));
            creep[i] = wear_rate::creep * activity +
                       erosion * std::max(rounding * (1 - land.bare[i]),
                                          wear_rate::rounding_of_scree * land.scree[i]);
            slumping[i] = wear_rate::slumping * erosion *
                          std::min(1.0F, wear_rate::slumping_by_dissection * tile.dissection[i]);
            repose[i] =
                std::max(wear_rate::repose * cell *
                             (1 + wear_rate::repose_by_grain * quick::clamp(land.grain[i], -1, 1)),
                         wear_rate::kept_steepness * tile.fall[i]);
        });
    }

    CellValues incision;
    CellValues creep;
    CellValues slumping;
    CellValues repose;
};

void measure_uplift(const CellValues& start, const CellValues& cut, CellValues& uplift,
                    GrowingTile& tile) {
    CellValues free = tile.freedom;
    tile.window.for_each([&](int i) {
        uplift[i] = cut[i] + wear_rate::restoring * (start[i] - tile.land.height[i]);
    });
    tile.window.blur({&uplift, &free}, tile.level.blur_radius);
    tile.window.for_each([&](int i) {
        uplift[i] = std::max(0.0F, uplift[i]) / std::max(free[i], 0.3F) * tile.freedom[i];
    });
}

void note_damp(const CellValues& drained, GrowingTile& tile) {
    Patch& land = tile.land;
    const float cell = tile.level.cell;
    // A parent with fine cells has its own, and wider cells hold wet and dry ground alike.
    const float own = tile.level.root.is_coarse() ? smoothstep(300.0F, 100.0F, cell) : 0;
    const float kept = own > 0 && tile.level.longest_walk > 0 ? inherited_damp : 1;
    tile.window.for_each([&, cell, own, kept](int i) {
        const float area = drained[i] * std::min(cell * cell, damp_area / 20);
        const float index =
            std::max(0.0F, quick::log(area / damp_area / (tile.drop[i] / cell + 0.2F)));
        const float floor = 0.7F * land.floor[i] * (1 - tile.apart[i]);
        land.damp[i] = std::max(kept * land.damp[i], own * std::max(index / (index + 1.5F), floor));
    });
}

} // namespace

void wear_tile(GrowingTile& tile) {
    if (tile.level.passes == 0) return;
    TileWindow& window = tile.window;
    const WearRates rates(tile);
    CellValues& heights = tile.land.height;
    const CellValues start = heights;
    CellValues earlier = heights;
    CellValues next = heights;
    CellValues flow = window.values();
    CellValues next_flow = flow;
    CellValues drained = flow;
    CellValues cut = flow;
    CellValues uplift = flow;
    const float sharpening =
        wear_rate::crest_sharpening * wear_rate::sharp_by_cell(tile.level.cell);
    for (int pass = 0; pass < tile.level.passes; ++pass) {
        window.reach(1);
        window.for_each_row([&](int i, int count) {
            wear_row({count, window.stride(), &heights[i], &earlier[i], &flow[i], &tile.freedom[i],
                      &tile.lowest[i], &uplift[i], &rates.incision[i], &rates.creep[i],
                      &rates.slumping[i], &rates.repose[i], sharpening, wear_rate::floor_creep,
                      wear_rate::least_slope * tile.level.cell, &next[i], &next_flow[i],
                      &drained[i], &cut[i]});
        });
        std::swap(earlier, heights);
        std::swap(heights, next);
        std::swap(flow, next_flow);
        if (pass % passes_per_uplift == 1) measure_uplift(start, cut, uplift, tile);
    }
    note_damp(drained, tile);
}

/// As by Planchon and Darboux (2001), the ground is flooded and then drained, but only so deep and
/// for so many passes. What cannot drain in those stays as fill.
void fill_tile_pits(GrowingTile& tile) {
    if (tile.level.passes == 0) return;
    CellValues& ground = tile.land.height;
    CellValues flood = tile.window.values();
    tile.window.for_each([&](int i) {
        const float free = tile.freedom[i] * tile.freedom[i];
        ground[i] = std::max(ground[i], free > 0 ? tile.lowest[i] : no_sea);
        flood[i] =
            ground[i] + free * tile.drop[i] *
                            lerp(wear_rate::shallowest_flood, wear_rate::flood, tile.dissection[i]);
    });
    CellValues next = flood;
    const float least_drop = wear_rate::least_slope * tile.level.cell;
    for (int pass = 0; pass < tile.level.filling_passes; ++pass) {
        tile.window.reach(1);
        tile.window.for_each([&, least_drop, down = tile.window.stride()](int i) {
            const auto lowest_of = [&](int row) {
                return std::min(std::min(flood[row - 1], flood[row]), flood[row + 1]);
            };
            const float around = std::min(std::min(lowest_of(i - down), lowest_of(i + down)),
                                          std::min(flood[i - 1], flood[i + 1]));
            const float drained = std::max(ground[i], around + least_drop);
            next[i] = tile.freedom[i] > 0 ? drained : ground[i];
        });
        std::swap(flood, next);
    }
    ground = std::move(flood);
}

} // namespace cratona
