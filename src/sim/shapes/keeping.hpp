#pragma once

#include "model/terrain.hpp"

namespace cratona {

/// Takes back from the result of a natural process, such as erosion, all that would undo the shapes
/// of the land before it. What they have set is then as it was, to the bit.
void keep_shapes(const Job& job, const Terrain& before, std::optional<double> sea_level,
                 double world_span, Terrain& after);

} // namespace cratona
