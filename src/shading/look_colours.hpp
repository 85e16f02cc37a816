// The colours of the standard materials, as they are in the weather of a place. They are sRGB.
#pragma once

#include "base/quick_math.hpp"
#include "maps/habitats.hpp"
#include "shading/ground_colours.hpp"

namespace cratona {

/// What tints the standard materials at a place, beside its habitat.
struct Tints {
    float band;    ///< From -1 on the darkest bed to 1 on the palest.
    Rgb own;       ///< From the palette.
    float is_own;  ///< 1 if there is a palette, and else 0.
    float is_bare; ///< 1 for the ground itself. From above, 0: crowns hide it, and roads are drawn
                   ///< pale.
    float afar;    ///< 1 where plants and crags are too small to see, and blend with their shadows.
};

/// Grass and the crowns of woods.
[[gnu::always_inline]] inline std::array<Rgb, 2> plant_colours(const Habitats& habitats, int i,
                                                               float afar) {
    const Weather weather = habitats.weather[i];
    const float summer = habitats.summer[i];
    const float tropical = smoothstep(8.0F, 24.0F, weather.temperature);
    constexpr float steady_rain_mm = 100;
    const float season_rain =
        (weather.rain_in(habitats.season[i]) + steady_rain_mm) / (weather.rain() + steady_rain_mm);
    const float moisture =
        habitats.moisture[i] * lerp(1.0F, season_rain, fitted_colour::season_share);
    const float green =
        lerp(smoothstep(0.35F, 0.8F, moisture), fitted_colour::green_by_moisture(moisture), afar) *
        (1 - habitats.dormant[i]);

    const Rgb steppe = blend(rgb(0xa49c6c), rgb(0xa8905c), tropical);
    const Rgb meadow = blend(blend(rgb(0x7c8c4c), rgb(0x74863c), tropical), rgb(0x668440),
                             0.7F * habitats.woods[i]);
    const Rgb tundra = blend(rgb(0x948a6c), rgb(0x88905c), smoothstep(4.0F, 10.0F, summer));
    const Rgb grass = blend(tundra, blend(steppe, meadow, green), smoothstep(8.5F, 12.0F, summer));
    const float broadleaf = smoothstep(13.0F, 20.0F, summer);
    const Rgb canopy =
        blend(blend(blend(rgb(0x385636), rgb(0x466a34), broadleaf), rgb(0x346228), tropical),
              rgb(0x7c6848), habitats.dormant[i] * (0.2F + 0.7F * broadleaf));
    const Rgb grass_shade =
        blend(fitted_colour::tundra_shade,
              blend(fitted_colour::straw_shade, fitted_colour::grass_shade, green),
              smoothstep(8.5F, 14.0F, summer));
    const Rgb crown_shade = blend(fitted_colour::taiga_shade, fitted_colour::crown_shade,
                                  smoothstep(-3.0F, 12.0F, weather.temperature));
    return {filtered(grass, grass_shade, afar), filtered(canopy, crown_shade, afar)};
}

/// The sand and the stones of a desert, in the colours of its province.
[[gnu::always_inline]] inline std::array<Rgb, 2> desert_colours(const Habitats& habitats, int i) {
    const Traits& traits = habitats.traits;
    const float celsius = habitats.weather.temperatures[i];
    const float hot = fitted_colour::hot_by_celsius(celsius);
    const float stony = habitats.stony[i];
    // Iron rusts where it is warm, and not quite dry.
    const float rust = smoothstep(0.9F, 2.6F,
                                  traits[Trait::redness][i] + 0.1F * habitats.patch[i] +
                                      0.8F * smoothstep(0.04F, 0.2F, habitats.moisture[i])) *
                       smoothstep(6.0F, 18.0F, celsius);
    const Rgb plain = blend(loess, hot_sand, hot);
    const Rgb pale = blend(
        plain, pale_sand,
        0.6F * smoothstep(0.5F, 2.0F, traits[Trait::pallor][i] - 1.5F * traits[Trait::upland][i]));
    const Rgb sand = blend(pale, dune_sand, 0.35F * hot * smoothstep(-1.5F, -2.1F, stony));
    const Rgb stones = blend(blend(cold_stones, hot_stones, hot), lava_field,
                             0.6F * smoothstep(2.0F, 2.8F, stony));
    return {filtered(sand, rust_filter, rust), filtered(stones, rust_filter, 0.6F * rust)};
}

[[gnu::always_inline]] inline std::array<Rgb, look_count> look_colours(const Habitats& habitats,
                                                                       int i, const Tints& tints) {
    const Weather weather = habitats.weather[i];
    const float patch = habitats.patch[i];
    const float tropical = smoothstep(8.0F, 24.0F, weather.temperature);
    const float aridity = tropical * smoothstep(0.3F, 0.05F, weather.rain() / weather.thirst());
    const auto [sand, stones] = desert_colours(habitats, i);
    const auto [grass, canopy] = plant_colours(habitats, i, tints.afar);

    const Rgb own_soil = blend(tints.own, rgb(0xd8c0a0), 0.4F * habitats.ground.alluvium[i]);
    const Rgb sandy_soil = blend(sand, own_soil, tints.is_own);
    const Rgb stony_soil = blend(stones, filtered(own_soil, crag_shade, tints.afar), tints.is_own);
    const Rgb usual_rock =
        blend(blend(rgb(0x807f7c), rgb(0x8e8578),
                    smoothstep(-1.5F, 1.5F, habitats.traits[Trait::redness][i] + 2 * tropical - 1)),
              rgb(0x8e6c52), aridity);
    const Rgb plain_rock = blend(usual_rock, scaled(tints.own, 0.88F), tints.is_own);
    const Rgb rock{plain_rock[0] * (1 + 0.15F * tints.band),
                   plain_rock[1] * (1 + 0.165F * tints.band),
                   plain_rock[2] * (1 + 0.17F * tints.band)};
    const Rgb debris =
        blend(blend(plain_rock, rock, 0.3F),
              blend(blend(rgb(0xc6bcaa), sand, aridity), own_soil, tints.is_own), 0.6F);

    const float dunes = std::max(0.0F, 1 - habitats.dry_sand[i] - habitats.beach_sand[i]) *
                        smoothstep(0.0F, 0.01F, habitats.ground.sand[i]);
    const Rgb any_sand = blend(blend(rgb(0xdccc9c), blend(sand, rgb(0xe2b676), 0.6F),
                                     dunes / std::max(1 - habitats.dry_sand[i], 1e-3F)),
                               sandy_soil, habitats.dry_sand[i]);
    const float mottling = 1 + lerp(0.022F, far_mottling, tints.afar) * patch;
    return {scaled(grass, mottling),
            scaled(blend(canopy, rgb(0x5c5434), 0.6F * tints.is_bare), mottling),
            scaled(filtered(rock, crag_shade, tints.afar), mottling),
            scaled(filtered(blend(debris, rock, 0.6F * habitats.frost_scree[i]), crag_shade,
                            tints.afar),
                   mottling),
            scaled(any_sand, 1 + 0.022F * patch * (0.25F + 0.75F * habitats.dry_sand[i]) *
                                     (1 - 0.6F * tints.afar)),
            scaled(blend(blend(debris, rgb(0x8c8674), 0.6F), stony_soil, habitats.dry_gravel[i]),
                   mottling),
            scaled(rgb(looks[index_of(Look::mud)].colour), mottling),
            // A glacier is bare and blue where its snow melts.
            blend(rgb(looks[index_of(Look::snow)].colour), rgb(0xc2d6e2),
                  habitats.bare_ice[i] * smoothstep(3.0F, 8.0F, habitats.summer[i] + patch)),
            scaled(blend(rgb(0xe4d0a8), rgb(looks[index_of(Look::road)].colour), tints.is_bare),
                   1 + 0.01F * patch)};
}

} // namespace cratona
