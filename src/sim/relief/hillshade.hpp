#pragma once

#include "grid/field.hpp"

#include <cstdint>

namespace cratona {

/// Light on the ground from 0 (none) to 65535 (the sun straight on).
using ShadeField = BasicField<std::uint16_t>;

/// The light on level ground, as a share of the most.
inline constexpr float level_ground_light = 0.70710678F;

/// Lights the heights times `exaggeration` from the north-west, 45 degrees up. No direction is
/// north-west at a pole, so the sun fades to an even light there instead of spinning round it.
[[nodiscard]] ShadeField hillshade(const Job& job, const Field& heights, double exaggeration);

/// Brings the light up to date after the heights of a disc have changed.
void reshade(ShadeField& shade, const Field& heights, double exaggeration, const Disc& changed);

} // namespace cratona
