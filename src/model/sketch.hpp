// A user's drawn map, as a picture and as what its colours stand for.
#pragma once

#include "grid/grid.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace cratona {

/// Ink stands for nothing: the ground around it goes on underneath.
enum class Painted : std::uint8_t { sea, land, hills, mountains, lake, desert, forest, ice, ink };

struct KeyColour {
    std::uint32_t rgb;
    Painted meaning;

    bool operator==(const KeyColour&) const = default;
};
using SketchKey = std::vector<KeyColour>;

inline constexpr std::size_t most_key_colours = 64;

/// A picture with its top up, and no more pixels than a drawing needs.
struct Scan {
    struct Pixel {
        std::array<std::uint8_t, 3> rgb;
        bool is_clear; ///< Transparent, which stands for the sea.
    };

    Size size;
    std::vector<Pixel> pixels; ///< Row by row.

    [[nodiscard]] std::size_t byte_size() const { return pixels.size() * sizeof(Pixel); }
};

/// What each pixel of a scan stands for. None is ink.
struct PaintedMap {
    Size size;
    std::vector<Painted> pixels;

    [[nodiscard]] Painted at(int x, int y) const { return pixels[Size{size.width, y}.area() + x]; }
};

} // namespace cratona
