// Gradients by central differences (Zevenbergen and Thorne 1987), on the plane and the cube sphere.

#include "sim/relief/slopes.hpp"

#include "grid/cube.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr int rows_measured = 256;

/// `steps` are unit vectors, and zero off the planet.
void rises_along(const Field& heights, const Points& places, const Points& steps, double cell,
                 Batch& rises) {
    std::array<Batch, 2> ends;
    Points moved{.count = places.count};
    for (int end = 0; end < 2; ++end) {
        for (int i = 0; i < places.count; ++i)
            moved.put(i, places.at(i) + steps.at(i) * (end == 0 ? -cell : cell));
        Probe(heights.grid(), moved).read(heights, ends[end]);
    }
    for (int i = 0; i < places.count; ++i)
        rises[i] = (ends[1][i] - ends[0][i]) / static_cast<float>(2 * cell);
}

/// `bearings_at` in floats, for a whole batch, which it also puts on the sphere. A place off the
/// planet stays the zero vector.
void find_axes(float radius, Points& places, Points& east, Points& north) {
    constexpr float least_length = 1e-15F;
    for (int i = 0; i < batch_size; ++i) {
        const float scale = 1 / (std::sqrt(places.x[i] * places.x[i] + places.y[i] * places.y[i] +
                                           places.z[i] * places.z[i]) +
                                 least_length);
        const float x = places.x[i] * scale;
        const float y = places.y[i] * scale;
        const float z = places.z[i] * scale;
        // At a pole, the axes are those of the meridian 0.
        const float ahead = z + least_length * y * y;
        const float ring = std::sqrt(x * x + ahead * ahead);
        const float per_ring = 1 / std::max(ring, least_length * least_length);
        east.x[i] = ahead * per_ring;
        east.z[i] = -x * per_ring;
        north.x[i] = y * east.z[i];
        north.y[i] = ring;
        north.z[i] = -y * east.x[i];
        places.x[i] = x * radius;
        places.y[i] = y * radius;
        places.z[i] = z * radius;
    }
}

} // namespace

Slopes::Slopes(const Field& heights) : heights_(heights) {
    if (heights.grid().is_planet()) tangents_ = cell_tangents(heights.grid().width);
}

Gradients Slopes::at(const Probe& probe) const {
    Gradients gradients;
    if (probe.places() != nullptr) {
        between_samples(*probe.places(), gradients);
    } else if (heights_.grid().is_planet()) {
        at_cube_samples(probe, gradients);
    } else {
        at_plane_samples(probe, gradients);
    }
    return gradients;
}

void Slopes::at_plane_samples(const Probe& probe, Gradients& gradients) const {
    const Grid& grid = heights_.grid();
    const int count = probe.count();
    const float* row = &heights_.row(probe.row())[probe.column()];
    const std::ptrdiff_t stride = heights_.stride();
    const auto per_y =
        static_cast<float>(1 / (grid.cells_spanned(probe.row(), grid.height) * grid.cell_y));
    const auto per_cell = static_cast<float>(1 / grid.cell_x);
    for (int i = 0; i < count; ++i) {
        gradients.east[i] = (row[i + 1] - row[i - 1]) * per_cell / 2;
        gradients.north[i] = (row[i - stride] - row[i + stride]) * per_y;
    }
    for (const int i : {0, count - 1}) {
        if (grid.cells_spanned(probe.column() + i, grid.width) == 1)
            gradients.east[i] = (row[i + 1] - row[i - 1]) * per_cell;
    }
    for (int i = 0; i < count; ++i)
        gradients.slope[i] = std::sqrt(gradients.east[i] * gradients.east[i] +
                                       gradients.north[i] * gradients.north[i]);
}

void Slopes::at_cube_samples(const Probe& probe, Gradients& gradients) const {
    const Grid& grid = heights_.grid();
    const CubeFace& face = cube_faces[probe.row() / grid.height];
    const auto pole_right = static_cast<float>(face.right[1]);
    const auto pole_down = static_cast<float>(face.down[1]);
    const auto pole_normal = static_cast<float>(face.normal[1]);
    const float* row = &heights_.row(probe.row())[probe.column()];
    const float* across = &tangents_[probe.column()];
    const std::ptrdiff_t stride = heights_.stride();
    const auto per_step = static_cast<float>(1 / (2 * grid.cell_x));
    const float t = tangents_[probe.row() % grid.height];
    const int count = probe.count();
    for (int i = 0; i < count; ++i) {
        // The gradient in 3D, divided by the distance to the face: the grid lines are not square.
        const float s = across[i];
        const float right = (row[i + 1] - row[i - 1]) * per_step / (1 + s * s);
        const float down = (row[i + stride] - row[i - stride]) * per_step / (1 + t * t);
        const float normal = -(right * s + down * t);
        const float distance_squared = 1 + s * s + t * t;
        const float slope =
            std::sqrt((right * right + down * down + normal * normal) * distance_squared);
        // Both are short by the cosine of the latitude. (right, down, normal) is left-handed.
        const float north = (right * pole_right + down * pole_down + normal * pole_normal) *
                            std::sqrt(distance_squared);
        const float east = right * (pole_normal * t - pole_down) +
                           down * (pole_right - pole_normal * s) +
                           normal * (pole_down * s - pole_right * t);
        const float length = std::sqrt(east * east + north * north);
        const float lengthening = length > 0 ? slope / length : 0;
        gradients.east[i] = east * lengthening;
        gradients.north[i] = north * lengthening;
        gradients.slope[i] = slope;
    }
}

/// On a planet the differences cross the edges of faces as the sampler does.
void Slopes::between_samples(const Points& places, Gradients& gradients) const {
    const Grid& grid = heights_.grid();
    Points on_ground = places;
    Points east;
    Points north;
    if (grid.is_planet()) {
        find_axes(static_cast<float>(grid.radius), on_ground, east, north);
    } else {
        east.x.fill(1);
        north.y.fill(-1);
    }
    rises_along(heights_, on_ground, east, grid.cell_x, gradients.east);
    rises_along(heights_, on_ground, north, grid.cell_y, gradients.north);
    for (int i = 0; i < places.count; ++i)
        gradients.slope[i] = std::sqrt(gradients.east[i] * gradients.east[i] +
                                       gradients.north[i] * gradients.north[i]);
}

Field slopes_of(const Job& job, const Field& heights) {
    const Slopes slopes(heights);
    return sampled(job, heights.grid(),
                   [&](const Probe& probe, Batch& values) { values = slopes.at(probe).slope; });
}

double ruggedness(const Field& heights) {
    const Grid& grid = heights.grid();
    double sum = 0;
    double count = 0;
    for (int y = 0; y < grid.rows(); y += 1 + grid.rows() / rows_measured) {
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

double visible_slope_boost(const Field& heights) {
    constexpr double gentlest_visible_slope = 0.3;
    const double slope = ruggedness(heights);
    return slope > 0 ? std::max(1.0, gentlest_visible_slope / slope) : 1;
}

} // namespace cratona
