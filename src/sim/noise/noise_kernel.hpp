#pragma once

#include "sim/noise/noise.hpp"

#include <span>

namespace cratona {

/// Measured properties of one octave of a basis, which make the bases interchangeable.
struct BasisTraits {
    double wavelength; ///< Where the octave's spectrum peaks, in lattice cells.
    float normaliser;  ///< Brings the octave's deviation to 1.
    float mean_billow; ///< Subtracted, so that an octave can fade out without moving the land.
    float mean_ridge;
};

constexpr BasisTraits traits_of(NoiseBasis basis) {
    constexpr std::array<BasisTraits, 3> traits{{
        {1.0, 277.1F, 0.7732F, 0.6285F},
        {1.2, 32.97F, 0.8163F, 0.6058F},
        {1.7, 5.237F, 0.8034F, 0.6124F},
    }};
    return traits[static_cast<int>(basis)];
}

/// Sums the octaves on the widest instruction set at hand, with the same bits on all of them.
void sum_octaves(NoiseBasis basis, NoiseStyle style, std::span<const NoiseOctave> octaves,
                 const Points& points, Batch& values);

} // namespace cratona
