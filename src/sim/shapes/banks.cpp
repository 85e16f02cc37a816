// A bank limits the ground's distance from a level by a cap that grows with the distance from the
// shape. Noise that is stretched down the slope scales the cap, so a deep cut is ribbed like a
// valley side, where isotropic noise would make it lumpy. The constants are hand-tuned.
#include "sim/shapes/banks.hpp"

#include "base/portable_math.hpp"

namespace cratona {
namespace {

namespace bank {
constexpr float steepest = 0.62F;
constexpr float knee_m = 25;
constexpr float reach_in_runs = 2.4F;
constexpr double swell_wavelength_m = 260;
constexpr float swell_deviation = 0.26F; ///< Of the logarithm of the cap, as is the next.
constexpr float gully_deviation = 0.3F;
constexpr double gully_wavelength_m = 130;
constexpr float fully_gullied_m = 45;
/// Gullies are as much longer than wide as one over this.
constexpr float gully_own_share = 0.3F;
} // namespace bank

} // namespace

Banks::Banks(const Figure& figure, const Recipe& recipe, double cell)
    : slope_(recipe.gauge.slope() *
             std::min(bank::steepest,
                      recipe.gentlest + recipe.height / recipe.gauge.up / recipe.steepening_m)),
      knee_(bank::knee_m * recipe.gauge.across),
      reach_(std::min(bank::reach_in_runs * recipe.height / slope_ + 3 * knee_,
                      static_cast<float>(figure.world_span))),
      gullying_(bank::gully_deviation *
                smoothstep(0.0F, bank::fully_gullied_m, recipe.height / recipe.gauge.up)),
      swells_(figure.noise("swells", {bank::swell_wavelength_m * recipe.gauge.across, 2})),
      gullies_(figure.noise("gullies",
                            {bank::gully_wavelength_m * recipe.gauge.across, 3, 0.45, cell})) {}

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
        caps[i] = slope_ * run * run / (run + knee_) * freeing(run / reach_) *
                  quick::exp(bank::swell_deviation * swells[i] + gullying_ * ribs);
    }
    return caps;
}

} // namespace cratona
