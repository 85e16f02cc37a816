// A drawn desert, forest or ice sheet pulls the weather only as far as it must. Warmth and wetness
// come on top of that, so that a brush works there too.
#include "sim/climate/steering.hpp"

#include "base/quick_math.hpp"
#include "grid/probe.hpp"

namespace cratona {
namespace {

/// Rain over thirst.
constexpr float desert_humidity = 0.03F;
constexpr float forest_humidity = 1.7F;
/// The warmest month at sea level, in °C.
constexpr float desert_summer = 22;
constexpr float forest_summer = 19;
constexpr float ice_sheet_summer = -9;
/// In millimetres a year.
constexpr float least_snowfall = 100;
constexpr float least_steered_rain = 0.1F;
/// More than wetness can be piled up to, as a logarithm, so that every rain stays finite.
constexpr float most_wetness = 8;
constexpr float most_warmth_k = 150;

void pull_summer(Weather& weather, float wanted, float share) {
    weather.temperature += share * (wanted - weather.warmest());
}

/// By factors, so that a rainforest turns into savanna and steppe on its way to a desert.
void pull_rain(Weather& weather, float wanted, float share) {
    if (share <= 0) return;
    for (float& rain : weather.rains) rain = std::max(rain, least_steered_rain);
    const float factor = quick::pow(std::max(wanted, least_steered_rain) / weather.rain(), share);
    for (float& rain : weather.rains) rain *= factor;
}

} // namespace

Steering::Steering(const Terrain& terrain)
    : warmth_(terrain.channel(warmth_channel)),
      wetness_(terrain.channel(wetness_channel)),
      arid_(terrain.channel(arid_channel)),
      wooded_(terrain.channel(wooded_channel)),
      frozen_(terrain.channel(frozen_channel)) {
    if (warmth_ || wetness_ || arid_ || wooded_ || frozen_) grid_ = terrain.grid();
}

void Steering::apply(const Points& places, WeatherBatch& weather) const {
    if (!grid_) return;
    const Probe probe(*grid_, places);
    const Batch warmth = read_or_zero(warmth_, probe);
    const Batch wetness = read_or_zero(wetness_, probe);
    const Batch arid = read_or_zero(arid_, probe);
    const Batch wooded = read_or_zero(wooded_, probe);
    const Batch frozen = read_or_zero(frozen_, probe);
    for (int i = 0; i < places.count; ++i) {
        Weather here = weather[i];
        pull_summer(here, std::max(here.warmest(), desert_summer), arid[i]);
        pull_summer(here, std::max(here.warmest(), forest_summer), wooded[i]);
        pull_summer(here, std::min(here.warmest(), ice_sheet_summer), frozen[i]);
        pull_rain(here, std::min(here.rain(), desert_humidity * here.thirst()), arid[i]);
        pull_rain(here, std::max(here.rain(), forest_humidity * here.thirst()), wooded[i]);
        pull_rain(here, std::max(here.rain(), least_snowfall), frozen[i]);
        here.temperature += quick::clamp(warmth[i], -most_warmth_k, most_warmth_k);
        const float factor = quick::exp(quick::clamp(wetness[i], -most_wetness, most_wetness));
        for (float& rain : here.rains) rain *= factor;
        weather.put(i, here);
    }
}

} // namespace cratona
