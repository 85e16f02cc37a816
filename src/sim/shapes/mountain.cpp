// A mountain lifts the ground g to g + m (height - g), where m is its relief from 0 to 1. So its
// summit is exact on any ground, and its face is the same wherever it stands. The relief is bent
// slightly, to bring its top onto the drawn summit.
#include "base/portable_math.hpp"
#include "base/translation.hpp"
#include "grid/probe.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/mountain_relief.hpp"

namespace cratona {
namespace {

namespace mountain {
constexpr double usual_width_m = 2400;
/// By form.
constexpr std::array usual_rises_m{500.0, 400.0, 460.0, 240.0, 480.0};
/// Points are rounded to this part of a radius, so that a move gives the very same relief.
constexpr double steps_per_radius = 2048;
/// In radii.
constexpr float reach = 1.08F;
constexpr float bend_reach = 0.7F;
constexpr float summit_reach = 0.12F;
constexpr float below_summit = 0.012F; ///< How much lower all else stays, as a share.
} // namespace mountain

MountainSketch sketch_of(const Figure& figure, const MountainRecipe& recipe) {
    const auto in_radii = [&](Spot metres) {
        const Spot steps = metres * (2 * mountain::steps_per_radius / recipe.width);
        // The odd shift keeps round numbers of metres away from the middle between two steps.
        constexpr double shift = 0.4871;
        return Spot{std::floor(steps.x + shift), std::floor(steps.y + shift)} *
               (1 / mountain::steps_per_radius);
    };
    MountainSketch sketch{
        {}, in_radii(figure.points.front() + figure.noise_shift), figure.seed, recipe.form};
    for (const Spot point : figure.points)
        sketch.points.push_back(in_radii(point - figure.points.front()));
    return sketch;
}

/// The relief at spots of the figure's plane.
Batch shares_at(const MountainRelief& relief, Spot origin, Spot summit, float radius, float cell,
                const Points& spots) {
    Points own{.count = spots.count};
    Batch from_summit;
    const Spot bend = relief.top - (summit - origin) * (1.0 / radius);
    for (int i = 0; i < batch_size; ++i) {
        const Spot spot{spots.x[i], spots.y[i]};
        from_summit[i] = static_cast<float>(norm(spot - summit));
        const Spot bent = (spot - origin) * (1.0 / radius) - relief.middle +
                          bend * smoothstep(mountain::bend_reach * radius, 0.0F, from_summit[i]);
        own.put(i, {bent.x, bent.y, 0});
    }
    Batch shares{};
    Probe(relief.shares.grid(), own).read_smooth(relief.shares, shares);
    for (int i = 0; i < batch_size; ++i) {
        const float aside = smoothstep(0.0F, mountain::summit_reach * radius, from_summit[i]);
        const float share =
            -soft_max(-std::max(shares[i], 0.0F), mountain::below_summit * aside - 1,
                      2 * mountain::below_summit * aside);
        // The samples around the summit stand for it.
        shares[i] = lerp(share, 1.0F, smoothstep(1.5F * cell, 0.72F * cell, from_summit[i]));
    }
    return shares;
}

} // namespace

double usual_rise(double width, MountainForm form) {
    const double factor = width / mountain::usual_width_m;
    // A range can be ten times as wide as this one and nearly as steep.
    constexpr double steep_until = 3;
    return mountain::usual_rises_m.at(static_cast<std::size_t>(form)) *
           std::min(factor, steep_until) *
           std::sqrt(Gauge::of(std::max(1.0, factor / steep_until)).up);
}

ShapePlan plan_mountain(const Figure& figure, const MountainRecipe& recipe,
                        const SurveyedLand& land) {
    const MountainSketch sketch = sketch_of(figure, recipe);
    const Spot summit = figure.points[summit_among(figure.points.size())];
    const auto radius = static_cast<float>(recipe.width / 2);
    const auto usual_height = [&] {
        const double ground = heights_at(*land().heights, figure.plane, {&summit, 1})[0];
        return std::max(ground, figure.sea_level.value_or(ground)) +
               usual_rise(recipe.width, recipe.form);
    };
    const auto height = static_cast<float>(recipe.height ? *recipe.height : usual_height());
    Spots spine = sketch.spine();
    for (Spot& spot : spine) spot = figure.points.front() + spot * radius;
    const auto top =
        std::ranges::min_element(spine, {}, [&](Spot spot) { return norm(spot - summit); });
    *top = summit;

    const auto carve = [=, top = top - spine.begin()](const Job& job, Cache& cache,
                                                      Terrain& terrain) {
        const auto cell = static_cast<float>(terrain.grid().coarsest_cell());
        const float ground = heights_at(*terrain.heights, figure.plane, {&summit, 1})[0];
        const auto relief = mountain_relief(job.silent(), cache, sketch, cell / radius);
        const auto carving = [&](const Points& spots, Batch& heights, Batch& exact) {
            const Batch shares =
                shares_at(*relief, figure.points.front(), summit, radius, cell, spots);
            for (int i = 0; i < batch_size; ++i) {
                heights[i] += shares[i] * std::max(0.0F, height - heights[i]);
                exact[i] = std::max(exact[i], smoothstep(0.5F, 0.9F, shares[i]));
            }
        };
        carve_within(job, figure.plane,
                     SpotBox::around(spine).grown(mountain::reach * radius + 2 * cell), carving,
                     terrain);

        std::vector<float> crest = heights_at(*terrain.heights, figure.plane, spine);
        for (float& each : crest)
            each = std::min(each, std::nextafter(std::max(height, ground), no_feature));
        crest[top] = std::max(height, ground);
        Feature feature = figure.feature(FeatureKind::mountain, spine, std::move(crest));
        feature.width = recipe.width;
        add_feature(terrain, std::move(feature));
        if (ground > height) {
            terrain.add_note_about(
                figure.id, say("It is lower than the ground at its summit. Raise its height."));
        }
    };
    return {carve, spine.size()};
}

} // namespace cratona
