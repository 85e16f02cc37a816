// Each height is mapped through the beds at its place (beds.cpp). The weights reach about two beds'
// thicknesses, and are hand-tuned.
#include "sim/strata/benches.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/relief/summits.hpp"

namespace cratona {
namespace {

namespace bench {
/// In thicknesses of a bed.
constexpr double summit_radius = 2.5;
constexpr float spared_below_summits = 0.45F;
constexpr float spared_at_shore = 0.6F;
/// Beds of this hardness are bare on these slopes.
constexpr Transition hard{0, 0.2F};
constexpr Transition steep{0.6F, 0.95F};
} // namespace bench

} // namespace

Field bench_weights(const Job& job, const BeddedRock& rock, const Field& heights, float sea_level) {
    const float thickness = rock.beds.thickness();
    // On a plain, too, no ground nearby is much higher.
    Field weights = depths_below_summits(job, heights, bench::summit_radius * thickness);
    const Field& share = *rock.share;
    rewrite(job, weights, [&, thickness, sea_level](Cell cell) {
        return share[cell] *
               smoothstep(0.0F, bench::spared_below_summits * thickness, weights[cell]) *
               quick::clamp((heights[cell] - sea_level) / (bench::spared_at_shore * thickness), 0,
                            1);
    });
    return weights;
}

BenchedLand benched(const Job& job, const BeddedRock& rock, const Field& heights, float sea_level,
                    float strength) {
    const Grid& grid = heights.grid();
    const Field weights = bench_weights(job, rock, heights, sea_level);
    job.report(0.4);
    const auto width = static_cast<float>(grid.coarsest_cell());
    Field slopes = slopes_of(job.silent(), heights);
    Field stepped = computed(job, grid, [&](Cell cell) {
        if (weights[cell] == 0) return heights[cell];
        return heights[cell] +
               strength * weights[cell] *
                   rock.beds.benching(heights[cell] + rock.offsets[cell], slopes[cell], width);
    });
    job.report(0.8);
    slopes = slopes_of(job.silent(), stepped);
    rewrite(job, slopes, [&](Cell cell) {
        if (slopes[cell] < bench::steep.from) return 0.0F;
        return bench::hard(rock.hardness(cell, stepped[cell])) * bench::steep(slopes[cell]);
    });
    return {std::move(stepped), std::move(slopes)};
}

} // namespace cratona
