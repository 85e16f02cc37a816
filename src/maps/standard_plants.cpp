// The standard set's plants: where woods stand, and how thickly trees, bushes and boulders do.
#include "base/quick_math.hpp"
#include "base/simd.hpp"
#include "maps/biome_constants.hpp"
#include "maps/standard_cover.hpp"

namespace cratona {
namespace {

/// From 0 above the tree line to 1 well below it, by the summer's warmth in °C.
constexpr float below_tree_line(float summer) {
    return smoothstep(8.5F, 12.0F, summer);
}

} // namespace

/// The summer, the moisture and the woods.
void StandardCover::classify_plants(Near& near, int count, Habitats& habitats) const {
    run_wide([&] {
        const Traits& traits = habitats.traits;
        const float of_a_planet = provinces_ ? 1 : 0;
        const float hidden_summits =
            smoothstep(500.0F, 5000.0F, static_cast<float>(surface_.grid().coarsest_cell()));
        // A valley is far narrower than a planet's cell.
        const float oases = surface_.grid().is_planet() ? 0.12F : 0.6F;
        Batch& forest = habitats.coverage[index_of(Look::forest_floor)];
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) {
            const Weather weather = habitats.weather[i];
            const float patch = habitats.patch[i];
            const float roughness = traits[Trait::roughness][i];
            const float rise = habitats.heights[i] - traits[Trait::base][i];
            const float ridge = of_a_planet * rise / (std::abs(rise) + biome_grain::half_ridge_m);
            const float busy = biome_grain::on_a_plain + biome_grain::by_roughness * roughness;
            const float tropical = smoothstep(8.0F, 24.0F, weather.temperature);
            const float lushness =
                of_a_planet *
                (fitted_biome::moisture_bias + biome_grain::moisture_by_ridge * ridge +
                 fitted_biome::moisture_by_upland * traits[Trait::upland][i] +
                 fitted_biome::moisture_by_roughness * roughness +
                 fitted_biome::moisture_by_cold * (1 - tropical) +
                 fitted_biome::moisture_by_km *
                     quick::clamp((traits[Trait::base][i] - datum_) / 1000, 0, 5) +
                 biome_grain::moisture_by_lushness * traits[Trait::lushness][i] +
                 biome_grain::moisture_by_mottling * busy * traits[Trait::mottling][i]);
            const float humidity = weather.rain() / weather.thirst() * quick::exp(lushness);
            const float even_moisture =
                (humidity + oases * smoothstep(0.6F, 0.84F, near.wetness[i]) *
                                smoothstep(0.0F, 0.1F, humidity)) *
                (0.9F + 0.45F * near.wetness[i] + 0.35F * near.shade[i]);
            const float unevenness =
                lerp(0.11F * patch - 0.13F * traits[Trait::redness][i],
                     biome_grain::moisture_by_patch * busy * patch, of_a_planet);
            const float moisture = even_moisture * quick::clamp(1 + unevenness, 0.45F, 1.7F);
            const float summer = weather.warmest() + 0.45F * patch - 2.5F * near.shade[i];
            near.summit_chill[i] = hidden_summits * summit_chill::by_roughness(roughness) *
                                   (summit_chill::anywhere + summit_chill::on_a_ridge * ridge);
            habitats.ridge[i] = ridge;
            habitats.summer[i] = summer;
            habitats.moisture[i] = moisture;

            // Flood plains stay open meadow. From afar woods thin out, and close by they have
            // edges.
            const float even_slope = habitats.slopes[i] * slope_scale_;
            const float meadow =
                1 - 0.65F * habitats.ground.alluvium[i] * (1 - tropical) * closeness_;
            const float far_woods = fitted_biome::woods(quick::log(moisture)) * meadow;
            const float suited = smoothstep(0.5F, 1.6F, even_moisture) * meadow;
            const float own_woods = suited * (1 + 0.3F * near.glade[i] * (1 - 0.8F * tropical)) +
                                    0.5F * std::min(even_slope, 0.4F) * suited + 0.02F * patch +
                                    0.3F * tropical * suited;
            // A region's woods cover the share of its ground that its planet shows.
            const float odds =
                quick::log((far_woods + trace_share) / (1 - far_woods + trace_share));
            const float woods =
                lerp(own_woods, 0.65F + 0.2F * odds + 0.25F * near.glade[i], of_a_planet);
            habitats.woods[i] = lerp(far_woods, smoothstep(0.45F, 0.8F, woods), closeness_);
            forest[i] = lerp(far_woods, smoothstep(0.58F, 0.72F, woods), closeness_) *
                        below_tree_line(summer - 0.5F * near.summit_chill[i]) * (1 - near.sites[i]);
        }
    });
}

std::array<Batch, standard_scatters.size()> StandardCover::densities(const Habitats& habitats,
                                                                     int count) const {
    std::array<Batch, standard_scatters.size()> all;
    auto& [trees, bushes, boulders] = all;
    const auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
    for (int i = 0; i < count; ++i) {
        const float summer = habitats.summer[i];
        const float moisture = habitats.moisture[i];
        const float woods = habitats.woods[i];
        const float open = (1 - mud[i]) * (1 - habitats.lasting_snow[i]) * (1 - road[i]);
        const float soil = open * (1 - rock[i]) * (1 - scree[i]) * (1 - sand[i]) * (1 - gravel[i]);
        const float footing = smoothstep(1.05F, 0.75F, habitats.slopes[i] * slope_scale_);
        const float lone_trees =
            0.012F * smoothstep(0.3F, 0.75F, moisture) * below_tree_line(summer);
        trees[i] = footing * smoothstep(0.3F, 0.9F, soil) * lerp(lone_trees, 1.0F, forest[i]);

        // Bushes hem the woods, outlast them uphill, and dot dry land.
        const float hem = 0.8F * woods * (1 - woods) * below_tree_line(summer);
        const float krummholz =
            0.2F * woods * smoothstep(7.0F, 9.5F, summer) * (1 - below_tree_line(summer));
        const float thickets =
            0.03F * smoothstep(0.5F, 3.0F, habitats.patch[i]) * smoothstep(6.0F, 9.0F, summer);
        const float shrubs = open *
                             (sand[i] * habitats.dry_sand[i] * (1 - gravel[i]) +
                              gravel[i] * habitats.dry_gravel[i]) *
                             0.05F * smoothstep(0.02F, 0.2F, moisture);
        bushes[i] = footing * (soil * (hem + krummholz + thickets) + shrubs);

        const float fallen = 0.4F * habitats.ground.scree[i] + 0.05F * habitats.ground.rock[i];
        const float washed = 0.06F * gravel[i] * (1 - 0.7F * habitats.dry_gravel[i]);
        const float strewn = 0.001F * (1 - sand[i]) + 0.01F * scree[i];
        boulders[i] = footing * open * (fallen + washed + strewn);
    }
    return all;
}

} // namespace cratona
