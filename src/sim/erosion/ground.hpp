// Erosion at true scale, for flat land.
#pragma once

#include "sim/erosion/erosion.hpp"

namespace cratona {

/// The finest grid on which valleys are cut.
[[nodiscard]] Grid valley_grid(const Grid& grid, double valley_size);

/// The grids on which `erode_ground` asks for the land.
[[nodiscard]] std::vector<Grid> grids_of_ground(const Grid& grid, double valley_size);

/// Summits keep their heights, and valleys are cut below them.
[[nodiscard]] ErodedLand erode_ground(const Job& job, const ErosionRecipe& recipe,
                                      const ErosionInput& input, const Grid& grid);

} // namespace cratona
