// Erosion works on a scale model, so that one set of constants suits a hillside and a planet. In
// it, the coarsest cells are 234 m wide, base level is 0, and the highest ground is about 2,000 m.
// All lengths in this folder are those of the model.
#pragma once

#include "base/hash.hpp"
#include "sim/erosion/erosion.hpp"
#include "sim/noise.hpp"

namespace cratona {

inline constexpr double coarsest_model_cell = 30000.0 / 128;
inline constexpr float model_relief = 2000;
inline constexpr float usual_uplift = 0.004F; ///< Metres a year.
/// The height of all sea while the land is being worked on.
inline constexpr float model_sea = -1e-3F;
inline constexpr float per_square_km = 1e-6F;

/// The land at one level of detail.
struct ErosionLevel {
    Field land;    ///< As it came.
    Field heights; ///< As they are worn.
    Field uplift;  ///< As a multiple of the usual.
    /// The coarsest level's highest ground over that of the land, or else 1.
    float overgrowth = 1;

    [[nodiscard]] std::size_t byte_size() const { return 3 * land.byte_size(); }
};

/// Noise on a grid of the model. Its first octave has deviation 1.
inline Noise model_noise(const Grid& grid, std::uint64_t seed, double wavelength, int octaves,
                         double gain) {
    NoiseRecipe recipe{.seed = seed, .feature_size = wavelength, .octaves = octaves, .gain = gain};
    if (grid.wrap)
        recipe.period = {static_cast<float>(grid.length_x()), static_cast<float>(grid.length_y())};
    return {recipe, grid.coarsest_cell()};
}

/// How far the land is made anew, from 0 where it is only weathered to 1.
[[nodiscard]] float regrowth_of(const ErosionRecipe& recipe);

/// How hard rivers work to empty closed basins, from 0 to 1.
[[nodiscard]] float draining_of(const ErosionRecipe& recipe);

} // namespace cratona
