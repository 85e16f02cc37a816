#include "maps/rgba.hpp"

#include "base/portable_math.hpp"

#include <algorithm>

namespace cratona {

Rgba rgba_of(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

Rgba mixed(Rgba from, Rgba to, float share) {
    const auto channel = [&](float a, float b) {
        return static_cast<std::uint8_t>(std::min(lerp(a, b, share) + 0.5F, 255.0F));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            255};
}

} // namespace cratona
