// What a drawn shape leaves in the terrain beside its heights.
#pragma once

#include "grid/direction.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cratona {

/// The shapes come first, in the order in which they are best stacked. A road leaves the rest.
enum class FeatureKind {
    coast,
    mountain,
    cliff,
    lake,
    site,
    river,
    road,
    freeze,
    weather,
    bridge,
    culvert,
    too_steep, ///< A stretch on which no route keeps the road's grade.
};

[[nodiscard]] constexpr std::string_view name_of(FeatureKind kind) {
    constexpr std::array<std::string_view, 12> names{"coast",   "mountain", "cliff",   "lake",
                                                     "site",    "river",    "road",    "freeze",
                                                     "weather", "bridge",   "culvert", "too_steep"};
    return names.at(static_cast<std::size_t>(kind));
}

/// A shape's final line or outline.
struct Feature {
    std::string id; ///< Of the layer that left it.
    FeatureKind kind = FeatureKind::site;
    /// Positions in the sense of `Points`, close enough to be joined by straight lines. They may
    /// lie beyond the border of flat land, also if it tiles. A peak and a culvert have only one.
    std::vector<Direction> line;
    /// For each of those: the height of the water, the crest, the road or the ground.
    std::vector<float> heights;
    /// Whether it is the area within the line. The last position is then joined to the first, and
    /// the line may cross itself.
    bool is_closed = false;
    double width = 0; ///< Metres from one side of an open line to the other.
    double depth = 0; ///< Metres of water in a river or a lake.
    /// A ball that holds its line, as of `measure`.
    Direction middle{};
    double extent = 0;

    void measure() {
        middle = {};
        for (const Direction& place : line)
            middle = middle + place * (1 / static_cast<double>(line.size()));
        extent = 0;
        for (const Direction& place : line) extent = std::max(extent, length_of(place - middle));
    }
};

/// In the order in which they were made.
using Features = std::vector<std::shared_ptr<const Feature>>;

} // namespace cratona
