#pragma once

#include "sim/erosion/deposits.hpp"

namespace cratona {

/// A delta ends where the water is deeper than this, in metres.
inline constexpr float deepest_delta = 45;

/// A cell of a river, and the tip of a cone of sediment.
struct Apex {
    Cell cell;
    Direction position;
    float height;
    float slope;
    float curvature; ///< The cone's slope doubles at a distance of 1 / (2 × curvature).
    int horizon;     ///< The apex downstream to which the line is steepest; -1 if none.
};

/// The ground, and the sediment that has been laid on it so far.
struct Alluvium {
    [[nodiscard]] float highest_top(Cell cell) const {
        return ground[cell] + std::min(recipe.deepest_fill, recipe.thickest[cell]);
    }
    [[nodiscard]] float distance(const Direction& from, const Direction& to) const {
        return static_cast<float>(length_of(cells.between(from, to)));
    }

    const DepositRecipe& recipe;
    Cells cells;
    const Field& ground;
    Field top;
    Buffer<float> ceiling; ///< How high a cone may bury each cell.
};

void spread_cones(const Job& job, const std::vector<Apex>& apexes, Alluvium& alluvium);

} // namespace cratona
