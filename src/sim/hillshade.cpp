#include "sim/hillshade.hpp"

#include "grid/cube.hpp"

#include <cmath>
#include <vector>

namespace cratona {
namespace {

/// `sunward` is the ground's rise towards the sun.
std::uint16_t light(float sunward, float slope_squared) {
    const float cosine = level_ground_light * (1 - sunward) / std::sqrt(1 + slope_squared);
    return static_cast<std::uint16_t>(std::min(std::max(cosine, 0.0F), 1.0F) * 65535);
}

void shade_plane_row(const Field& heights, const SampleRect& rect, int y, float exaggeration,
                     std::uint16_t* shade) {
    const Grid& grid = heights.grid();
    const float* row = heights.row(y).data();
    const std::ptrdiff_t stride = heights.stride();

    const auto per_y =
        static_cast<float>(exaggeration / (grid.cells_spanned(y, grid.height) * grid.cell_y));
    const auto shade_columns = [&](int begin, int end) {
        const auto per_x = static_cast<float>(
            exaggeration / (grid.cells_spanned(begin, grid.width) * grid.cell_x));
        const int last = std::min(end, rect.right);
        for (int x = std::max(begin, rect.left); x < last; ++x) {
            const float east = (row[x + 1] - row[x - 1]) * per_x;
            const float north = (row[x - stride] - row[x + stride]) * per_y;
            shade[x] = light((north - east) * level_ground_light, east * east + north * north);
        }
    };
    shade_columns(0, 1);
    shade_columns(1, grid.width - 1);
    shade_columns(grid.width - 1, grid.width);
}

/// A world axis in the frame of a face.
struct FaceVector {
    float right;
    float down;
    float normal;
};

void shade_cube_row(const Field& heights, const SampleRect& rect, int row_number,
                    const std::vector<float>& tangents, float exaggeration, std::uint16_t* shade) {
    constexpr float polar_fade = 0.03F;
    const Grid& grid = heights.grid();
    const CubeFace& face = cube_faces[row_number / grid.height];
    const FaceVector pole{static_cast<float>(face.right[1]), static_cast<float>(face.down[1]),
                          static_cast<float>(face.normal[1])};
    const float* row = heights.row(row_number).data();
    const std::ptrdiff_t stride = heights.stride();
    const auto per_step = static_cast<float>(exaggeration / (2 * grid.cell_x));
    const float t = tangents[row_number % grid.height];
    const float per_t = per_step / (1 + t * t);

    const int end = rect.right;
    for (int x = rect.left; x < end; ++x) {
        // The gradient in 3D, divided by the distance to the face: the grid lines are not square.
        const float s = tangents[x];
        const float distance_squared = 1 + s * s + t * t;
        const float right = (row[x + 1] - row[x - 1]) * per_step / (1 + s * s);
        const float down = (row[x + stride] - row[x - stride]) * per_t;
        const float normal = -(right * s + down * t);

        // Both lack a division by the cosine of the latitude. (right, down, normal) is left-handed.
        const float north = (right * pole.right + down * pole.down + normal * pole.normal) *
                            std::sqrt(distance_squared);
        const float east = right * (pole.normal * t - pole.down) +
                           down * (pole.right - pole.normal * s) +
                           normal * (pole.down * s - pole.right * t);
        const float along_axis = s * pole.right + t * pole.down + pole.normal;
        const float cosine_squared = 1 - along_axis * along_axis / distance_squared;
        shade[x] = light((north - east) / std::sqrt(2 * (cosine_squared + polar_fade)),
                         (right * right + down * down + normal * normal) * distance_squared);
    }
}

void shade_regions(const Job& job, const Field& heights, double exaggeration,
                   const std::vector<SampleRect>& rects, ShadeField& shade) {
    const Grid& grid = heights.grid();
    const auto tangents = grid.is_planet() ? cell_tangents(grid.width) : std::vector<float>();
    const auto factor = static_cast<float>(exaggeration);
    for (const SampleRect& rect : rects) {
        const int first = rect.face * grid.height + rect.top;
        for_each_band(job, Bands::of(rect.height(), rect.width()), [&](Band band) {
            for (int row = first + band.begin; row < first + band.end; ++row) {
                if (grid.is_planet()) {
                    shade_cube_row(heights, rect, row, tangents, factor, shade.row(row).data());
                } else {
                    shade_plane_row(heights, rect, row, factor, shade.row(row).data());
                }
            }
        });
    }
}

} // namespace

ShadeField hillshade(const Job& job, const Field& heights, double exaggeration) {
    ShadeField shade(heights.grid());
    shade_regions(job, heights, exaggeration, faces_of(heights.grid()), shade);
    shade.finish();
    return shade;
}

void reshade(ShadeField& shade, const Field& heights, double exaggeration, const Disc& changed) {
    const Disc lit{changed.centre, changed.radius + 4 * heights.grid().coarsest_cell()};
    shade_regions(Job(), heights, exaggeration, rects_of(heights.grid(), lit), shade);
    shade.fill_ghosts(lit);
}

} // namespace cratona
