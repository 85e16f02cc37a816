#include "export/graticule.hpp"

#include "base/portable_math.hpp"

namespace cratona {
namespace {

constexpr double line_opacity = 0.55;
constexpr double pixels_per_line_width = 2048;

/// A line is where the unit direction's part along `axis` equals `level`.
struct Line {
    Direction axis;
    double level;
};

double ink_of(const Line& line, const Direction& here, const Direction& step_x,
              const Direction& step_y, double half_width) {
    const double across = dot(step_x, line.axis);
    const double down = dot(step_y, line.axis);
    const double per_pixel = std::sqrt(across * across + down * down);
    const double away = std::abs(dot(here, line.axis) - line.level);
    return per_pixel > 0 ? std::clamp(half_width + 0.5 - away / per_pixel, 0.0, 1.0) : 0;
}

/// To the neighbour that is nearer on the planet, since the other may lie across a cut or off it.
Direction step_from(const Direction& here, const Direction& before, const Direction& after) {
    const auto distance = [&](const Direction& other) {
        return other == Direction{} ? HUGE_VAL : length_of(other - here);
    };
    const Direction& nearer = distance(before) < distance(after) ? before : after;
    return nearer == Direction{} ? nearer : nearer - here;
}

} // namespace

void graticule_ink(const Layout& layout, int row, int column, const Points& directions,
                   Batch& ink) {
    const int count = directions.count;
    Points above{.count = count};
    Points below{.count = count};
    if (row > 0) layout.directions(row - 1, column, above);
    if (row + 1 < layout.size.height) layout.directions(row + 1, column, below);
    const auto unit = [&](const Points& points, int i) {
        return i >= 0 && i < count ? normalised(points.at(i)) : Direction{};
    };

    const double step = layout.graticule * radians_per_degree;
    const double half_width = std::max(1.0, layout.size.width / pixels_per_line_width) / 2;
    for (int i = 0; i < count; ++i) {
        const Direction here = unit(directions, i);
        const Direction step_x = step_from(here, unit(directions, i - 1), unit(directions, i + 1));
        const Direction step_y = step_from(here, unit(above, i), unit(below, i));
        const LatLon place = lat_lon_of(here);
        const double latitude = std::round(place.latitude / step) * step;
        const double longitude = std::round(place.longitude / step) * step;
        const Line meridian{{portable::cos(longitude), 0, -portable::sin(longitude)}, 0};
        const Line parallel{{0, 1, 0}, portable::sin(latitude)};
        const double on_parallel = std::abs(latitude) < pi / 2 - 1e-6
                                       ? ink_of(parallel, here, step_x, step_y, half_width)
                                       : 0;
        const double covered =
            std::max(on_parallel, ink_of(meridian, here, step_x, step_y, half_width));
        ink[i] = here == Direction{} ? 0 : static_cast<float>(line_opacity * covered);
    }
}

} // namespace cratona
