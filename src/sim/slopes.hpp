#pragma once

#include "grid/probe.hpp"

namespace cratona {

/// The rise over the run at each sample, by central differences. The result is not finished.
[[nodiscard]] Field slopes_of(const Job& job, const Field& heights);

/// The root mean square of the ground's slope, from a fixed selection of rows.
[[nodiscard]] double typical_slope(const Field& heights);

/// The factor that makes the ground's slopes steep enough to see; 1 if they are.
[[nodiscard]] double visible_slope_boost(const Field& heights);

/// The rise over the run towards the east and the north. NaN off the planet.
struct Gradients {
    Batch east;
    Batch north;

    [[nodiscard]] float slope(int i) const {
        return std::sqrt(east[i] * east[i] + north[i] * north[i]);
    }
};

/// By differences a cell to either side, which on a planet cross the edges of faces as the sampler
/// does.
[[nodiscard]] Gradients gradients_at(const Field& heights, const Probe& probe);

} // namespace cratona
