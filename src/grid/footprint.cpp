#include "grid/footprint.hpp"

#include "base/portable_math.hpp"

#include <fmt/format.h>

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
      per_square_radius_(1 / (radius * radius)),
      up_(direction_of(LatLon{latitude * radians_per_degree, longitude * radians_per_degree})),
      // From the longitude alone, so that it holds at the poles too.
      east_(direction_of(LatLon{0, (longitude + 90) * radians_per_degree})),
      south_(cross(east_, up_)) {}

Footprint Footprint::shifted(double east, double south) const {
    Footprint part = *this;
    part.shift_ = shift_ + Direction{east, south, 0};
    part.shift_in_parent_ = from_middle(part.shift_);
    return part;
}

Direction Footprint::from_middle(const Direction& unshifted) const {
    if (!is_on_a_planet()) return {unshifted[0], unshifted[1], 0};
    const double squared =
        (unshifted[0] * unshifted[0] + unshifted[1] * unshifted[1]) / (radius_ * radius_);
    return (east_ * unshifted[0] + south_ * unshifted[1]) * series<0>(squared) -
           up_ * (radius_ / 2 * squared * series<1>(squared));
}

Points Footprint::offsets_of(const Points& local) const {
    if (!is_on_a_planet()) return local;
    Points offsets{.count = local.count};
    for (int i = 0; i < local.count; ++i) {
        const double x = local.x[i] + shift_[0];
        const double y = local.y[i] + shift_[1];
        const double squared = (x * x + y * y) * per_square_radius_;
        offsets.put(i, (east_ * x + south_ * y) * series<0>(squared) -
                           up_ * (radius_ / 2 * squared * series<1>(squared)) - shift_in_parent_);
    }
    return offsets;
}

Direction Footprint::local_of(const Direction& place) const {
    const Direction level{dot(place, east_), dot(place, south_), 0};
    if (!is_on_a_planet()) return level - shift_;
    return normalised(level) * (radius_ * portable::atan2(length_of(level), dot(place, up_))) -
           shift_;
}

std::string Footprint::projection() const {
    return fmt::format("+proj=aeqd +lat_0={} +lon_0={} +R={} +units=m", latitude_, longitude_,
                       radius_);
}

} // namespace cratona
