// A hold pins the ground of a feature, and limits any change beside it by a cap that grows with the
// distance, as a bank does.
#include "sim/shapes/holds.hpp"

#include "base/portable_math.hpp"
#include "sim/shapes/banks.hpp"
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

std::shared_ptr<const Feature> summit_of(const Feature& mountain) {
    const auto top = std::ranges::max_element(mountain.heights);
    auto summit =
        std::make_shared<Feature>(Feature{.id = mountain.id,
                                          .kind = mountain.kind,
                                          .line = {mountain.line[top - mountain.heights.begin()]},
                                          .heights = {*top}});
    summit->measure();
    return summit;
}

float margin_of(const Feature& feature, float cell) {
    const auto width = static_cast<float>(feature.width);
    switch (feature.kind) {
    case FeatureKind::river:
        return bed_half_width(width, cell) + (river_bank_widths - 0.5F) * width;
    case FeatureKind::road:
        return roadbed_half_width(width, cell) - width / 2;
    case FeatureKind::lake:
        return rim_width(feature.extent, cell);
    default:
        return interpolation_reach * cell;
    }
}

/// The metres from a hold within which it may limit a change of this size.
float reach_for(float change, const Gauge& gauge) {
    constexpr float free_caps = 1.7F; // From here on, `eased` leaves a change as it is.
    const float run = free_caps * change / (leeway::slope * gauge.slope());
    return std::min(
        {run, std::sqrt(run * leeway::doubling_m * gauge.across), leeway::reach_m * gauge.across});
}

/// A square of samples: a tile, or one of its blocks.
struct Patch {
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

std::vector<Patch> changed_blocks(const Points& places, const Batch& before, const Batch& after,
                                  const Gauge& gauge) {
    std::vector<Patch> blocks;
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

void spare(const Hold& hold, const Gauge& gauge, std::span<const Patch> blocks, bool is_absolute,
           const Points& places, const Batch& before, const Batch& exact, Batch& after) {
    Points some;
    float needed = 0;
    for (const Patch& block : blocks) {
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

float bed_half_width(float width, float cell) {
    constexpr float bed_share = 0.6F;
    return std::max(bed_share * width / 2, interpolation_reach * cell);
}

float roadbed_half_width(float width, float cell) {
    constexpr float shoulder_widths = 0.15F;
    return std::max((0.5F + shoulder_widths) * width, interpolation_reach * cell);
}

float rim_width(double lake_radius, float cell) {
    constexpr double rim_radii = 0.03;
    return static_cast<float>(rim_radii * lake_radius) + interpolation_reach * cell;
}

Hold::Hold(const Grid& grid, std::shared_ptr<const Feature> feature)
    : grid_(grid),
      feature_(std::move(feature)),
      margin_(margin_of(*feature_, static_cast<float>(grid.coarsest_cell()))) {}

const TracedFeature& Hold::traced() const {
    std::call_once(tracing_->is_done, [this] {
        tracing_->traced = std::make_unique<TracedFeature>(grid_, *feature_);
    });
    return *tracing_->traced;
}

std::optional<Hold> Hold::of(const Grid& grid, const std::shared_ptr<const Feature>& feature) {
    if (feature->kind > FeatureKind::freeze) return std::nullopt;
    return Hold(grid, feature->kind == FeatureKind::mountain ? summit_of(*feature) : feature);
}

std::vector<Hold> holds_near(const Grid& grid, const Features& features, const Disc& disc,
                             double reach) {
    const double furthest = reach + 2 * grid.coarsest_cell();
    std::vector<Hold> holds;
    for (const auto& feature : features) {
        // Shapes are drawn across coasts and cliffs. Only natural processes leave those.
        if (feature->kind == FeatureKind::coast || feature->kind == FeatureKind::cliff ||
            !may_reach(grid, *feature, disc, furthest))
            continue;
        if (auto hold = Hold::of(grid, feature)) holds.push_back(*std::move(hold));
    }
    return holds;
}

std::vector<float> feature_heights(const Features& features, FeatureKind kind,
                                   const ShapePlane& plane, std::span<const Spot> spots,
                                   double margin) {
    std::vector heights(spots.size(), no_feature);
    const Disc disc = plane.ground_of(SpotBox::around(spots));
    const auto reach = static_cast<float>(std::max(margin, 1e-3));
    std::vector<Direction> places;
    for (const auto& feature : features) {
        if (feature->kind != kind || !may_reach(plane.ground(), *feature, disc, margin)) continue;
        if (places.empty()) places = plane.places_of(spots);
        const TracedFeature traced(plane.ground(), *feature);
        for_each_batch(places, [&](const Points& batch, std::size_t first) {
            const auto near = traced.near(batch, reach);
            for (int i = 0; near && i < batch.count; ++i) {
                if (near->beyond[i] < reach) heights[first + i] = near->height[i];
            }
        });
    }
    return heights;
}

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
        const std::vector<Patch> changed = changed_blocks(tile.places, before, values, gauge);
        if (changed.empty()) return;
        const Patch whole{0, disc_around(tile.places, GroundTile::corners),
                          std::ranges::max(changed, {}, &Patch::needed).needed};
        std::vector<Patch> near;
        for (const Hold& hold : holds) {
            const auto is_near = [&](const Patch& patch) {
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

void add_feature(Terrain& terrain, Feature feature) {
    feature.measure();
    terrain.features.push_back(std::make_shared<Feature>(std::move(feature)));
}

} // namespace cratona
