#pragma once

#include "maps/palette.hpp"

#include <string>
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

    std::string_view unit;
    /// Whether each entry is a class, and not a stop of a ramp.
    bool has_classes = false;
    std::vector<Entry> entries; ///< By rising value.

    /// Transparent black for NaN.
    [[nodiscard]] Rgba colour_of(float value) const;
};

} // namespace cratona
