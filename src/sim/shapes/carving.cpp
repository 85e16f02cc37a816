// A shape is carved tile by tile. Each hold nearby pins its own ground, and limits the change
// beside it by a cap that grows with the distance, as a bank does.
#include "sim/shapes/carving.hpp"

#include "base/portable_math.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/ground_tiles.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/loose_ground.hpp"

namespace cratona {
namespace {

/// How far a later shape may change the ground beside a hold, on cells of up to `cell_m`.
namespace leeway {
constexpr double cell_m = 16;
constexpr float slope = 0.7F;
constexpr float doubling_m = 30; ///< The distance at which that slope has doubled.
constexpr float reach_m = 120;
} // namespace leeway

/// The metres from a hold within which it may limit a change of this size.
float reach_for(float change, const Gauge& gauge) {
    constexpr float free_caps = 1.7F; // From here on, `eased` leaves a change as it is.
    const float run = free_caps * change / (leeway::slope * gauge.slope());
    return std::min(
        {run, std::sqrt(run * leeway::doubling_m * gauge.across), leeway::reach_m * gauge.across});
}

/// A square of samples: a tile, or one of its blocks.
struct SampleSquare {
    int first;
    Disc ground;
    float needed; ///< The metres from a hold within which it may limit their change.
};

Disc disc_around(const Points& places, std::array<int, 4> corners) {
    Disc disc{(places.at(corners.front()) + places.at(corners.back())) * 0.5, 0};
    for (const int corner : corners)
        disc.radius = std::max(disc.radius, 1.05 * length_of(places.at(corner) - disc.centre));
    return disc;
}

std::vector<SampleSquare> changed_blocks(const Points& places, const Batch& before,
                                         const Batch& after, const Gauge& gauge) {
    std::vector<SampleSquare> blocks;
    for (int first = 0; first < batch_size; first += Trace::block) {
        float change = 0;
        for (int i = first; i < first + Trace::block; ++i)
            change = std::max(change, std::abs(after[i] - before[i]));
        if (change == 0) continue;
        blocks.push_back({first, disc_around(places, {first, first + 3, first + 12, first + 15}),
                          reach_for(change, gauge) + 1e-3F * gauge.across});
    }
    return blocks;
}

void spare(const Hold& hold, const Gauge& gauge, std::span<const SampleSquare> blocks,
           bool is_absolute, const Points& places, const Batch& before, const Batch& exact,
           Batch& after) {
    Points some;
    float needed = 0;
    for (const SampleSquare& block : blocks) {
        for (int i = 0; i < Trace::block; ++i) some.put(some.count++, places.at(block.first + i));
        needed = std::max(needed, block.needed);
    }
    const float reach = leeway::reach_m * gauge.across;
    const auto near = hold.traced().near(some, hold.margin() + needed);
    for (int k = 0; near && k < some.count; ++k) {
        if (near->beyond[k] >= hold.margin() + needed) continue;
        const int i = blocks[k / Trace::block].first + k % Trace::block;
        const float run = std::max(0.0F, near->beyond[k] - hold.margin());
        const float cap = leeway::slope * gauge.slope() * run *
                          (1 + run / (leeway::doubling_m * gauge.across)) * freeing(run / reach);
        const float wins = is_absolute && run == 0 ? 0 : exact[i];
        if (wins < 1) after[i] = lerp(eased(after[i], before[i], cap), after[i], wins);
    }
}

} // namespace

void carve_places(const Job& job, const Disc& disc, const Carving& carving, Terrain& terrain,
                  Earthworks works) {
    const Grid grid = terrain.grid();
    const Gauge gauge = Gauge::of(std::max(1.0, grid.coarsest_cell() / leeway::cell_m));
    const auto holds = holds_near(grid, terrain.features, disc, leeway::reach_m * gauge.across);
    LooseGround loose(terrain, works == Earthworks::road ? &embankment_channel : nullptr);
    Field heights = terrain.take_heights();
    for_each_tile(job, heights, disc, [&](const GroundTile& tile, Batch& values) {
        const Batch before = values;
        Batch exact{};
        carving(tile.places, values, exact);
        const std::vector<SampleSquare> changed =
            changed_blocks(tile.places, before, values, gauge);
        if (changed.empty()) return;
        const SampleSquare whole{0, disc_around(tile.places, GroundTile::corners),
                                 std::ranges::max(changed, {}, &SampleSquare::needed).needed};
        std::vector<SampleSquare> near;
        for (const Hold& hold : holds) {
            const auto is_near = [&](const SampleSquare& patch) {
                return may_reach(grid, hold.feature(), patch.ground, hold.margin() + patch.needed);
            };
            if (!is_near(whole)) continue;
            near.clear();
            std::ranges::copy_if(changed, std::back_inserter(near), is_near);
            const bool is_absolute =
                hold.kind() == FeatureKind::freeze || works == Earthworks::road;
            if (!near.empty())
                spare(hold, gauge, near, is_absolute, tile.places, before, exact, values);
        }
        loose.note(tile, before, values);
    });
    terrain.heights = share(std::move(heights));
    loose.settle(terrain);
}

void carve_within(const Job& job, const ShapePlane& plane, const SpotBox& box,
                  const Carving& carving, Terrain& terrain, Earthworks works) {
    const auto in_the_plane = [&](const Points& places, Batch& heights, Batch& exact) {
        plane.for_each_copy(places, box,
                            [&](const Points& spots) { carving(spots, heights, exact); });
    };
    carve_places(job, plane.ground_of(box), in_the_plane, terrain, works);
}

} // namespace cratona
