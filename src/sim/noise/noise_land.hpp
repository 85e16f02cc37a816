#pragma once

#include "sim/noise/noise.hpp"

namespace cratona {

/// Noise turned into heights in metres.
struct LandRecipe {
    NoiseRecipe noise;
    /// If it runs from below 0 to above, the noise is shaped into sea floor, shelves and land.
    /// Otherwise it is only scaled.
    Range heights;
    double sea_share = 0.5;
    double mountain_chains = 0; ///< From 0 to 1.

    [[nodiscard]] bool has_coast() const { return heights.low < 0 && heights.high > 0; }
};

/// What it takes to give the land its range and its share of sea at every size.
struct LandFit {
    Range noise;     ///< The noise's own extremes.
    float shore = 0; ///< The noise's value at the coast.
    float peak = 1;  ///< The highest that land and mountain chains reach together.

    [[nodiscard]] static std::size_t byte_size() { return sizeof(LandFit); }
};

/// `finest_spacing` is that of the largest size there can be, whose detail the fit makes room for.
[[nodiscard]] LandFit fit_land(const Job& job, const LandRecipe& recipe, const Grid& reference,
                               double finest_spacing);

/// The result is not finished.
[[nodiscard]] Field noise_land(const Job& job, const LandRecipe& recipe, const LandFit& fit,
                               const Grid& grid);

} // namespace cratona
