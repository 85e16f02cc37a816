#include "grid/footprint.hpp"

#include "base/portable_math.hpp"

#include <fmt/core.h>

namespace cratona {

Footprint::Footprint(double latitude, double longitude, double radius)
    : latitude_(latitude),
      longitude_(longitude),
      radius_(radius),
      up_(direction_of(LatLon{latitude * radians_per_degree, longitude * radians_per_degree})),
      // From the longitude alone, so that it holds at the poles too.
      east_(direction_of(LatLon{0, (longitude + 90) * radians_per_degree})),
      south_(cross(east_, up_)) {}

Direction Footprint::offset_of(const Direction& local) const {
    // The series of sin(a) / a and (1 - cos(a)) / a² need no root, and lose no digits near 0.
    const double squared = (local[0] * local[0] + local[1] * local[1]) / (radius_ * radius_);
    double sine = 1;
    double versine = 1;
#pragma GCC unroll 10
    for (int term = 20; term > 0; term -= 2) {
        sine = 1 - sine * squared * (1.0 / (term * (term + 1)));
        versine = 1 - versine * squared * (1.0 / ((term + 1) * (term + 2)));
    }
    return (east_ * local[0] + south_ * local[1]) * sine - up_ * (radius_ * squared * versine / 2);
}

Points Footprint::offsets_of(const Points& local) const {
    Points offsets{.count = local.count};
    for (int i = 0; i < local.count; ++i) offsets.put(i, offset_of(local.at(i)));
    return offsets;
}

Direction Footprint::local_of(const Direction& on_planet) const {
    const Direction level{dot(on_planet, east_), dot(on_planet, south_), 0};
    return normalised(level) * (radius_ * portable::atan2(length_of(level), dot(on_planet, up_)));
}

std::string Footprint::projection() const {
    return fmt::format("+proj=aeqd +lat_0={} +lon_0={} +R={} +units=m", latitude_, longitude_,
                       radius_);
}

} // namespace cratona
