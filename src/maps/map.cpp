#include "maps/map.hpp"

namespace cratona {

Map map_of_field(const FieldPtr& field, Range scale) {
    return {
        .read_values = [field](const Probe& probe, Batch& values) { probe.read(*field, values); },
        .scale = scale,
        .field = field};
}

Map map_of_thickness(const FieldPtr& field) {
    constexpr double white_over_black = 200;
    constexpr double least_white = 1e-6; // Metres.
    const double thickest = std::max(field->range().high, least_white);
    return map_of_field(field, {thickest / white_over_black, thickest});
}

std::uint64_t MapReads::key(const World& world) const {
    return hash_of(climate || drainage ? world.climate.key() : 0,
                   waters ? hash_of(world.rivers, world.shows_water) : 0,
                   shading ? world.shading : 0, month ? world.month.value_or(0) : 0);
}

double MapType::bytes_per_sample(const World& world) const {
    constexpr double for_drainage = 56;
    return bytes_held + (reads_in(world).drainage ? for_drainage : 0);
}

Map MapType::derive(const Job& job, const Surface& surface, const MapOptions& options) const {
    Map map = make(job, surface, options);
    map.grid = surface.grid();
    map.voids = surface.channel(voids_channel);
    map.kind = kind;
    map.unit = unit;
    return map;
}

MapReads reads_climate(const World& /*world*/) {
    return {.climate = true};
}

MapReads reads_drainage(const World& /*world*/) {
    return {.drainage = true};
}

MapReads reads_shown_waters(const World& world) {
    return {.drainage = world.shows_water, .waters = true};
}

MapReads reads_waters(const World& /*world*/) {
    return {.drainage = true, .waters = true};
}

} // namespace cratona
