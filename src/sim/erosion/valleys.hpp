// Valleys at true scale, one level of the pyramid at a time. Lengths are metres at the usual valley
// size, and heights are above base level.
#pragma once

#include "sim/erosion/model.hpp"

namespace cratona {

/// The cells on which valleys find their spacing, and the finest on which they are worked.
inline constexpr double spacing_cell_m = 64;
inline constexpr double finest_valley_cell_m = 8;
/// As in `Refining`.
inline constexpr float detail_fading_cells = 1.5F;

/// From 0 to 1: how far hollows are opened and filled. A small amount leaves them, unless it is
/// told to keep no lakes.
[[nodiscard]] float opening_of(const ErosionRecipe& recipe);

/// The land of one level, before it is eroded.
struct ValleyLand {
    Field heights;
    std::vector<Sink> sinks;
    /// If set, writes each cell's hardness, in the sense of `Beds`, at the given heights.
    std::function<void(const Field& heights, Field& hardness)> hardness;
};

/// `coarser` is null for the first level. The level's uplift is in metres for each unit of time.
[[nodiscard]] ErosionLevel valley_level(const Job& job, const ErosionRecipe& recipe,
                                        ValleyLand land, const ErosionLevel* coarser);

} // namespace cratona
