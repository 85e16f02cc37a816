#pragma once

#include "model/surroundings.hpp"
#include "sim/climate/climate.hpp"

namespace cratona {

/// What each square metre gives and takes, on any grid, as multiples of the usual runoff.
struct WaterBalance {
    Field runoff;
    Field evaporation; ///< What a lake evaporates, less the rain on it.
    /// For a region: the rivers and lakes of its planet.
    const Surroundings* surroundings = nullptr;
};

[[nodiscard]] WaterBalance balance_under(const Job& job, const Climate& climate,
                                         const Field& heights);

/// Adds each river that enters to the `weights` of the samples, as that many times their area.
void add_inflows(const Surroundings& surroundings, float Inflow::*amount, Field& weights);

} // namespace cratona
