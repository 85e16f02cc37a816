// The standard set's snow: what outlasts the summer, what the season adds, and sea ice. All of it
// is hand-tuned, with temperatures in °C.
#include "base/portable_math.hpp"
#include "base/simd.hpp"
#include "base/transition.hpp"
#include "maps/standard_cover.hpp"

namespace cratona {
namespace {

constexpr Transition lasting_by_thaw{3.4F, 1.4F};
/// Land is white before the sea beside it freezes, so that no green lies between the two.
constexpr Transition sheet_by_frost{-1.8F, 0.2F};
constexpr Transition winter_snow_by_warmth{0.5F, -5.0F};
/// In millimetres a year.
constexpr Transition winter_snow_by_rain{5.0F, 90.0F};
constexpr Transition dormant_by_warmth{10.0F, 2.0F};
/// The share of the snow that crowns hide from afar.
constexpr float hidden_by_crowns = 0.9F;
/// Where little falls, the snow line lies higher by these kelvin.
constexpr float dry_snow_line = 11;
constexpr Transition dry_by_rain{900.0F, 100.0F};
/// A cell of a planet holds many summits, so its snow comes and goes over more kelvin.
constexpr Transition far_lasting_by_thaw{5.0F, -4.0F};

/// The frost of the sea is that at its own level. This share of the cold of height is taken off it.
constexpr float unshared_cold = 0.8F;

/// Where none falls, there is none.
float falling_share(const Weather& weather) {
    return smoothstep(0.0F, 0.5F, weather.rain());
}

} // namespace

void StandardCover::classify_lasting_snow(const Near& near, int count, Habitats& habitats) const {
    run_wide([&] {
        const float of_a_planet = provinces_ ? 1 : 0;
        const float closeness = closeness_;
        Batch colds;
        Batch thaws;
        Batch far_thaws;
        for (int i = 0; i < count; ++i)
            colds[i] = lapse_rate * std::max(habitats.heights[i] - datum_, 0.0F);
        for (int i = 0; i < count; ++i) {
            const Weather weather = habitats.weather[i];
            const float summer = habitats.summer[i];
            const float even_slope = habitats.slopes[i] * slope_scale_;
            const float slope = even_slope + 0.035F * habitats.patch[i];
            const float permafrost =
                0.9F * std::min(0.0F, weather.temperature + 6) * smoothstep(12.0F, 7.0F, summer);
            // Snow slides off steep ground, and lingers in gullies.
            thaws[i] = summer + std::max(0.0F, 6 - std::abs(weather.swing)) + permafrost +
                       5 * smoothstep(0.6F, 1.15F, slope) * smoothstep(-14.0F, -4.0F, summer) -
                       2 * near.wetness[i] -
                       2.5F * smoothstep(0.6F, 1.2F, weather.rain() / weather.thirst()) *
                           smoothstep(0.03F, 0.2F, even_slope);
            // From orbit the relief alone draws it: crests are white, and the valleys between are
            // free.
            far_thaws[i] = thaws[i] - 0.7F * permafrost - 0.35F * habitats.patch[i] +
                           4 * near.wetness[i] - near.summit_chill[i];
        }
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) {
            const Weather weather = habitats.weather[i];
            const float summer = habitats.summer[i];
            const float frost = habitats.summer_frost[i] - unshared_cold * colds[i];
            const float drought = dry_snow_line * dry_by_rain(weather.rain()) *
                                  smoothstep(0.0F, 8.0F, colds[i]) * smoothstep(2.0F, -8.0F, frost);
            const float lying =
                lerp(lasting_by_thaw(thaws[i]), far_lasting_by_thaw(far_thaws[i] + drought),
                     of_a_planet * (1 - closeness)) *
                (1 - habitats.water[i] * closeness * smoothstep(-2.0F, 1.0F, summer)) *
                (1 - 0.6F * habitats.ground.rock[i] * smoothstep(-6.0F, 0.0F, summer));
            const float sheet =
                of_a_planet * sheet_by_frost(frost + habitats.ridge[i] * colds[i] / (colds[i] + 1));
            const float fallen = lerp(lying, 1.0F, sheet) * falling_share(weather);
            habitats.lasting_snow[i] = lerp(habitats.ground.ice[i], 1.0F, fallen);
            habitats.bare_ice[i] =
                (habitats.lasting_snow[i] - fallen) / (habitats.lasting_snow[i] + 1e-4F);
        }
    });
}

void StandardCover::classify_snow(const Near& near, int count, Habitats& habitats) const {
    classify_lasting_snow(near, count, habitats);
    const Batch& forest = habitats.coverage[index_of(Look::forest_floor)];
    Batch& snow = habitats.coverage[index_of(Look::snow)] = habitats.lasting_snow;
    habitats.dormant.fill(0);
    const float of_a_planet = provinces_ ? 1 : 0;
    for (int i = 0; surface_.world().month && i < count; ++i) {
        const Weather weather = habitats.weather[i];
        const float summer = habitats.summer[i];
        const float now = weather.temperature_in(habitats.season[i]) + summer - weather.warmest() -
                          0.5F * near.summit_chill[i] + 0.6F * habitats.traits[Trait::mottling][i];
        const float cold = lapse_rate * std::max(habitats.heights[i] - datum_, 0.0F);
        const float beside_sea_ice = of_a_planet * falling_share(weather) *
                                     sheet_by_frost(habitats.frost[i] - unshared_cold * cold);
        const float fresh = std::max(beside_sea_ice, winter_snow_by_warmth(now) *
                                                         winter_snow_by_rain(weather.rain())) *
                            smoothstep(1.3F, 0.8F, habitats.slopes[i] * slope_scale_);
        const float crowns = smoothstep(
            0.1F, 1.2F, forest[i] * (1 + 0.04F * habitats.patch[i] + 0.25F * habitats.ridge[i]));
        snow[i] = lerp(snow[i], 1.0F, fresh * (1 - hidden_by_crowns * crowns * (1 - closeness_)));
        habitats.bare_ice[i] *= 1 - fresh;
        habitats.dormant[i] = dormant_by_warmth(now) * smoothstep(0.0F, 4.0F, summer - now);
    }
    const float frozen_sea = surface_.grid().is_planet() ? 1 : 0;
    for (int i = 0; i < count; ++i)
        snow[i] = lerp(snow[i], frozen_sea * habitats.sea_ice[i],
                       habitats.heights[i] < sea_level_ ? 1.0F : 0.0F);
}

} // namespace cratona
