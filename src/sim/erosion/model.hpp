// Erosion works on a scale model, so that one set of constants suits a hillside and a planet. In
// it, the coarsest cells are 234 m wide, base level is 0, and the highest ground is about 2,000 m.
// All lengths in this folder are those of the model.
#pragma once

#include "base/hash.hpp"
#include "grid/pyramid.hpp"
#include "sim/erosion/erosion.hpp"
#include "sim/noise/ground_noise.hpp"

namespace cratona {

inline constexpr double model_width = 30000.0;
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

/// How far the land is made anew, from 0 where it is only weathered to 1.
[[nodiscard]] float regrowth_of(const ErosionRecipe& recipe);

/// How much sediment the rivers carry, with 1 for the usual amount.
[[nodiscard]] float sediment_load_of(const ErosionRecipe& recipe);

/// A height that stays on the side of `shore` where the land `was`. The sea floor stays as it was.
inline float within_coast(float height, float was, float shore) {
    constexpr int shore_compression = 1024; // Land that is worn to the shore keeps 1 part in this.
    return was < shore ? was
                       : std::max(height, std::min(was, shore + (was - shore) / shore_compression));
}

/// How hard rivers work to empty closed basins, from 0 to 1.
[[nodiscard]] float draining_of(const ErosionRecipe& recipe);

} // namespace cratona
