// Lays out the octaves of a noise. Each gets its own rotation of the lattice, so no direction of
// the lattice adds up over the octaves or lines up with the grid.
#include "sim/noise/noise.hpp"

#include "base/hash.hpp"
#include "sim/noise/noise_kernel.hpp"

#include <Eigen/Geometry>

#include <cmath>
#include <limits>
#include <numeric>

namespace cratona {
namespace {

using LatticeVector = Eigen::Matrix<std::int64_t, 3, 1>;

constexpr int rotations_tried = 64;
/// 2³² over the golden ratio, made odd: it spreads small integers over all bits.
constexpr std::uint32_t golden_multiplier = 0x9e3779b1U;

struct Lattice {
    Eigen::Matrix3d from_metres;
    /// Large odd numbers with no common pattern.
    std::array<std::uint32_t, 3> hash_steps{0x5205402b, 0x598cd327, 0x5bcc226f};
};

Eigen::Matrix3d random_rotation(std::uint64_t seed) {
    const auto part = [&](int index) { return double{signed_unit(hash_of(seed, index))}; };
    return Eigen::Quaterniond(part(0), part(1), part(2), part(3)).normalized().toRotationMatrix();
}

/// Whether hashing by `normal` repeats along the two periods it came from and nowhere between them.
/// An even sum would repeat halfway, on the lattice's body-centred copy.
bool repeats_only_at_periods(const LatticeVector& normal) {
    return std::gcd(std::gcd(normal.x(), normal.y()), normal.z()) == 1 && normal.sum() % 2 != 0;
}

/// The kernel hashes a linear function of the lattice point. If both periods are lattice vectors
/// and that function measures along their normal, the noise tiles at no cost to the kernel. Of many
/// rotations, this takes the one that must be bent least to land the periods on the lattice.
Lattice tiling_lattice(std::uint64_t seed, double frequency, NoisePeriod period) {
    const double cells_x = std::max(1.0, period.x * frequency);
    const double cells_y = std::max(1.0, period.y * frequency);
    Lattice best;
    double least_bend = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < rotations_tried || std::isinf(least_bend); ++attempt) {
        const Eigen::Matrix3d rotation = random_rotation(hash_of(seed, attempt));
        const Eigen::Vector3d along_x = (rotation.col(0) * cells_x).array().round();
        const Eigen::Vector3d along_y = (rotation.col(1) * cells_y).array().round();
        const LatticeVector normal =
            along_x.cast<std::int64_t>().cross(along_y.cast<std::int64_t>());
        const double bend = (along_x / cells_x - rotation.col(0)).squaredNorm() +
                            (along_y / cells_y - rotation.col(1)).squaredNorm();
        if (bend >= least_bend || !repeats_only_at_periods(normal)) continue;

        least_bend = bend;
        best.from_metres << along_x / period.x, along_y / period.y, rotation.col(2) * frequency;
        for (int axis = 0; axis < 3; ++axis) {
            best.hash_steps[axis] = static_cast<std::uint32_t>(normal[axis]) * golden_multiplier;
        }
    }
    return best;
}

NoiseOctave make_octave(const NoiseRecipe& recipe, std::uint64_t seed, double frequency) {
    const Lattice lattice = recipe.period ? tiling_lattice(seed, frequency, *recipe.period)
                                          : Lattice{random_rotation(seed) * frequency};
    const Eigen::Vector3d origin = lattice.from_metres * Eigen::Vector3d(recipe.origin.data());

    NoiseOctave octave{};
    octave.hash_steps = lattice.hash_steps;
    octave.hash_seed = static_cast<std::uint32_t>(seed);
    for (int axis = 0; axis < 3; ++axis) {
        for (int column = 0; column < 3; ++column) {
            octave.to_lattice[axis][column] = static_cast<float>(lattice.from_metres(axis, column));
        }
        // Whole cells of the origin move into the hash, which leaves the floats small.
        const double start = origin[axis] + signed_unit(hash_of(seed, "shift", axis));
        const double whole_cells = std::floor(start);
        octave.to_lattice[axis][3] = static_cast<float>(start - whole_cells);
        octave.hash_seed += static_cast<std::uint32_t>(static_cast<std::int64_t>(whole_cells)) * 2 *
                            lattice.hash_steps[axis];
    }
    return octave;
}

} // namespace

Noise::Noise(const NoiseRecipe& recipe, double sample_spacing)
    : basis_(recipe.basis), style_(recipe.style), placement_(recipe.placement) {
    double wavelength = recipe.feature_size;
    double amplitude = 1;
    for (int index = 0; index < recipe.octaves; ++index) {
        const double fade =
            std::min(1.0, wavelength * placement_.scale() / (2 * sample_spacing) - 1);
        if (fade <= 0) break;
        const double frequency = traits_of(basis_).wavelength / wavelength;
        octaves_.push_back(make_octave(recipe, hash_of(recipe.seed, index), frequency));
        octaves_.back().amplitude = static_cast<float>(amplitude * fade);
        wavelength /= recipe.lacunarity;
        amplitude *= recipe.gain;
    }
}

void Noise::evaluate(const Points& points, Batch& values) const {
    if (placement_.is_identity()) return sum_octaves(basis_, style_, octaves_, points, values);
    sum_octaves(basis_, style_, octaves_, placement_.to_own(points), values);
}

} // namespace cratona
