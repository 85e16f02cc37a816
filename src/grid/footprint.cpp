#include "grid/footprint.hpp"

#include "base/portable_math.hpp"

#include <fmt/core.h>

namespace cratona {
namespace {

/// sin(a) / a for a `Shift` of 0, and 2 (1 - cos(a)) / a² for 1, from a². The series need no root,
/// and lose no digits near 0.
template <int Shift, int Term = 2>
constexpr double series(double squared) {
    if constexpr (Term > 20) {
        return 1;
    } else {
        return 1 - squared * (1.0 / ((Term + Shift) * (Term + Shift + 1))) *
                       series<Shift, Term + 2>(squared);
    }
}

} // namespace

Footprint::Footprint(double latitude, double longitude, double radius)
    : latitude_(latitude),
      longitude_(longitude),
      radius_(radius),
      up_(direction_of(LatLon{latitude * radians_per_degree, longitude * radians_per_degree})),
      // From the longitude alone, so that it holds at the poles too.
      east_(direction_of(LatLon{0, (longitude + 90) * radians_per_degree})),
      south_(cross(east_, up_)) {}

Direction Footprint::offset_of(const Direction& local) const {
    const double squared = (local[0] * local[0] + local[1] * local[1]) / (radius_ * radius_);
    return (east_ * local[0] + south_ * local[1]) * series<0>(squared) -
           up_ * (radius_ / 2 * squared * series<1>(squared));
}

Points Footprint::offsets_of(const Points& local) const {
    Points offsets{.count = local.count};
    const double per_square = 1 / (radius_ * radius_);
    for (int i = 0; i < local.count; ++i) {
        const double x = local.x[i];
        const double y = local.y[i];
        const double squared = (x * x + y * y) * per_square;
        offsets.put(i, (east_ * x + south_ * y) * series<0>(squared) -
                           up_ * (radius_ / 2 * squared * series<1>(squared)));
    }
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
