// Noise that varies a process from place to place.
#pragma once

#include "sim/noise/noise.hpp"

namespace cratona {

struct Octaves {
    double wavelength_m; ///< The first octave's.
    int count = 1;
    double gain = 0.5;
};

/// It tiles if the grid does, and its first octave has deviation 1.
[[nodiscard]] Noise ground_noise(const Grid& grid, std::uint64_t seed, const Octaves& octaves,
                                 const Direction& origin = {});

/// The same at every sample, with the ghosts filled.
[[nodiscard]] Field noise_field(const Job& job, const Grid& grid, std::uint64_t seed,
                                const Octaves& octaves);

} // namespace cratona
