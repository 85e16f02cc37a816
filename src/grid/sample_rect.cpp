#include "grid/sample_rect.hpp"

#include "base/portable_math.hpp"
#include "grid/cube.hpp"

namespace cratona {
namespace {

struct Stretch {
    int begin;
    int end;
};

/// `middle` and `reach` are in cells.
Stretch samples_within(double middle, double reach, int count) {
    const auto held = [&](double cell) {
        return static_cast<int>(std::clamp(cell, 0.0, static_cast<double>(count)));
    };
    return {held(std::ceil(middle - reach)), held(std::floor(middle + reach) + 1)};
}

void add_rect(std::vector<SampleRect>& rects, int face, Stretch across, Stretch down,
              const Direction& shift = {}) {
    if (across.begin >= across.end || down.begin >= down.end) return;
    rects.push_back({face, across.begin, down.begin, across.end, down.end, shift});
}

std::vector<SampleRect> plane_rects(const Grid& grid, const Disc& disc, int margin) {
    std::vector<SampleRect> rects;
    const int copies = grid.wrap ? 1 : 0;
    const auto home = [&](double place, double period) {
        return grid.wrap ? -std::round(place / period) : 0.0;
    };
    for (int row = -copies; row <= copies; ++row) {
        for (int column = -copies; column <= copies; ++column) {
            const Direction shift{
                (home(disc.centre[0], grid.length_x()) + column) * grid.length_x(),
                (home(disc.centre[1], grid.length_y()) + row) * grid.length_y(), 0};
            const Direction centre = disc.centre + shift;
            add_rect(rects, 0,
                     samples_within(centre[0] / grid.cell_x + (grid.width - 1) / 2.0,
                                    disc.radius / grid.cell_x + margin, grid.width),
                     samples_within(centre[1] / grid.cell_y + (grid.height - 1) / 2.0,
                                    disc.radius / grid.cell_y + margin, grid.height),
                     shift);
        }
    }
    return rects;
}

/// The columns of a face are planes through one axis, at equal angles. So are its rows.
std::vector<SampleRect> cube_rects(const Grid& grid, const Disc& disc, int margin) {
    const Direction centre = normalised(disc.centre);
    const double angle = disc.radius / grid.radius;
    const double sine = portable::sin(std::min(angle, pi / 2));
    const double cells_per_radian = grid.width / (pi / 2);
    // No point of a face lies further than this from its middle.
    constexpr double corner_angle = 0.9554;
    const double least_facing =
        portable::cos(std::min(pi, corner_angle + angle + 2 * margin / cells_per_radian));

    std::vector<SampleRect> rects;
    for (int face = 0; face < 6; ++face) {
        const double ahead = dot(centre, cube_faces[face].normal);
        if (ahead < least_facing) continue;
        const auto along = [&](const Direction& axis) -> Stretch {
            const double aside = dot(centre, axis);
            const double clearance = ahead * ahead + aside * aside - sine * sine;
            if (clearance <= 0) return {0, grid.width};
            return samples_within(
                portable::atan2(aside, ahead) * cells_per_radian + (grid.width - 1) / 2.0,
                portable::atan2(sine, std::sqrt(clearance)) * cells_per_radian + margin,
                grid.width);
        };
        add_rect(rects, face, along(cube_faces[face].right), along(cube_faces[face].down));
    }
    return rects;
}

} // namespace

std::vector<SampleRect> rects_of(const Grid& grid, const Disc& disc, int margin) {
    return grid.is_planet() ? cube_rects(grid, disc, margin) : plane_rects(grid, disc, margin);
}

std::vector<SampleRect> faces_of(const Grid& grid) {
    std::vector<SampleRect> faces;
    for (int face = 0; face < grid.faces(); ++face)
        add_rect(faces, face, {0, grid.width}, {0, grid.height});
    return faces;
}

} // namespace cratona
