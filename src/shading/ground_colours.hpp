// Colours as three floats of sRGB, and those of a planet's ground. The constants of `fitted_colour`
// were fitted to a photograph of Earth, as docs/realism.md tells. The others were set by eye.
#pragma once

#include "base/transition.hpp"

#include <array>
#include <cstdint>

namespace cratona {

using Rgb = std::array<float, 3>;

constexpr Rgb rgb(std::uint32_t code) {
    return {static_cast<float>(code >> 16), static_cast<float>((code >> 8) & 0xff),
            static_cast<float>(code & 0xff)};
}

constexpr Rgb blend(const Rgb& from, const Rgb& to, float share) {
    return {lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)};
}

constexpr Rgb scaled(const Rgb& colour, float factor) {
    return {colour[0] * factor, colour[1] * factor, colour[2] * factor};
}

/// A colour times this share of a filter, whose channels run from 0 to 1.
constexpr Rgb filtered(const Rgb& colour, const Rgb& filter, float share) {
    return blend(colour, {colour[0] * filter[0], colour[1] * filter[1], colour[2] * filter[2]}, share);
}

namespace fitted_colour {
// The filters of the shadows between plants.
inline constexpr Rgb tundra_shade{0.555F, 0.497F, 0.435F};
inline constexpr Rgb straw_shade{0.571F, 0.539F, 0.49F};
inline constexpr Rgb grass_shade{0.472F, 0.584F, 0.385F};
inline constexpr Rgb taiga_shade{0.482F, 0.396F, 0.284F};
inline constexpr Rgb crown_shade{0.394F, 0.36F, 0.283F};
inline constexpr Transition green_by_moisture{0.472F, 1.14F};
/// How much the rain of the season counts beside that of the year.
inline constexpr float season_share = 0.48F;

inline constexpr Rgb loess{178, 155, 119};
inline constexpr Rgb sand{230, 174, 140};
inline constexpr Rgb cold_stones{144, 125, 94};
inline constexpr Rgb hot_stones{150, 122, 83.6F};
inline constexpr Transition hot_by_celsius{12.7F, 27.2F};
inline constexpr float rust_by_moisture = 0.785F;
} // namespace fitted_colour

inline constexpr Rgb pale_sand = rgb(0xecd6ae);
inline constexpr Rgb dune_sand = rgb(0xe4b074);
inline constexpr Rgb lava_field = rgb(0x5c4c3e);
inline constexpr Rgb rust_filter{0.86F, 0.7F, 0.56F};
inline constexpr Rgb crag_shade{0.78F, 0.73F, 0.66F};
/// The share by which each unit of noise lightens the ground.
inline constexpr float far_mottling = 0.05F;

} // namespace cratona
