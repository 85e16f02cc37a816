#include "base/error.hpp"
#include "maps/derived.hpp"
#include "maps/map.hpp"
#include "sim/clouds/clouds.hpp"

namespace cratona {
namespace {

MapReads reads_clouds(const World& /*world*/) {
    return {.climate = true, .month = true};
}

Map make_clouds(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const World& world = surface.world();
    if (!surface.grid().is_planet())
        fail_usage("Only a planet has a map of clouds, and this is flat land.");
    const auto clouds =
        surface.derived<Clouds>(hash_of("clouds", reads_clouds(world).key(world)), [&] {
            return Clouds(job, *climate_of(job, surface), world.season().value_or(0),
                          world.climate.spins_east, hash_of(world.seed, "clouds"), surface.grid());
        });
    return {.read_values = [clouds, places = ProbePlaces(surface.grid())](const Probe& probe,
                                                                          Batch& values) {
        values = clouds->opacity_at(places(probe));
    }};
}

} // namespace

MapType clouds_map() {
    return {.name = "clouds",
            .label = "Clouds",
            .help = "How much of a planet's ground a day's clouds hide. They are in no other map.",
            .make = make_clouds,
            .kind = MapKind::share,
            .reads = reads_clouds,
            .reaches_far = true,
            .applies = [](const Document& document) { return document.world().is_planet(); }};
}

} // namespace cratona
