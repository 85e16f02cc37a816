// What the status bar says about the terrain.
#pragma once

#include "api/viewing.hpp"
#include "grid/cube.hpp"

#include <QString>

namespace cratona::gui {

/// The position of a place, and the height that is shown there.
[[nodiscard]] QString describe_place(const Surface& surface, const Direction& place);

/// The samples, the spacing and the range of heights.
[[nodiscard]] QString describe_surface(const Surface& surface);

/// What a map holds there, to follow that. Empty for the terrain, whose height is told already.
[[nodiscard]] QString describe_value(const Map& map, const Direction& place);

[[nodiscard]] QString class_text(const Legend::Entry& entry);

} // namespace cratona::gui
