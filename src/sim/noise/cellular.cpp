// Cellular noise (Worley 1996), with one site in each cube of a lattice. Only the eight nearest
// cubes are searched, which is nearly exact since no site lies close to a face of its cube.
#include "sim/noise/cellular.hpp"

#include "base/quick_math.hpp"

#include <cmath>

namespace cratona {
namespace {

CellularNoise nearest_sites(const Points& points, float width, std::uint32_t seed) {
    constexpr float site_spread = 0.8F; // In widths.
    constexpr std::array<std::uint32_t, 3> steps{0x5205402b, 0x598cd327, 0x5bcc226f};
    Batch nearest;
    Batch second;
    nearest.fill(9);
    second.fill(9);
    CellularNoise noise{};
    const float scale = 1 / width;
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        const auto shift = [corner](int axis) { return static_cast<float>((corner >> axis) & 1); };
        const std::array shifts{shift(0), shift(1), shift(2)};
        for (int i = 0; i < points.count; ++i) {
            const std::array place{points.x[i] * scale, points.y[i] * scale, points.z[i] * scale};
            const std::array cube{quick::floor(place[0]) + shifts[0],
                                  quick::floor(place[1]) + shifts[1],
                                  quick::floor(place[2]) + shifts[2]};
            const auto step = [&](int axis) {
                return steps[axis] *
                       static_cast<std::uint32_t>(static_cast<std::int32_t>(cube[axis]));
            };
            std::uint32_t hash = seed ^ step(0) ^ step(1) ^ step(2);
            hash = (hash ^ (hash >> 15)) * 0x2c1b3c6dU;
            hash ^= hash >> 13;
            const auto byte = [hash](int index) {
                return static_cast<float>(static_cast<std::int32_t>((hash >> (8 * index)) & 255)) /
                           255 -
                       0.5F;
            };
            const auto square = [&](int axis) {
                const float offset = cube[axis] + site_spread * byte(axis) - place[axis];
                return offset * offset;
            };
            const float distance = square(0) + square(1) + square(2);
            noise.tone[i] = distance < nearest[i] ? 2 * byte(3) : noise.tone[i];
            second[i] = std::min(second[i], std::max(nearest[i], distance));
            nearest[i] = std::min(nearest[i], distance);
        }
    }
    for (int i = 0; i < points.count; ++i)
        noise.edge[i] = (std::sqrt(second[i]) - std::sqrt(nearest[i])) / 2;
    return noise;
}

} // namespace

CellularNoise cellular_noise(const Points& points, float width, std::uint32_t seed) {
    CellularNoise noise;
    run_wide([&] { noise = nearest_sites(points, width, seed); });
    return noise;
}

} // namespace cratona
