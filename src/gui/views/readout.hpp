// What the status bar says about the terrain.
#pragma once

#include "grid/cube.hpp"
#include "maps/map.hpp"

#include <QString>

namespace cratona::gui {

/// The position of a place, and the height that is shown there.
[[nodiscard]] QString describe_place(const Surface& surface, const Direction& place);

/// The samples, the spacing and the range of heights.
[[nodiscard]] QString describe_surface(const Surface& surface);

/// What a map of numbers or classes holds there, to follow that. Empty if it has no unit or legend.
[[nodiscard]] QString describe_value(const Map& map, const Direction& place);

[[nodiscard]] QString class_text(const Legend::Entry& entry);

} // namespace cratona::gui
