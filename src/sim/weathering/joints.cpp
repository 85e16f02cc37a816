// Cellular noise (Worley 1996) in three dimensions, on lattices that are stretched along the joints
// and bent a little. Each cell has a plane of its own. The planes of the nearest cells are blended
// over the width of a sample, so edges are crisp at every size and alias at none.
#include "sim/weathering/joints.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "base/simd.hpp"

#include <cmath>

namespace cratona {
namespace {

namespace jointing {
constexpr double shrinking = 0.4;   ///< From one size of block to the next.
constexpr double least_cells = 2.2; ///< Across a block.
constexpr double stretch = 1.8;     ///< Along the joints.
constexpr double tallness = 1.9;
constexpr double lean = 0.3; ///< Metres aside for each metre up.
/// How far the largest blocks stand out, as a share of their size, and by how much that share grows
/// for each smaller size.
constexpr double relief = 0.06;
constexpr double relief_growth = 0.4;
constexpr double bend = 0.08; ///< As a share of the largest size.
constexpr double joint_cells = 1.5;
constexpr double sharpest = 20; ///< A block over the width of its joints.
/// As shares of the relief: how far a block is moved and tilted, and how deep its joints are worn.
constexpr float offset = 0.7F;
constexpr float tilt = 1.4F;
constexpr float opening = 0.7F;
} // namespace jointing

constexpr std::uint32_t scrambled(std::uint32_t bits) {
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    return bits ^ (bits >> 13);
}

/// From -1 to 1, out of five bits.
constexpr float five_bits(std::uint32_t hash, int first) {
    return static_cast<float>(static_cast<int>((hash >> first) & 31U)) * (2.0F / 31) - 1;
}

} // namespace

Joints::Joints(const Grid& grid, std::uint64_t seed, double size, int most_sizes)
    : per_radius_(inverse_or_zero(grid.is_planet() ? grid.radius : 0)),
      bend_(static_cast<float>(jointing::bend * size)),
      bends_{ground_noise(grid, hash_of(seed, 0),
                          {.wavelength_m = 3 * size, .count = 4, .gain = 0.35}),
             ground_noise(grid, hash_of(seed, 1),
                          {.wavelength_m = 3 * size, .count = 4, .gain = 0.35})} {
    constexpr float endless = 0x1p20F;
    // On a tile, the joints run along its sides.
    const double strike = grid.wrap ? 0 : pi * signed_unit(hash_of(seed, "strike"));
    const double east = portable::cos(strike);
    const double south = portable::sin(strike);
    double block = size;
    for (int number = 0; number < most_sizes; ++number, block *= jointing::shrinking) {
        const double shown =
            std::min(1.0, block / (jointing::least_cells * grid.coarsest_cell()) - 0.5);
        if (shown <= 0) break;
        std::array lengths{block * (number % 3 == 2 ? 1 : jointing::stretch), block};
        std::array periods{endless, endless};
        for (int axis = 0; grid.wrap && axis < 2; ++axis) {
            const double side = axis == 0 ? grid.length_x() : grid.length_y();
            periods[axis] = static_cast<float>(std::max(1.0, std::round(side / lengths[axis])));
            lengths[axis] = side / periods[axis];
        }
        const auto axis_of = [](double x, double y, double z, double length) {
            return std::array{static_cast<float>(x / length), static_cast<float>(y / length),
                              static_cast<float>(z / length)};
        };
        lattices_.push_back(
            {.axes = {axis_of(east, south, jointing::lean, lengths[0]),
                      axis_of(-south, east, jointing::lean, lengths[1]),
                      axis_of(0, 0, 1, block * jointing::tallness)},
             .periods = periods,
             .amplitude = static_cast<float>(shown * block * jointing::relief *
                                             (1 + jointing::relief_growth * number)),
             .sharpness = static_cast<float>(std::min(
                 block / grid.coarsest_cell() / jointing::joint_cells, jointing::sharpest)),
             .seed = static_cast<std::uint32_t>(hash_of(seed, "blocks", number))});
    }
}

void Joints::add(const Lattice& lattice, const Points& places, Batch& values) {
    run_wide([&] {
        constexpr float jitter = 0.33F; // Of a block's middle, in blocks.
        constexpr float farthest = 0x1p19F;
        const int count = places.count;
        std::array<Batch, 3> within;
        std::array<std::array<std::array<std::uint32_t, batch_size>, 2>, 3> keys;
        for (int axis = 0; axis < 3; ++axis) {
            const auto [x, y, z] = lattice.axes[axis];
            const float period = axis < 2 ? lattice.periods[axis] : 2 * farthest;
            const std::uint32_t factor = std::array{0x9e3779b1U, 0x85ebca77U, 0xc2b2ae3dU}[axis];
            for (int i = 0; i < count; ++i) {
                const float along = quick::clamp(
                    places.x[i] * x + places.y[i] * y + places.z[i] * z, -farthest, farthest);
                const float block = quick::floor(along);
                const float first = block - period * quick::floor((block + 0.5F) / period);
                const float second = first + 1 < period ? first + 1 : 0;
                within[axis][i] = along - block;
                keys[axis][0][i] = static_cast<std::uint32_t>(static_cast<int>(first)) * factor;
                keys[axis][1][i] = static_cast<std::uint32_t>(static_cast<int>(second)) * factor;
            }
        }
        std::array<Batch, 8> distances;
        std::array<Batch, 8> faces;
        Batch nearest;
        nearest.fill(farthest);
        for (int corner = 0; corner < 8; ++corner) {
            const std::array side{corner & 1, (corner >> 1) & 1, corner >> 2};
            for (int i = 0; i < count; ++i) {
                const std::uint32_t hash = scrambled(keys[0][side[0]][i] ^ keys[1][side[1]][i] ^
                                                     keys[2][side[2]][i] ^ lattice.seed);
                const float x =
                    within[0][i] - static_cast<float>(side[0]) + jitter * five_bits(hash, 0);
                const float y =
                    within[1][i] - static_cast<float>(side[1]) + jitter * five_bits(hash, 5);
                const float z =
                    within[2][i] - static_cast<float>(side[2]) + jitter * five_bits(hash, 10);
                distances[corner][i] = x * x + y * y + z * z;
                faces[corner][i] =
                    jointing::offset * five_bits(hash, 15) +
                    jointing::tilt * (x * five_bits(hash, 20) + y * five_bits(hash, 25));
                nearest[i] = std::min(nearest[i], distances[corner][i]);
            }
        }
        Batch sums{};
        Batch weights{};
        for (int corner = 0; corner < 8; ++corner) {
            for (int i = 0; i < count; ++i) {
                const float weight =
                    std::max(0.0F, 1 - (distances[corner][i] - nearest[i]) * lattice.sharpness);
                sums[i] += weight * faces[corner][i];
                weights[i] += weight;
            }
        }
        for (int i = 0; i < count; ++i)
            values[i] += lattice.amplitude *
                         ((sums[i] + jointing::opening) / weights[i] - jointing::opening);
    });
}

void Joints::evaluate(const Points& points, const float* heights, Batch& values) const {
    Points places = points;
    Batch across;
    Batch along;
    bends_[0].evaluate(points, across);
    bends_[1].evaluate(points, along);
    const float upright = per_radius_ == 0 ? 1 : 0;
    for (int i = 0; i < points.count; ++i) {
        const float scale = 1 + heights[i] * per_radius_;
        places.x[i] = points.x[i] * scale + bend_ * across[i];
        places.y[i] = points.y[i] * scale + bend_ * along[i];
        places.z[i] =
            points.z[i] * scale + upright * heights[i] + bend_ * (across[i] - along[i]) / 2;
    }
    values.fill(0);
    for (const Lattice& lattice : lattices_) add(lattice, places, values);
}

} // namespace cratona
