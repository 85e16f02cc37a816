// The standard set's bare ground, from rock to roads.
#include "base/quick_math.hpp"
#include "base/simd.hpp"
#include "maps/biome_constants.hpp"
#include "maps/standard_cover.hpp"

namespace cratona {

/// Shares out the ground that plants leave among rock, scree, sand and gravel.
void StandardCover::classify_soil(const Near& near, int count, Habitats& habitats) const {
    run_wide([&] {
        const CoverShares& ground = habitats.ground;
        const Traits& traits = habitats.traits;
        const float of_a_planet = provinces_ ? 1 : 0;
        // On land too wide for beaches, not even ground at exactly the sea's level is one.
        const float no_beach = beach_height_ == 0 ? 0.01F : 0;
        auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) {
            const float patch = habitats.patch[i];
            const float tropical = smoothstep(8.0F, 24.0F, habitats.weather.temperatures[i]);
            const float summer = habitats.summer[i];
            const float moisture = habitats.moisture[i];
            const float even_slope = habitats.slopes[i] * slope_scale_;
            const float slope = even_slope + 0.035F * patch;
            grass[i] = 1;

            float left = 1;
            const auto take = [&](float share) {
                const float taken = left * std::min(share, 1.0F);
                left -= taken;
                return taken;
            };
            // However flat the coast, a beach is narrow.
            const float height = habitats.heights[i] - sea_level_ + no_beach;
            const float beach_top = std::min(beach_height_, 0.1F + 150 * even_slope);
            const float shore = std::max(smoothstep(beach_top + 1e-6F, 0.5F * beach_top, height),
                                         fineness_ * smoothstep(0.04F, 0.25F, near.lakes[i]));
            const float beach = take(shore * smoothstep(0.6F, 0.3F, slope));
            const float dunes = take(ground.sand[i]);
            const float crags = 0.8F * smoothstep(0.0F, 3.0F, near.summit_chill[i]) *
                                smoothstep(11.0F, 5.0F, summer - near.summit_chill[i]);
            const float bare_rock =
                take(std::max(crags, ground.rock[i] * (1 - 0.7F * (1 - shore) * tropical *
                                                               smoothstep(0.8F, 1.6F, moisture) *
                                                               smoothstep(1.4F, 1.0F, slope))));
            const float debris = take(
                ground.scree[i] / std::max(1 - ground.rock[i], 1e-3F) *
                (1 - 0.5F * smoothstep(1.0F, 2.0F, moisture) * smoothstep(14.0F, 20.0F, summer)));
            const float shingle = take(shore);
            // In the cold, soil is stony, and more so the steeper it lies.
            const float frosted = take(
                std::max(smoothstep(6.5F, 2.5F, summer),
                         0.7F * smoothstep(13.0F, 6.0F, summer) * smoothstep(0.5F, 0.9F, slope)));
            const float log_moisture = quick::clamp(quick::log(moisture), -5, 1);
            const float desert = take(lerp(smoothstep(0.36F, 0.06F, moisture),
                                           fitted_biome::desert(log_moisture), of_a_planet));
            habitats.stony[i] =
                of_a_planet *
                (fitted_biome::stony_bias + traits[Trait::stoniness][i] +
                 fitted_biome::stony_by_roughness * std::min(traits[Trait::roughness][i], 0.6F) +
                 fitted_biome::stony_by_upland * traits[Trait::upland][i] +
                 fitted_biome::stony_by_moisture * (log_moisture + 3) +
                 biome_grain::stony_by_ridge * std::max(habitats.ridge[i], -0.2F) +
                 biome_grain::stony_by_patch * patch);
            // Seas of sand have a crisp edge.
            const float stones = 0.3F * smoothstep(-1.5F, -1.1F, habitats.stony[i]) +
                                 0.7F * smoothstep(-1.0F, 2.0F, habitats.stony[i]);
            const float stony =
                desert *
                lerp(smoothstep(0.02F, 0.4F, even_slope + 0.03F * patch), stones, of_a_planet) *
                (1 - 0.7F * ground.alluvium[i] * std::max(closeness_, 1 - of_a_planet));

            const float all_sand = beach + dunes + desert - stony;
            const float up_to_scree = left + bare_rock + debris + frosted;
            const float bed = smoothstep(lerp(0.6F, 0.04F, fineness_), lerp(1.0F, 0.3F, fineness_),
                                         near.rivers[i]);
            rock[i] = bare_rock / std::max(left + bare_rock, trace_share);
            scree[i] = (debris + frosted) / std::max(up_to_scree, trace_share);
            sand[i] = all_sand / std::max(up_to_scree + all_sand, trace_share);
            gravel[i] = lerp(stony + shingle, 1.0F, bed);
            habitats.dry_sand[i] = (desert - stony) / (all_sand + trace_share);
            habitats.beach_sand[i] = beach / (all_sand + trace_share);
            habitats.dry_gravel[i] = stony * (1 - bed) / (gravel[i] + trace_share);
            habitats.frost_scree[i] = frosted / (debris + frosted + trace_share);
        }
    });
}

/// Mud and roads, which lie over any ground.
void StandardCover::classify_top(const Near& near, int count, Habitats& habitats) const {
    auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
    for (int i = 0; i < count; ++i) {
        const float slope = habitats.slopes[i] * slope_scale_ + 0.035F * habitats.patch[i];
        const float depth = (sea_level_ - habitats.heights[i]) * depth_scale_;
        mud[i] = std::max(smoothstep(0.55F, 0.9F, near.lakes[i]),
                          smoothstep(80.0F, 200.0F, depth) * smoothstep(0.8F, 0.5F, slope));

        const float trodden =
            near.sites[i] * (0.2F + 0.4F * smoothstep(-1.5F, 2.5F, habitats.patch[i]));
        road[i] = lerp(trodden, 1.0F, near.roads[i]);
    }
}

} // namespace cratona
