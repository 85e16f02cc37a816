// The standard set's snow: what outlasts the summer, what the season adds, and sea ice. All of it is
// hand-tuned, with temperatures in °C.
#include "base/quick_math.hpp"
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
constexpr float hidden_by_crowns = 0.85F;
/// Where little falls, the snow line lies higher by these kelvin.
constexpr float dry_snow_line = 5;

} // namespace

void StandardCover::classify_snow(const Near& near, int count, Habitats& habitats) const {
    const float frozen_sea = surface_.grid().is_planet() ? 1 : 0;
    const float of_a_planet = provinces_ ? 1 : 0;
    const float has_a_month = surface_.world().month ? 1 : 0;
    const Batch& forest = habitats.coverage[index_of(Look::forest_floor)];
    Batch& snow = habitats.coverage[index_of(Look::snow)];
    for (int i = 0; i < count; ++i) {
        const Weather weather = habitats.weather[i];
        const float patch = habitats.patch[i];
        const float summer = habitats.summer[i];
        const float humidity = weather.rain() / weather.thirst();
        const float even_slope = habitats.slopes[i] * slope_scale_;
        const float slope = even_slope + 0.035F * patch;

        // Snow slides off steep ground, and lingers in gullies. Where none falls, there is none.
        const float permafrost =
            0.9F * std::min(0.0F, weather.temperature + 6) * smoothstep(12.0F, 7.0F, summer);
        const float thaw =
            summer + std::max(0.0F, 6 - std::abs(weather.swing)) + permafrost +
            5 * smoothstep(0.6F, 1.15F, slope) * smoothstep(-14.0F, -4.0F, summer) -
            2 * near.wetness[i] -
            2.5F * smoothstep(0.6F, 1.2F, humidity) * smoothstep(0.03F, 0.2F, even_slope);
        // From orbit the relief alone draws it: crests are white, and the valleys between are free.
        const float far_thaw = thaw - 0.7F * permafrost - 0.35F * patch + 4 * near.wetness[i] - near.summit_chill[i] +
                               dry_snow_line * smoothstep(0.9F, 0.2F, humidity) * smoothstep(-8.0F, -2.0F, summer);
        const float falls = smoothstep(0.0F, 0.5F, weather.rain());
        const float altitude = lapse_rate * std::max(habitats.heights[i] - datum_, 0.0F);
        const float sheet = of_a_planet * falls * sheet_by_frost(habitats.frost[i] - 0.8F * altitude + habitats.ridge[i] * smoothstep(0.0F, 2.0F, altitude));
        const float fallen = std::max(sheet,
            lasting_by_thaw(lerp(thaw, far_thaw, of_a_planet * (1 - closeness_))) * falls *
            (1 - habitats.water[i] * closeness_ * smoothstep(-2.0F, 1.0F, summer)) *
            (1 - 0.6F * habitats.ground.rock[i] * smoothstep(-6.0F, 0.0F, summer)));
        habitats.lasting_snow[i] = lerp(habitats.ground.ice[i], 1.0F, fallen);

        const float now = weather.temperature_in(habitats.season[i]) + summer - weather.warmest() -
                          0.5F * near.summit_chill[i] + 0.6F * habitats.traits[Trait::mottling][i];
        const float crowns = smoothstep(0.3F, 1.0F, forest[i] + 0.08F * patch + 0.3F * habitats.ridge[i]);
        const float fresh = has_a_month * winter_snow_by_warmth(now) * winter_snow_by_rain(weather.rain()) *
                            smoothstep(1.3F, 0.8F, slope);
        const float on_land = lerp(habitats.lasting_snow[i], 1.0F, fresh) * (1 - has_a_month * hidden_by_crowns * crowns * (1 - closeness_));
        snow[i] = habitats.heights[i] < sea_level_ ? frozen_sea * habitats.sea_ice[i] : on_land;
        habitats.bare_ice[i] = (habitats.lasting_snow[i] - fallen) * (1 - fresh) / (on_land + 1e-4F);
        habitats.dormant[i] = has_a_month * dormant_by_warmth(now) * smoothstep(0.0F, 4.0F, summer - now);
    }
}

} // namespace cratona
