// A hold covers its feature, and a margin that is wide enough for the feature's guarantee to
// survive interpolation between samples.
#include "sim/shapes/holds.hpp"

#include "sim/shapes/banks.hpp"

namespace cratona {
namespace {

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

} // namespace cratona
