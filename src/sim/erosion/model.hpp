// Erosion works on a scale model, so that one set of constants suits a hillside and a planet. In
// it, the coarsest cells are 234 m wide, base level is 0, and the highest ground is about 2,000 m.
// All lengths in this folder are those of the model.
#pragma once

#include "base/hash.hpp"
#include "sim/erosion/erosion.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {

inline constexpr double model_width = 30000.0;
inline constexpr int usual_coarsest_cells = 128;
inline constexpr double coarsest_model_cell = model_width / usual_coarsest_cells;
inline constexpr float model_relief = 2000;
inline constexpr float usual_uplift = 0.004F; ///< Metres a year.
/// The height of all sea while the land is being worked on.
inline constexpr float model_sea = -1e-3F;
inline constexpr float per_square_km = 1e-6F;

/// The land at one level of detail.
struct ErosionLevel {
    Field land;    ///< The heights before erosion.
    Field heights; ///< The heights after this level's erosion.
    Field uplift;  ///< As a multiple of `usual_uplift`.
    /// The coarsest level's highest ground after erosion, over that before it; at least 1.
    float overgrowth = 1;

    [[nodiscard]] std::size_t byte_size() const { return 3 * land.byte_size(); }
};

struct ModelFractal {
    double wavelength_m; ///< The first octave's.
    int octaves;
    double gain;
};

/// Noise on a grid of the model, whose first octave has deviation 1.
inline Noise model_noise(const Grid& grid, std::uint64_t seed, const ModelFractal& fractal) {
    NoiseRecipe recipe{.seed = seed,
                       .feature_size = fractal.wavelength_m,
                       .octaves = fractal.octaves,
                       .gain = fractal.gain};
    if (grid.wrap)
        recipe.period = {static_cast<float>(grid.length_x()), static_cast<float>(grid.length_y())};
    return {recipe, grid.coarsest_cell()};
}

/// How far the land is made anew, from 0 where it is only weathered to 1.
[[nodiscard]] float regrowth_of(const ErosionRecipe& recipe);

/// How hard rivers work to empty closed basins, from 0 to 1.
[[nodiscard]] float draining_of(const ErosionRecipe& recipe);

} // namespace cratona
