// Tracks are noise that is averaged along the line of steepest slope, as in line integral
// convolution (Cabral and Leedom 1993). Boulders are the peaks of a finer noise. All is hand-tuned,
// and lengths are shares of the largest blocks.
#include "sim/weathering/litter.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/ground.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

namespace litter {
constexpr int taps = 3; ///< To either side along the slope.
constexpr float tap_step = 0.05F;
constexpr double track_spacing = 0.13;
constexpr double boulder_spacing = 0.11;
constexpr double patch_spacing = 1.3;
constexpr double lump_spacing = 0.5;
constexpr double slope_radius = 0.09;
/// Heights.
constexpr float track_depth = 0.003F;
constexpr float boulder_height = 0.0135F;
constexpr float lump_height = 0.005F;
/// By the slope, as a share of that of repose. The largest blocks roll to the toe.
constexpr Transition tracked{0.1F, 0.7F};
constexpr Transition above_toe{0.6F, 0.9F};
constexpr float tracks_in_soil = 0.35F;
constexpr float log_tracks_by_patch = 0.45F;
constexpr Transition stony_soil{0.25F, 0.8F}; ///< By the rockiness.
constexpr float stones_in_soil = 0.7F;
/// Boulders are where noise passes this many deviations, less so many on stony ground and in
/// patches.
constexpr float boulders_from = 3.3F;
constexpr float boulders_by_stones = 1.5F;
constexpr float boulders_by_patch = 0.35F;
constexpr float lumps_on_level_ground = 0.25F;
constexpr float lumps_in_scree = 0.6F;
} // namespace litter

/// One sample of loose ground. Shares run from 0 to 1, and noise has a deviation of about 1.
struct LooseSample {
    float scree;
    float soil;
    float steepness; ///< As a share of the slope of repose.
    float rockiness;
    float track_noise;
    float boulder_noise;
    float patch_noise;
    float lump_noise;
};

/// As a share of the largest blocks.
inline float litter_height(const LooseSample& at) {
    const float tracks = (at.scree + litter::tracks_in_soil * at.soil) *
                         litter::tracked(at.steepness) *
                         quick::exp(litter::log_tracks_by_patch * at.patch_noise);
    const float stones = at.scree * (1 - litter::above_toe(at.steepness) / 2) +
                         at.soil * litter::stones_in_soil * litter::stony_soil(at.rockiness);
    const float peak = std::max(0.0F, at.boulder_noise - litter::boulders_from +
                                          litter::boulders_by_stones * stones +
                                          litter::boulders_by_patch * at.patch_noise);
    const float lumps = (at.soil + litter::lumps_in_scree * at.scree) *
                        (litter::lumps_on_level_ground + std::min(at.rockiness, 1.0F));
    return litter::track_depth * tracks * at.track_noise +
           litter::boulder_height * std::min(1.0F, 4 * stones) * peak / (0.5F + peak) +
           litter::lump_height * lumps * at.lump_noise;
}

/// Level unit vectors that point uphill.
Points uphill_at(const Grid& grid, const Points& points, const Gradients& gradients) {
    Points headings{.count = points.count};
    for (int i = 0; i < points.count; ++i) {
        const float per_slope = 1 / std::max(gradients.slope[i], 1e-6F);
        headings.x[i] = gradients.east[i] * per_slope;
        headings.y[i] = -gradients.north[i] * per_slope;
    }
    for (int i = 0; grid.is_planet() && i < points.count; ++i) {
        const Bearings axes = bearings_at(grid, points.at(i));
        headings.put(i, axes.east * headings.x[i] + axes.south * headings.y[i]);
    }
    return headings;
}

/// With a deviation of about 1.
Batch streaks(const Noise& noise, const Points& points, const Points& headings, float step) {
    Batch sums{};
    for (int tap = -litter::taps; tap <= litter::taps; ++tap) {
        Batch values;
        noise.evaluate(stepped(points, headings, step * static_cast<float>(tap)), values);
        for (int i = 0; i < points.count; ++i) sums[i] += values[i] / litter::taps;
    }
    return sums;
}

} // namespace

void strew_litter(const Job& job, const WeatheringRecipe& recipe, const Field& scree,
                  const Field& soil, const Field& coarse_rockiness, Field& heights) {
    const Grid& grid = heights.grid();
    const Field rockiness = regridded(job.silent(), coarse_rockiness, grid);
    const auto noise_of = [&](std::string_view name, double spacing, int count, double gain) {
        return ground_noise(grid, hash_of(recipe.seed, name),
                            {.wavelength_m = spacing * recipe.size, .count = count, .gain = gain});
    };
    const Noise tracks = noise_of("tracks", litter::track_spacing, 1, 1);
    const Noise boulders = noise_of("boulders", litter::boulder_spacing, 3, 0.75);
    const Noise patches = noise_of("litter", litter::patch_spacing, 3, 0.6);
    const Noise lumps = noise_of("lumps", litter::lump_spacing, 7, 0.6);
    const Field smooth = blurred(job, heights, litter::slope_radius * recipe.size);
    const Slopes slopes(smooth);
    const float unit = recipe.size * std::sqrt(recipe.amount) * recipe.steepness();
    const float hiding = recipe.hiding_depth();
    const float per_repose = 1 / recipe.repose;
    const GridPoints grid_points(grid);
    for (const SampleRect& face : faces_of(grid)) {
        for_each_run(job, grid_points, face, [&](const Points& points, int row, int column) {
            const Gradients gradients = slopes.at(Probe(row, column, points.count));
            const Batch rills = streaks(tracks, points, uphill_at(grid, points, gradients),
                                        litter::tap_step * recipe.size);
            Batch stones;
            Batch patch;
            Batch bumps;
            boulders.evaluate(points, stones);
            patches.evaluate(points, patch);
            lumps.evaluate(points, bumps);
            const Cell first = heights.cell_of(heights.row(row)[column]);
            Batch changes;
            for (int i = 0; i < points.count; ++i) {
                changes[i] =
                    litter_height({smoothstep(0.0F, hiding, scree[first + i]), soil[first + i],
                                   gradients.slope[i] * per_repose, rockiness[first + i], rills[i],
                                   stones[i], patch[i], bumps[i]});
            }
            for (int i = 0; i < points.count; ++i) heights[first + i] += unit * changes[i];
        });
    }
    heights.fill_ghosts();
}

} // namespace cratona
