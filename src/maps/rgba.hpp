#pragma once

#include <cmath>
#include <cstdint>

namespace cratona {

struct Rgba {
    std::uint8_t red;
    std::uint8_t green;
    std::uint8_t blue;
    std::uint8_t alpha;
};

/// A channel's level for a share from 0 to 1.
[[nodiscard]] inline std::uint8_t to_level(float share) {
    return static_cast<std::uint8_t>(std::lround(share * 255));
}

[[nodiscard]] Rgba rgba_of(std::uint32_t rgb);
[[nodiscard]] constexpr std::uint32_t rgb_of(Rgba colour) {
    return colour.red << 16 | colour.green << 8 | colour.blue;
}
/// Opaque, and `share` of the way between the two.
[[nodiscard]] Rgba mixed(Rgba from, Rgba to, float share);

} // namespace cratona
