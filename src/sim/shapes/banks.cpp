// A bank limits the ground's distance from a level by a cap that grows with the distance from the
// shape. Noise that is stretched down the slope, and is as coarse as the bank is high, pushes it in
// and out, so a deep cut is ribbed like a valley side. The constants are hand-tuned.
#include "sim/shapes/banks.hpp"

#include "base/portable_math.hpp"
#include "sim/shapes/feature_cover.hpp"

namespace cratona {
namespace {

namespace bank {
constexpr float steepest = 1.05F;
constexpr double steep_span_m = 30000; ///< In a larger world, slopes average out.
constexpr float knee_m = 25;
constexpr float reach_in_runs = 2;
/// These are in runs of the bank: its height over its slope.
constexpr float swell_wavelength = 2.4F;
constexpr float gully_wavelength = 0.75F;
constexpr float least_run_m = 110;
/// How far the noise pushes the bank, as a share of the distance from the shape.
constexpr float swell_push = 0.2F;
constexpr float gully_push = 0.26F;
constexpr float full_push_wavelengths = 0.6F; ///< Further out, it pushes no more.
constexpr float fully_gullied_slope = 0.6F;
/// Gullies are as much longer than wide as one over this.
constexpr float gully_own_share = 0.35F;
} // namespace bank

/// The slope on level ground.
float gentlest_of(const Figure& figure, const Banks::Recipe& recipe) {
    // However large the shape, a deep cut is as steep as the land of its world can be.
    const float steep =
        std::max(recipe.gauge.slope(),
                 Gauge::of(std::max(1.0, figure.world_span / bank::steep_span_m)).slope());
    const float slope = recipe.gentlest * recipe.gauge.slope() / steep +
                        recipe.height / recipe.gauge.up / recipe.steepening_m;
    return steep * bank::steepest * quick::tanh(slope / bank::steepest);
}

/// In steps, so that a small edit leaves the gullies where they are.
float run_of(const Figure& figure, const Banks::Recipe& recipe) {
    const float least = bank::least_run_m * recipe.gauge.across;
    return least *
           Gauge::stepped(std::max(1.0F, recipe.height / gentlest_of(figure, recipe) / least))
               .across;
}

} // namespace

float room_before_summits(const Figure& figure, const Features& features,
                          std::span<const Spot> line) {
    double room = figure.world_span;
    const Disc ground = figure.plane.ground_of(SpotBox::around(line));
    for (const auto& feature : features) {
        if (feature->kind != FeatureKind::mountain ||
            !may_reach(figure.plane.ground(), *feature, ground, room))
            continue;
        const auto top = std::ranges::max_element(feature->heights) - feature->heights.begin();
        const Spot summit = figure.plane.spot_of(feature->line[top]);
        for (const Spot spot : line) room = std::min(room, norm(spot - summit));
    }
    return static_cast<float>(room);
}

void Banks::Recipe::suit(const Figure& figure, const Terrain& land, std::span<const Spot> ring,
                         float level, int side) {
    const auto furthest = [&](std::span<const Spot> spots) {
        const auto [low, high] =
            std::ranges::minmax(heights_at(*land.heights, figure.plane, spots));
        return std::max({side >= 0 ? high - level : 0, side <= 0 ? level - low : 0, gauge.up});
    };
    const SpotBox box = SpotBox::around(ring);
    const double run = box.radius() / 2 + bank::knee_m * gauge.across;
    Spots wider;
    for (const Spot spot : ring) wider.push_back(spot + unit_of(spot - box.middle()) * run);
    height = furthest(ring);
    ground_slope = std::max(0.0F, furthest(wider) - height) / static_cast<float>(run);
    room = room_before_summits(figure, land.features, ring);
}

Banks::Banks(const Figure& figure, const Recipe& recipe, double cell)
    : slope_(gentlest_of(figure, recipe) + recipe.ground_slope),
      knee_(bank::knee_m * recipe.gauge.across),
      reach_(
          std::min({bank::reach_in_runs * recipe.height / gentlest_of(figure, recipe) + 4 * knee_,
                    std::max(recipe.room, 2 * knee_), static_cast<float>(figure.world_span)})),
      gully_wavelength_(bank::gully_wavelength * run_of(figure, recipe)),
      gullying_(bank::gully_push *
                smoothstep(0.0F, bank::fully_gullied_slope, slope_ / recipe.gauge.slope())),
      swells_(figure.noise("swells", {bank::swell_wavelength * run_of(figure, recipe), 2, 0.4})),
      gullies_(figure.noise("gullies", {gully_wavelength_, 5, 0.42, cell})) {}

Batch Banks::caps(const Points& spots, const Points& feet, const Batch& beyond) const {
    Points drawn_out{.count = spots.count};
    for (int i = 0; i < batch_size; ++i) {
        drawn_out.x[i] = lerp(feet.x[i], spots.x[i], bank::gully_own_share);
        drawn_out.y[i] = lerp(feet.y[i], spots.y[i], bank::gully_own_share);
    }
    const Batch swells = noise_at(swells_, spots);
    const Batch gullies = noise_at(gullies_, drawn_out);
    Batch caps;
    for (int i = 0; i < batch_size; ++i) {
        const float run = std::max(beyond[i], 0.0F);
        const float ribs = std::min(std::abs(gullies[i]), 2.0F) - 0.8F;
        const float full = bank::full_push_wavelengths * gully_wavelength_;
        const float pushed =
            run * quick::exp(bank::swell_push * swells[i] + gullying_ * ribs * full / (run + full));
        caps[i] = slope_ * pushed * pushed / (pushed + knee_) * freeing(run / reach_);
    }
    return caps;
}

} // namespace cratona
