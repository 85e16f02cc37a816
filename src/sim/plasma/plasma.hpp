#pragma once

#include "grid/field.hpp"

#include <cstdint>

namespace cratona {

enum class PlasmaMethod { diamond_square, midpoint, edges };

struct PlasmaRecipe {
    std::uint64_t seed = 0;
    PlasmaMethod method = PlasmaMethod::diamond_square;
    /// What is left of the offsets each time the squares are halved. At 0.5 they are in proportion
    /// to the square's side.
    double roughness = 0.5;
};

/// Midpoint displacement on any grid, in no particular range. A seed stands for one landscape that
/// the grid samples; an oblong grid shows the middle of the square. The result is not finished.
[[nodiscard]] Field plasma(const Job& job, const PlasmaRecipe& recipe, const Grid& grid);

} // namespace cratona
