#pragma once

#include "document/layer_type.hpp"

namespace cratona {

[[nodiscard]] Schema mask_params();

/// Where a layer applies, from 0 to 1. Null if it has no mask. The ghosts are not filled.
[[nodiscard]] FieldPtr mask_weights(const LayerContext& context, const Field& below);
/// How many fields a layer's weights take at once while they are made.
[[nodiscard]] double fields_to_weigh(const Settings& settings);

/// What has been painted, before `mask_invert`.
[[nodiscard]] FieldPtr painted_mask(const Job& job, Cache& cache, const Strokes& paint,
                                    const Grid& grid);

} // namespace cratona
