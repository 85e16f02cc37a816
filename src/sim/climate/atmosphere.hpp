#pragma once

#include "sim/climate/climate.hpp"
#include "sim/climate/sheet.hpp"

namespace cratona {

/// The large pattern of a planet's weather.
struct Atmosphere {
    Sheet temperature; ///< The year's mean at sea level.
    Sheet swing;
    std::array<Sheet, season_count> rains;
    std::array<Wind, season_count> winds;
};

/// `land` is the land's share of each cell, and `heights` are kilometres above the sea.
[[nodiscard]] Atmosphere atmosphere_over(const Job& job, const Sheet& land, const Sheet& heights,
                                         const ClimateSettings& settings);

} // namespace cratona
