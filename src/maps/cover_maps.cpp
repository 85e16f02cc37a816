// The six shares of `GroundCover`, each as a map.
#include "maps/ground_cover.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

/// The share of a planet that its climate keeps frozen all year.
float ice_sheet_of(const Weather& weather, float above_sea) {
    constexpr float thawing_from_c = 0.5F;
    constexpr float thawed_at_c = 3;
    if (above_sea < 0) return sea_ice_of(weather.temperature - shallows_frost(-above_sea));
    return smoothstep(thawed_at_c, thawing_from_c, weather.warmest()) *
           smoothstep(0.0F, 0.5F, weather.rain());
}

template <Batch CoverShares::*Share>
Map make_cover(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto climate = surface.grid().is_planet() ? climate_of(job, surface) : nullptr;
    const auto read = [surface, climate, cover = GroundCover(job, surface),
                       places = ProbePlaces(surface.grid())](const Probe& probe, Batch& values) {
        values = cover.at(probe, surface.gradients_at(probe).slope).*Share;
        if (!climate) return;
        const Batch heights = surface.heights_at(probe);
        const WeatherBatch weather = climate->read(places(probe), heights);
        for (int i = 0; i < probe.count(); ++i) {
            const float sheet = ice_sheet_of(weather[i], heights[i] - surface.sea_level());
            values[i] = std::isnan(heights[i])
                            ? heights[i]
                            : lerp(values[i], Share == &CoverShares::ice ? 1.0F : 0.0F, sheet);
        }
    };
    return {.read_values = read};
}

MapReads reads_cover(const World& world) {
    MapReads reads = reads_drainage(world);
    reads.climate = reads.climate || world.is_planet();
    return reads;
}

template <Batch CoverShares::*Share>
MapType cover_map(std::string_view name, std::string_view label, std::string_view help) {
    return {.name = name,
            .label = label,
            .help = help,
            .make = make_cover<Share>,
            .kind = MapKind::share,
            .reads = reads_cover,
            .bytes_held = 16};
}

} // namespace

MapType rock_map() {
    return cover_map<&CoverShares::rock>("rock", "Rock",
                                         "The share of the ground that is bare rock.");
}

MapType scree_map() {
    return cover_map<&CoverShares::scree>("scree", "Scree",
                                          "The share that is debris from cliffs.");
}

MapType soil_map() {
    return cover_map<&CoverShares::soil>(
        "soil", "Soil", "The share that is soil: all but rock, scree, alluvium, sand and ice.");
}

MapType alluvium_map() {
    return cover_map<&CoverShares::alluvium>("alluvium", "Alluvium",
                                             "The share that is valley floors, fans and deltas.");
}

MapType sand_map() {
    return cover_map<&CoverShares::sand>("sand", "Sand", "The share that is wind-blown sand.");
}

MapType ice_map() {
    return cover_map<&CoverShares::ice>(
        "ice", "Ice", "The share that is glaciers, and on a planet ice sheets and sea ice.");
}

} // namespace cratona
