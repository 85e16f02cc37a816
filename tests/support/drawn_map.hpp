// A worldbuilder's map, as a function and as a scan of it.
#pragma once

#include "base/hash.hpp"
#include "model/sketch.hpp"
#include "support/readers.hpp"

#include <cmath>

namespace cratona::test {

/// At shares of its width and height: a continent with one of everything, and an island.
inline Painted drawn_at(double x, double y) {
    const auto within = [=](double at_x, double at_y, double across, double down) {
        return std::hypot((x - at_x) / across, (y - at_y) / down) < 1;
    };
    if (within(0.5, 0.5, 0.018, 0.2)) return Painted::mountains;
    if (within(0.4, 0.5, 0.04, 0.08)) return Painted::desert;
    if (within(0.38, 0.34, 0.03, 0.05)) return Painted::forest;
    if (within(0.6, 0.42, 0.03, 0.06)) return Painted::ice;
    if (within(0.59, 0.6, 0.015, 0.03)) return Painted::lake;
    if (within(0.42, 0.68, 0.03, 0.05)) return Painted::hills;
    return within(0.48, 0.5, 0.2, 0.3) || within(0.85, 0.6, 0.05, 0.12) ? Painted::land
                                                                        : Painted::sea;
}

inline constexpr std::array<unsigned, 8> drawn_colours{0x3060c0, 0x80b060, 0xb09060, 0x705030,
                                                       0x70c0e8, 0xe8d090, 0x286030, 0xf4f4f8};

/// A dirty one has an inked coast, rows of lettering over land and sea, and the grain of paper.
inline void write_drawn_map(const fs::path& file, int width, int height, bool is_dirty) {
    write_drawing(file, width, height, [=](double x, double y) {
        const unsigned colour = drawn_colours.at(static_cast<std::size_t>(drawn_at(x, y)));
        if (!is_dirty) return colour;
        const auto is_sea = [&](double right, double down) {
            return drawn_at(x + right / width, y + down / height) == Painted::sea;
        };
        const bool is_coast =
            is_sea(1.5, 0) != is_sea(-1.5, 0) || is_sea(0, 1.5) != is_sea(0, -1.5);
        const bool is_letter = std::fmod(y, 0.17) < 0.03 && std::fmod(x * width + 20 * y, 11) < 3;
        unsigned grainy = 0;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto level =
                static_cast<float>((is_coast || is_letter ? 0x181410 : colour) >> shift & 255);
            grainy |= static_cast<unsigned>(
                          std::clamp(level + 16 * signed_unit(hash_of(x, y, shift)), 0.0F, 255.0F))
                      << shift;
        }
        return grainy;
    });
}

} // namespace cratona::test
