#pragma once

#include "document/world.hpp"

namespace cratona {

/// The colours of a world. Each list has at least one stop.
struct ColourBands {
    ColourStops land; ///< From the shore, or the lowest ground, up to the highest.
    ColourStops sea;  ///< From the shore down to the deepest.
    std::uint32_t sand;
};

/// The bands of the world's palette, unless the world has bands of its own.
[[nodiscard]] ColourBands bands_of(const World& world);

} // namespace cratona
