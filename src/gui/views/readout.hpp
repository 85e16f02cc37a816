// What the status bar says about the terrain.
#pragma once

#include "grid/cube.hpp"
#include "maps/surface.hpp"

#include <QString>

namespace cratona::gui {

/// The position of a place, and the height that is shown there.
[[nodiscard]] QString describe_place(const Surface& surface, const Direction& place);

/// The samples, the spacing and the range of heights.
[[nodiscard]] QString describe_surface(const Surface& surface);

} // namespace cratona::gui
