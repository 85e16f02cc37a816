#include "gui/tools/tool.hpp"

#include "base/portable_math.hpp"

namespace cratona::gui {

Outline ring_around(const Grid& grid, const Disc& disc) {
    constexpr int sides = 120;
    const Bearings bearings = bearings_at(grid, disc.centre);
    Outline ring;
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = 2 * pi * corner / sides;
        const Direction heading =
            bearings.east * std::cos(angle) + bearings.south * std::sin(angle);
        ring.places.push_back(travelled(grid, disc.centre, heading, disc.radius));
    }
    return ring;
}

} // namespace cratona::gui
