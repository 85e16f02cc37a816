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
inline constexpr Rgb tundra_shade{0.551F, 0.499F, 0.436F};
inline constexpr Rgb straw_shade{0.594F, 0.533F, 0.507F};
inline constexpr Rgb grass_shade{0.49F, 0.584F, 0.406F};
inline constexpr Rgb taiga_shade{0.487F, 0.397F, 0.288F};
inline constexpr Rgb crown_shade{0.428F, 0.342F, 0.293F};
inline constexpr Transition green_by_moisture{0.178F, 1.16F};
/// How much the rain of the season counts beside that of the year.
inline constexpr float season_share = 0.526F;

inline constexpr Transition hot_by_celsius{12.7F, 27.3F};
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
