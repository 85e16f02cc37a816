// From one level of erosion's pyramid to the next. Heights are above base level; sea lies below 0.
#pragma once

#include "sim/erosion/model.hpp"

namespace cratona {

struct Refining {
    std::uint64_t seed = 0;
    float kept = 0; ///< The share of the land's own finer detail that is taken over.
    float warp = 0; ///< In cells: how far places are moved to hide the coarser grid.
    /// If above 0: half of that detail is gone where the ground is worn by so many cells' widths.
    float fading_cells = 0;
};

[[nodiscard]] float detail_kept(const ErosionRecipe& recipe);

/// The coarse heights on the grid of `land`, which is `coarse_land` with finer detail.
[[nodiscard]] Field refined_heights(const Job& job, const Refining& refining,
                                    const Field& coarse_heights, const Field& coarse_land,
                                    const Field& land);

/// Unevenness for new gullies to start from, as a share of the step in height between cells.
[[nodiscard]] Field seeded(const Job& job, const Field& heights, std::uint64_t seed,
                           float share_of_step);

} // namespace cratona
