// A hand-tuned limiter, with no physical model behind it. The most that a cell may gain grows with
// the mean slope around it, and gains approach that limit along a tanh.
#include "sim/erosion/plains.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/cells.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

/// Metres over which the land's slope is averaged to tell a plain from an upland.
constexpr float relief_radius = 2000;
/// The mean slopes up to which land is a plain, and from which it is an upland.
constexpr float steepest_plain = 0.06F;
constexpr float gentlest_upland = 0.115F;
/// Steeper ground counts as this slope, or a high mountain would make an upland of its plain.
constexpr float steepest_counted = 0.16F;
/// Metres that a plain may gain for each unit of its mean slope.
constexpr float gain_per_slope = 150;
/// How many times as much an upland may gain.
constexpr float upland_factor = 250;

} // namespace

Field largest_gains(const Job& job, const Field& coarse_land, const Grid& grid) {
    const Job quiet = job.silent();
    Field slopes = slopes_of(quiet, coarse_land);
    transform(quiet, slopes, [](float slope) { return std::min(slope, steepest_counted); });
    slopes.fill_ghosts();
    Field gains = blurred(quiet, slopes, relief_radius);
    transform(quiet, gains, [](float slope) {
        const float upland = smoothstep(steepest_plain, gentlest_upland, slope);
        return gain_per_slope * slope * quick::pow(upland_factor, upland);
    });
    gains.fill_ghosts();
    return regridded(quiet, gains, grid);
}

void limit_gains(const Job& job, const Field& land, const Field& gains, Field& heights) {
    Cells(heights.grid())
        .for_each(job.silent(),
                  [was = land.data(), most = gains.data(), to = heights.data()](Cell cell) {
                      // The upper half of the way is eased, so that no crest gets a flat top.
                      const float knee = std::max(most[cell] / 2, 1e-6F);
                      const float over = to[cell] - was[cell] - knee;
                      const float eased = was[cell] + knee + knee * quick::tanh(over / knee);
                      to[cell] = over > 0 ? eased : to[cell];
                  });
    heights.fill_ghosts();
}

} // namespace cratona
