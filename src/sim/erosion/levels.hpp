#pragma once

#include "sim/erosion/model.hpp"

namespace cratona {

/// Level 0, on which the uplift is fitted to the land. `runoff` may be null, or lie on any grid.
[[nodiscard]] ErosionLevel coarsest_level(const Job& job, const ErosionRecipe& recipe, Field land,
                                          const Field* runoff, std::vector<Sink> sinks);

/// A level whose cells are up to half as wide as those of `coarser`. To spare memory, it lets go of
/// that early, and asks for its `land` each time that it needs it.
[[nodiscard]] ErosionLevel finer_level(const Job& job, const ErosionRecipe& recipe, int level,
                                       std::shared_ptr<const ErosionLevel> coarser,
                                       const std::function<Field()>& land, const Field* runoff,
                                       std::vector<Sink> sinks);

} // namespace cratona
