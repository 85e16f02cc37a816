#pragma once

#include "sim/strata/bedded_rock.hpp"

namespace cratona {

/// How much of its benching each sample takes, from 0 to 1: none on plains, where beds would be
/// stripes, on summits, which keep their heights, or at the shore.
[[nodiscard]] Field bench_weights(const Job& job, const BeddedRock& rock, const Field& heights,
                                  float sea_level);

struct BenchedLand {
    Field heights;
    Field rock; ///< The share that hard beds bare.
};

/// Lets the hard beds stand out of the slopes, as they do before any further erosion.
[[nodiscard]] BenchedLand benched(const Job& job, const BeddedRock& rock, const Field& heights,
                                  float sea_level, float strength);

} // namespace cratona
