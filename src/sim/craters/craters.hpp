#pragma once

#include "grid/field.hpp"
#include "model/placement.hpp"

namespace cratona {

struct CraterRecipe {
    std::uint64_t seed = 0;
    double diameter = 1; ///< The largest crater's, in metres.
    double depth = 0;    ///< The largest crater's when fresh, from rim to floor.
    double cover = 0;    ///< The share of the ground inside the craters of each size class.
    int sizes = 1;       ///< Classes, each half as wide as the one before.
    double wear = 0;     ///< From 0 to 1: how much the oldest have faded.
    Placement placement; ///< Carries the craters.
};

/// Strikes a finished field with craters, the large ones first. They are scattered over `world`, a
/// grid of the whole world that is the same at every size. Those under two cells wide fade out.
void strike_craters(const Job& job, const CraterRecipe& recipe, const Grid& world, Field& heights);

} // namespace cratona
