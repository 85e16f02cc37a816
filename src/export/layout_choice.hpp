#pragma once

#include "grid/layout.hpp"

namespace cratona {

/// A planet needs a layout. Flat land has none, and gives its own samples.
using OptionalLayout = std::optional<Layout>;

enum class LayoutKind { equirect, cross, faces, globe, projected };

/// How a planet is to be laid out, at any size.
struct LayoutChoice {
    LayoutKind kind = LayoutKind::equirect;
    std::string projection; ///< A PROJ string.
    double meridian = 0;    ///< In degrees, as is the graticule.
    double graticule = 0;

    [[nodiscard]] bool takes_a_meridian() const {
        return kind == LayoutKind::equirect || kind == LayoutKind::projected;
    }
    bool operator==(const LayoutChoice&) const = default;
};

struct NamedLayout {
    std::string_view name;
    std::string_view label;
    LayoutKind kind;
    std::string_view projection;
    std::vector<std::string_view> other_names;
};

[[nodiscard]] std::span<const NamedLayout> named_layouts();

/// From a name or a PROJ string. Throws a UsageError that lists the names if it is neither.
[[nodiscard]] LayoutChoice layout_named(std::string_view text);

/// None for flat land. That of a globe is the layout of its texture.
[[nodiscard]] OptionalLayout layout_for(const Grid& grid, int map_width, const LayoutChoice& choice,
                                        int face = 0);

/// Samples along an edge of a globe's faces, corners included.
constexpr int globe_side_for(int map_width) {
    return face_size_for(map_width) + 1;
}

} // namespace cratona
