#pragma once

// A mask: a list of terms, joined one after another into weights from 0 to 1.

#include "document/layer_type.hpp"

namespace cratona {

[[nodiscard]] Param masks_param();

/// Whether any term is switched on.
[[nodiscard]] bool has_a_mask(const Settings& settings);

/// These two are `LayerType::mask` and `LayerType::mask_reads`.
[[nodiscard]] FieldPtr mask_weights(const LayerContext& context);
[[nodiscard]] MaskReads mask_reads(const Settings& settings, const World& world);

/// How many fields a layer's weights take at once while they are made.
[[nodiscard]] double fields_to_weigh(const Settings& settings, const World& world);

/// What the strokes of a term have painted, before its invert.
[[nodiscard]] FieldPtr painted_mask(const LayerContext& context, const Strokes& paint);

} // namespace cratona
