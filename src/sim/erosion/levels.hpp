#pragma once

#include "sim/erosion/model.hpp"

namespace cratona {

/// Level 0, on which the uplift is fitted to the land. `runoff` may be null, or lie on any grid.
[[nodiscard]] ErosionLevel coarsest_level(const Job& job, const ErosionRecipe& recipe, Field land,
                                          const Field* runoff, std::vector<Sink> sinks);

/// A level whose cells are up to half as wide as those of `coarser`.
[[nodiscard]] ErosionLevel finer_level(const Job& job, const ErosionRecipe& recipe, int level,
                                       const ErosionLevel& coarser, Field land, const Field* runoff,
                                       std::vector<Sink> sinks);

} // namespace cratona
