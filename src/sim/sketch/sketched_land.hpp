#pragma once

#include "model/terrain.hpp"
#include "sim/sketch/paper.hpp"

namespace cratona {

struct SketchRecipe {
    std::uint64_t seed;
    double ragged;                ///< From 0 to 1.
    std::optional<double> height; ///< Of the highest ranges. If not set, it suits their width.
};

/// Positive on land, on any grid of the paper's world, with the ghosts filled.
[[nodiscard]] Field sketched_coast(const Job& job, const Paper& paper, const SketchFrame& frame,
                                   const Grid& grid);

/// The land with its coast at 0 m, and the channels of any painted climate. `floor` may be null, or
/// else gives the deep sea, on the same grid.
[[nodiscard]] Terrain sketched_land(const Job& job, const Paper& paper, const SketchFrame& frame,
                                    const SketchRecipe& recipe, const Field* floor,
                                    const Grid& grid);

} // namespace cratona
