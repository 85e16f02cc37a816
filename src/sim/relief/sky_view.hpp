#pragma once

#include "grid/field.hpp"

namespace cratona {

/// The share of an even sky's light that reaches each sample, from 1 in the open down to 0. The
/// horizon is sought from `distances.low` to `distances.high` metres away, in the heights times
/// `exaggeration`. The result is not finished.
[[nodiscard]] Field sky_view(const Job& job, const Field& heights, double exaggeration,
                             Range distances);

} // namespace cratona
