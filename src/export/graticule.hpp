#pragma once

#include "grid/layout.hpp"

namespace cratona {

/// How much of each of a row's pixels the layout's lines of latitude and longitude cover, from 0
/// to 1. `directions` are those of the pixels, from `column` on.
void graticule_ink(const Layout& layout, int row, int column, const Points& directions, Batch& ink);

} // namespace cratona
