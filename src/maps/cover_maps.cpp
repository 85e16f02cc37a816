// The six shares of `GroundCover`, each as a map.
#include "maps/standard_cover.hpp"

namespace cratona {
namespace {

/// A planet's ice sheets and sea ice are where the standard set has snow.
template <Batch CoverShares::*Share>
Map make_cover(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    if (!surface.grid().is_planet()) {
        return {.read_values = [surface, cover = GroundCover(job, surface)](const Probe& probe,
                                                                            Batch& values) {
            values = cover.at(probe, surface.gradients_at(probe).slope).*Share;
        }};
    }
    return {
        .read_values = [cover = StandardCover(job, surface)](const Probe& probe, Batch& values) {
            Habitats habitats;
            if (Share != &CoverShares::ice) {
                habitats = cover.at(probe);
            } else if (!cover.classify_any_land(probe, habitats)) {
                habitats.ground.ice.fill(0);
            }
            const Batch& snow = habitats.coverage[index_of(Look::snow)];
            for (int i = 0; i < probe.count(); ++i) {
                const float glacier = habitats.ground.ice[i];
                const float ice = std::max(snow[i], glacier);
                const float share =
                    Share == &CoverShares::ice
                        ? ice
                        : (habitats.ground.*Share)[i] * (1 - ice) / std::max(1 - glacier, 1e-6F);
                values[i] = std::isnan(habitats.heights[i]) ? habitats.heights[i] : share;
            }
        }};
}

MapReads reads_cover(const World& world) {
    return world.is_planet() ? reads_standard_cover(world) : reads_drainage(world);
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
