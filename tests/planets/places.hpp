#pragma once

#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "shading/map_catalogue.hpp"
#include "support/terrains.hpp"

namespace cratona::test {

inline Direction lying_at(double latitude, double longitude) {
    return direction_of(LatLon{latitude * radians_per_degree, longitude * radians_per_degree});
}

inline Map derived_map(const Surface& surface, std::string_view name) {
    return map_named(name).derive(Job(), surface);
}

inline float number_at(const Map& map, const Direction& place) {
    Points places{.count = 1};
    places.put(0, place);
    Batch values;
    map.read_values(Probe(map.grid, places), values);
    return values[0];
}

inline Direction colour_at(const Map& map, const Direction& place) {
    Points places{.count = 1};
    places.put(0, place);
    std::array<Rgba, batch_size> colours;
    map.read_colours(Probe(map.grid, places), colours.data());
    return {1.0 * colours[0].red, 1.0 * colours[0].green, 1.0 * colours[0].blue};
}

/// The mean of `value(place)` over the even places of a globe where `counts(place)`.
template <class Counts, class Value>
double mean_where(const Counts& counts, const Value& value) {
    constexpr int places = 6000;
    double sum = 0;
    double count = 0;
    for (int i = 0; i < places; ++i) {
        const Direction place = spiral_direction(i, places);
        if (!counts(place)) continue;
        sum += value(place);
        ++count;
    }
    return sum / count;
}

} // namespace cratona::test
