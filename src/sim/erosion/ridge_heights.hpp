// How far eroded heights fall short of the land that they were made from. Lengths are metres at the
// usual valley size, and heights are above base level.
#pragma once

#include "grid/field.hpp"

namespace cratona {

/// How many times higher the land stands than the ridges of the heights, around each place.
[[nodiscard]] Field ridge_ratios(const Job& job, const Field& land, const Field& heights);

/// The same for the land's summits themselves, around which it fades to 1.
[[nodiscard]] Field summit_ratios(const Job& job, const Field& land, const Field& heights);

} // namespace cratona
