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
    return blend(colour, {colour[0] * filter[0], colour[1] * filter[1], colour[2] * filter[2]},
                 share);
}

namespace fitted_colour {
// The filters of the shadows between plants.
inline constexpr Rgb tundra_shade{0.55F, 0.504F, 0.43F};
inline constexpr Rgb straw_shade{0.591F, 0.532F, 0.503F};
inline constexpr Rgb grass_shade{0.494F, 0.586F, 0.408F};
inline constexpr Rgb taiga_shade{0.487F, 0.405F, 0.293F};
inline constexpr Rgb crown_shade{0.437F, 0.342F, 0.291F};
inline constexpr Transition green_by_moisture{0.193F, 1.19F};
/// How much the rain of the season counts beside that of the year.
inline constexpr float season_share = 0.514F;

inline constexpr Transition hot_by_celsius{13.4F, 28.4F};
} // namespace fitted_colour

inline constexpr Rgb loess = rgb(0xb59c78);
inline constexpr Rgb hot_sand = rgb(0xe0be92);
inline constexpr Rgb cold_stones = rgb(0x8c785c);
inline constexpr Rgb hot_stones = rgb(0x967552);
inline constexpr Rgb pale_sand = rgb(0xecd6ae);
inline constexpr Rgb dune_sand = rgb(0xe0b074);
inline constexpr Rgb lava_field = rgb(0x5c4c3e);
inline constexpr Rgb rust_filter{0.8F, 0.66F, 0.54F};
inline constexpr Rgb crag_shade{0.78F, 0.73F, 0.66F};
/// The share by which each unit of noise lightens the ground.
inline constexpr float far_mottling = 0.062F;

} // namespace cratona
