#pragma once

#include "export/layout_choice.hpp"
#include "formats/drawing.hpp"
#include "maps/surface.hpp"

namespace cratona {

/// A surface's waters, on its own samples or on a map of a planet.
[[nodiscard]] Drawing water_drawing(const Job& job, const Surface& surface,
                                    const OptionalLayout& layout);

} // namespace cratona
