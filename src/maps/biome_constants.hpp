// How a planet's ground follows from its weather and its traits. Those of `fitted_biome` were
// fitted to a photograph of Earth, as docs/realism.md tells. The others were set by eye.
#pragma once

#include "base/transition.hpp"

namespace cratona {

/// Keeps a share of nothing from being 0 over 0.
inline constexpr float trace_share = 1e-4F;

namespace fitted_biome {
// What is added to the logarithm of the moisture, for each unit of its name.
inline constexpr float moisture_bias = -0.116F;
inline constexpr float moisture_by_upland = 0.239F;
inline constexpr float moisture_by_roughness = 0.194F;
inline constexpr float moisture_by_cold = 0.108F;
inline constexpr float moisture_by_km = -0.21F;
// The argument of these two is that logarithm.
inline constexpr Transition desert{-0.698F, -2.85F};
inline constexpr Transition woods{-1.42F, 0.638F};
// The stoniness of a desert.
inline constexpr float stony_bias = -1.92F;
inline constexpr float stony_by_roughness = 3.44F;
inline constexpr float stony_by_upland = 1.16F;
inline constexpr float stony_by_moisture = 0.0748F;
} // namespace fitted_biome

/// What each unit of noise or relief adds.
namespace biome_grain {
inline constexpr float moisture_by_ridge = 0.4F;
inline constexpr float moisture_by_lushness = 0.2F;
inline constexpr float moisture_by_mottling = 0.13F;
inline constexpr float moisture_by_patch = 0.19F;
inline constexpr float stony_by_patch = 0.17F;
inline constexpr float stony_by_ridge = 1.0F;
inline constexpr float half_ridge_m = 110;
/// Plains are more even than hills.
inline constexpr float on_a_plain = 0.45F;
inline constexpr float by_roughness = 1.3F;
} // namespace biome_grain

/// Between the samples of a planet's range stand summits, which are colder by these kelvin.
namespace summit_chill {
inline constexpr float anywhere = 1.5F;
inline constexpr float on_a_ridge = 7.5F;
inline constexpr Transition by_roughness{0.3F, 0.75F};
} // namespace summit_chill

} // namespace cratona
