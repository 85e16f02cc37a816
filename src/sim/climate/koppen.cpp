// The Köppen-Geiger classification, by the rules of Kottek and others (2006). The rules ask for
// twelve months, which are estimated here from three seasons.
#include "sim/climate/koppen.hpp"

#include <cmath>

namespace cratona {
namespace {

enum Koppen {
    af = 1,
    am,
    aw,
    bwh,
    bwk,
    bsh,
    bsk,
    csa,
    cwa = 11,
    cfa = 14,
    dsa = 17,
    dwa = 21,
    dfa = 25,
    et = 29,
    ef
};

/// The rules' thresholds. Temperatures are a month's mean in °C, and rains are in millimetres.
namespace threshold_of {
constexpr int tree_growth = 10;
constexpr int hot_summer = 22;
constexpr int frigid_winter = -38;
constexpr int mild_winter = -3;
constexpr int tropical_winter = 18;
constexpr int hot_arid_year = 18; ///< The year's mean.
constexpr float dry_summer_month = 40.0F;
/// The wettest month of winter over the driest of summer.
constexpr int dry_summer_ratio = 3;
/// The wettest month of summer over the driest of winter.
constexpr int dry_winter_ratio = 10;
constexpr int rainforest_month = 60;
/// A monsoon's year brings this many times what its driest month lacks of `monsoon_month`.
constexpr int monsoon_ratio = 25;
constexpr int monsoon_month = 100;
/// An arid year's rain is below this much for each °C, plus an allowance for the rain's season.
constexpr int arid_per_degree = 20;
constexpr int arid_with_summer_rain = 280;
constexpr float arid_with_even_rain = 140.0F;
} // namespace threshold_of

constexpr int months = 12;

/// The summer's share of the year's rain, and the extreme months in millimetres.
struct MonthlyRain {
    float summer_share;
    float driest_summer;
    float wettest_summer;
    float driest_winter;
    float wettest_winter;
};

MonthlyRain monthly_rain(const Weather& weather) {
    const bool is_northern = weather.swing >= 0;
    const float summer = weather.rains[is_northern ? 2 : 0] / months;
    const float between = weather.rains[1] / months;
    const float winter = weather.rains[is_northern ? 0 : 2] / months;
    // The equinoxes fall between the halves of the year.
    const float late_spring = (summer + 2 * between) / 3;
    const float late_autumn = (winter + 2 * between) / 3;
    return {(summer + late_spring) / std::max(summer + late_spring + late_autumn + winter, 1e-6F),
            std::min(summer, late_spring), std::max(summer, late_spring),
            std::min(winter, late_autumn), std::max(winter, late_autumn)};
}

/// The summer's class: 0 to 3, for the letters a to d.
int summer_letter(const Weather& weather) {
    if (weather.warmest() >= threshold_of::hot_summer) return 0;
    // The share of the swing that the fourth warmest month has.
    constexpr float late_summer = 0.6F;
    if (weather.temperature + late_summer * std::abs(weather.swing) >= threshold_of::tree_growth)
        return 1;
    return weather.coldest() > threshold_of::frigid_winter ? 2 : 3;
}

int mild_or_snowy_class(const Weather& weather, const MonthlyRain& rain) {
    const bool is_mild = weather.coldest() > threshold_of::mild_winter;
    int first = is_mild ? cfa : dfa;
    if (rain.driest_summer <
        std::min({rain.driest_winter, rain.wettest_winter / threshold_of::dry_summer_ratio,
                  threshold_of::dry_summer_month})) {
        first = is_mild ? csa : dsa;
    } else if (rain.driest_winter <
               std::min(rain.driest_summer, rain.wettest_summer / threshold_of::dry_winter_ratio)) {
        first = is_mild ? cwa : dwa;
    }
    return first + summer_letter(weather);
}

float dryness_threshold(const Weather& weather, const MonthlyRain& rain) {
    if (rain.summer_share >= 2.0F / 3)
        return threshold_of::arid_per_degree * weather.temperature +
               threshold_of::arid_with_summer_rain;
    return threshold_of::arid_per_degree * weather.temperature +
           (rain.summer_share > 1.0F / 3 ? threshold_of::arid_with_even_rain : 0.0F);
}

} // namespace

std::span<const KoppenClass> koppen_classes() {
    static constexpr std::array<KoppenClass, 31> classes{{
        {"", "Sea", 0x1c2c44},
        {"Af", "Rainforest", 0x1430d8},
        {"Am", "Monsoon", 0x1878f0},
        {"Aw", "Savanna", 0x58aaf4},
        {"BWh", "Hot desert", 0xe8301c},
        {"BWk", "Cold desert", 0xf89890},
        {"BSh", "Hot steppe", 0xf0a014},
        {"BSk", "Cold steppe", 0xfcd870},
        {"Csa", "Mild, dry hot summer", 0xf8f428},
        {"Csb", "Mild, dry warm summer", 0xc4c414},
        {"Csc", "Mild, dry cool summer", 0x949410},
        {"Cwa", "Mild, dry winter, hot", 0x98f898},
        {"Cwb", "Mild, dry winter, warm", 0x64c464},
        {"Cwc", "Mild, dry winter, cool", 0x349434},
        {"Cfa", "Humid subtropical", 0xc4f858},
        {"Cfb", "Oceanic", 0x68f040},
        {"Cfc", "Subpolar oceanic", 0x38c010},
        {"Dsa", "Snowy, dry hot summer", 0xf020f0},
        {"Dsb", "Snowy, dry warm summer", 0xc018c0},
        {"Dsc", "Snowy, dry cool summer", 0x943494},
        {"Dsd", "Frigid, dry summer", 0x946494},
        {"Dwa", "Snowy, dry winter, hot", 0xacb0f8},
        {"Dwb", "Snowy, dry winter, warm", 0x5c78d8},
        {"Dwc", "Snowy, dry winter, cool", 0x4c50b0},
        {"Dwd", "Frigid, dry winter", 0x341084},
        {"Dfa", "Continental, hot", 0x20f4f4},
        {"Dfb", "Continental, warm", 0x3cc4f4},
        {"Dfc", "Subarctic", 0x107c7c},
        {"Dfd", "Frigid subarctic", 0x0c485c},
        {"ET", "Tundra", 0xb0b0b0},
        {"EF", "Ice sheet", 0xeceef2},
    }};
    return classes;
}

int koppen_class_of(const Weather& weather) {
    if (weather.warmest() < threshold_of::tree_growth) return weather.warmest() < 0 ? ef : et;
    const MonthlyRain rain = monthly_rain(weather);
    if (const float threshold = dryness_threshold(weather, rain); weather.rain() < threshold) {
        return (weather.rain() <= threshold / 2 ? bwh : bsh) +
               (weather.temperature < threshold_of::hot_arid_year ? 1 : 0);
    }
    if (weather.coldest() < threshold_of::tropical_winter)
        return mild_or_snowy_class(weather, rain);
    const float driest = std::min({weather.rains[0], weather.rains[1], weather.rains[2]}) / months;
    if (driest >= threshold_of::rainforest_month) return af;
    return weather.rain() >= threshold_of::monsoon_ratio * (threshold_of::monsoon_month - driest)
               ? am
               : aw;
}

} // namespace cratona
