#pragma once

#include "document/settings.hpp"
#include "grid/field.hpp"
#include "model/feature.hpp"

namespace cratona {

/// The weights of a term by shape. They are 0 if the shape has left none of the features.
[[nodiscard]] Field shape_weights(const Job& job, const Grid& grid, const Features& features,
                                  const Settings& term);

} // namespace cratona
