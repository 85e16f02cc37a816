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

void shade_plane_row(const Field& heights, int y, float exaggeration, std::uint16_t* shade) {
    const Grid& grid = heights.grid();
    const float* row = heights.row(y).data();
    const std::ptrdiff_t stride = heights.stride();
    // At a plain border the ghost repeats the sample, so the difference spans one cell.
    const auto cells = [&](int at, int count) {
        return !grid.wrap && (at == 0 || at == count - 1) ? 1 : 2;
    };
    const auto per_y = static_cast<float>(exaggeration / (cells(y, grid.height) * grid.cell_y));
    const auto shade_columns = [&](int begin, int end) {
        const auto per_x =
            static_cast<float>(exaggeration / (cells(begin, grid.width) * grid.cell_x));
        for (int x = begin; x < end; ++x) {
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

void shade_cube_row(const Field& heights, int row_number, const std::vector<float>& tangents,
                    float exaggeration, std::uint16_t* shade) {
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

    const int width = grid.width;
    for (int x = 0; x < width; ++x) {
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

} // namespace

double typical_slope(const Field& heights) {
    const Grid& grid = heights.grid();
    double sum = 0;
    double count = 0;
    for (int y = 0; y < grid.rows(); y += 1 + grid.rows() / 256) {
        const float* row = heights.row(y).data();
        for (int x = 0; x < grid.width; ++x) {
            const double across = (row[x + 1] - row[x]) / grid.cell_x;
            const double down = (row[x + heights.stride()] - row[x]) / grid.cell_y;
            sum += across * across + down * down;
        }
        count += grid.width;
    }
    return std::sqrt(sum / count);
}

ShadeField hillshade(const Job& job, const Field& heights, double exaggeration) {
    const Grid& grid = heights.grid();
    const auto tangents = grid.is_planet() ? cell_tangents(grid.width) : std::vector<float>();
    const auto factor = static_cast<float>(exaggeration);
    ShadeField shade(grid);
    for_each_band(job, shade.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            if (grid.is_planet()) {
                shade_cube_row(heights, row, tangents, factor, shade.row(row).data());
            } else {
                shade_plane_row(heights, row, factor, shade.row(row).data());
            }
        }
    });
    shade.finish();
    return shade;
}

} // namespace cratona
