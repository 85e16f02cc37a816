// Plain noise has a bell curve of heights: as much steep shore as plain, and no ocean floor. Where
// there is a coast, the curves here give it the profile of a real world instead.
#include "sim/noise/noise_land.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "sim/noise/survey.hpp"

#include <cmath>

namespace cratona {
namespace {

/// The shares of the greatest depth that come from an even tilt, the continental slope and the
/// deeps.
constexpr float tilt_depth = 0.24F;
constexpr float slope_depth = 0.26F;
constexpr float deeps_depth = 0.5F;
/// The shelf's edge and the slope's foot, as shares of the way from the shore to the deepest point.
constexpr float shelf_edge = 0.025F;
constexpr float slope_foot = 0.24F;
/// The shares of the greatest height that grow evenly inland, and with the cube of the way.
constexpr float lowland_rise = 0.4F;
constexpr float highland_rise = 0.6F;

/// A noise of the mountain chains. Its size is a share of the land's feature size.
struct ChainNoise {
    std::string_view name;
    double size;
    int octaves;
    double gain;
    NoiseStyle style;
};
constexpr ChainNoise course_noise{"course", 0.75, 4, 0.5, NoiseStyle::fbm};
constexpr ChainNoise vigour_noise{"vigour", 0.6, 2, 0.5, NoiseStyle::fbm};
/// The ridges have three octaves fewer than the land.
constexpr ChainNoise ridge_noise{"ridges", 1.0 / 12, -3, 0.6, NoiseStyle::ridged};

/// These are in deviations of those noises: where a belt and its foothills begin and are full, and
/// half the width of the weakest belt and what the strongest adds to it.
constexpr float belt_begins = -1.1F;
constexpr float belt_is_full = 1.3F;
constexpr float foothills_begin = -0.8F;
constexpr float foothills_are_full = 1.2F;
constexpr float least_belt_width = 0.45F;
constexpr float belt_widening = 0.75F;
/// These are shares of a chain's height.
constexpr float foothill_height = 0.13F;
constexpr float crest_per_deviation = 0.17F;
constexpr float crest_base = 0.35F;
/// The share of the way inland over which chains rise from the coast.
constexpr float coastal_fade = 0.16F;
/// The share of the land's height that chains give at their strongest.
constexpr double most_chain_share = 0.85;

/// From the shore (0) to the deepest point (1): a shelf, a slope, a wide floor, then the deeps.
float sea_profile(float out) {
    const float cubed = out * out * out;
    return tilt_depth * out + slope_depth * smoothstep(shelf_edge, slope_foot, out) +
           deeps_depth * cubed * cubed;
}

/// From the shore (0) to the highest point (1): wide lowlands under few highlands.
float land_profile(float inland) {
    return inland * (lowland_rise + highland_rise * inland * inland);
}

/// Belts of ridges that wind over the land.
class MountainChains {
public:
    MountainChains(const NoiseRecipe& land, double spacing)
        : course_(derived(land, course_noise), spacing),
          vigour_(derived(land, vigour_noise), spacing),
          ridges_(derived(land, ridge_noise), spacing) {}

    /// From 0 to about 1. `inland` is 0 at the shore and negative at sea.
    void evaluate(const Points& points, const Batch& inland, Batch& heights) const {
        // Most points are at sea, so the ridges are worked out for the others only.
        Points land;
        std::array<int, batch_size> index;
        int count = 0;
        for (int i = 0; i < points.count; ++i) {
            index[count] = i;
            count += static_cast<int>(inland[i] > 0);
        }
        heights.fill(0);
        if (count == 0) return;
        land.count = count;
        Batch ashore;
        for (int i = 0; i < count; ++i) {
            land.x[i] = points.x[index[i]];
            land.y[i] = points.y[index[i]];
            land.z[i] = points.z[index[i]];
            ashore[i] = inland[index[i]];
        }

        Batch course;
        Batch vigour;
        Batch ridges;
        course_.evaluate(land, course);
        vigour_.evaluate(land, vigour);
        ridges_.evaluate(land, ridges);
        for (int i = 0; i < count; ++i) {
            const float strength = smoothstep(belt_begins, belt_is_full, vigour[i]);
            const float belt = strength * smoothstep(least_belt_width + belt_widening * strength,
                                                     0.0F, std::abs(course[i]));
            const float foothills =
                foothill_height *
                smoothstep(foothills_begin, foothills_are_full, vigour[i] + 0.5F * course[i]);
            const float crest = std::max(0.0F, 0.5F + crest_per_deviation * ridges[i]);
            ridges[i] = lerp(foothills, 1.0F, belt) * smoothstep(0.0F, coastal_fade, ashore[i]) *
                        crest * (crest_base + crest);
        }
        for (int i = 0; i < count; ++i) heights[index[i]] = ridges[i];
    }

private:
    static NoiseRecipe derived(NoiseRecipe recipe, const ChainNoise& noise) {
        recipe.seed = hash_of(recipe.seed, noise.name);
        recipe.feature_size *= noise.size;
        recipe.octaves =
            noise.octaves > 0 ? noise.octaves : std::max(1, recipe.octaves + noise.octaves);
        recipe.gain = noise.gain;
        recipe.lacunarity = 2;
        recipe.style = noise.style;
        return recipe;
    }

    Noise course_;
    Noise vigour_;
    Noise ridges_;
};

/// Gives -1 in the deepest sea, 0 at the shore, and about 1 on the highest land.
PointFunction coast_and_land(const LandRecipe& recipe, const LandFit& fit, double spacing) {
    const auto chain_share = static_cast<float>(most_chain_share * recipe.mountain_chains);
    const float per_depth = inverse_or_zero(fit.shore - fit.noise.low);
    const float per_height = inverse_or_zero(fit.noise.high - fit.shore);
    return [=, noise = Noise(recipe.noise, spacing),
            chains = MountainChains(recipe.noise, spacing)](const Points& points, Batch& values) {
        Batch inland;
        noise.evaluate(points, inland);
        for (int i = 0; i < points.count; ++i) {
            const float above = inland[i] - fit.shore;
            const float out = std::max(-above, 0.0F) * per_depth;
            inland[i] = std::max(above, 0.0F) * per_height;
            values[i] = land_profile(inland[i]) * (1 - chain_share) - sea_profile(out);
        }
        if (chain_share == 0) return;
        Batch mountains;
        chains.evaluate(points, inland, mountains);
        for (int i = 0; i < points.count; ++i) values[i] += chain_share * mountains[i];
    };
}

PointFunction plain_noise(const LandRecipe& recipe, double spacing) {
    return [noise = Noise(recipe.noise, spacing)](const Points& points, Batch& values) {
        noise.evaluate(points, values);
    };
}

} // namespace

LandFit fit_land(const Job& job, const LandRecipe& recipe, const Grid& reference,
                 double finest_spacing) {
    const Survey survey(job, reference, plain_noise(recipe, finest_spacing));
    LandFit fit{.noise = survey.extremes()};
    if (!recipe.has_coast()) return fit;

    fit.shore = survey.quantile(recipe.sea_share);
    if (recipe.sea_share == 0) fit.shore = static_cast<float>(fit.noise.low);
    if (recipe.sea_share == 1) fit.shore = static_cast<float>(fit.noise.high);
    if (recipe.mountain_chains > 0) {
        const Survey land(job, reference, coast_and_land(recipe, fit, finest_spacing));
        fit.peak = static_cast<float>(land.extremes().high);
    }
    return fit;
}

Field noise_land(const Job& job, const LandRecipe& recipe, const LandFit& fit, const Grid& grid) {
    const auto low = static_cast<float>(recipe.heights.low);
    const auto high = static_cast<float>(recipe.heights.high);
    const double spacing = grid.coarsest_cell();
    const PointFunction shape =
        recipe.has_coast() ? coast_and_land(recipe, fit, spacing) : plain_noise(recipe, spacing);

    // One straight line for positive values and one for negative ones.
    float base = 0;
    float rise = high * inverse_or_zero(fit.peak);
    float fall = -low;
    if (!recipe.has_coast()) {
        rise = fall = (high - low) * inverse_or_zero(fit.noise.span());
        base = low - static_cast<float>(fit.noise.low) * rise;
    }

    // Noise that has been moved shows ground that the fit has not seen, whose peaks stay whole.
    const float room = moves_on(grid, recipe.noise.placement) ? high - low : 0;
    Field field(grid);
    for_each_point(job, field, [&](const Points& points, std::span<float> heights) {
        Batch values;
        shape(points, values);
        for (int i = 0; i < points.count; ++i) {
            const float height =
                base + std::max(values[i], 0.0F) * rise + std::min(values[i], 0.0F) * fall;
            heights[i] = std::min(std::max(height, low - room), high + room);
        }
    });
    return field;
}

} // namespace cratona
