#pragma once

#include "grid/grid.hpp"
#include "maps/rgba.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cratona {

/// What the colours of a map of numbers or classes stand for.
struct Legend {
    struct Entry {
        float value;
        std::uint32_t rgb;
        std::string code; ///< Of a class, as is its meaning.
        std::string meaning;
    };

    /// Whether each entry is a class, and not a stop of a ramp.
    bool has_classes = false;
    /// Whether each entry stands for one of the colour's channels, which then hold this range.
    std::optional<Range> channels;
    std::vector<Entry> entries; ///< By rising value.

    /// Transparent black for NaN.
    [[nodiscard]] Rgba colour_of(float value) const;
};

} // namespace cratona
