#pragma once

// A mask: a list of terms, joined one after another into weights from 0 to 1.

#include "document/layer_type.hpp"
#include "layers/mask/term.hpp"

namespace cratona {

[[nodiscard]] Param masks_param();

/// Whether any term is switched on.
[[nodiscard]] bool has_a_mask(const Settings& settings);

/// These two are `LayerType::mask` and `LayerType::mask_reads`.
[[nodiscard]] FieldPtr mask_weights(const LayerContext& context);
[[nodiscard]] MaskReads mask_reads(const Settings& settings, const World& world);

/// How many fields a layer's weights take at once while they are made.
[[nodiscard]] double fields_to_weigh(const Settings& settings, const World& world);

/// The weight of a mask once one more term has joined it.
[[nodiscard]] inline float joined_weight(Join join, float before, float term) {
    const std::array results{
        before * term,
        before + term,
        before - term,
        std::min(before, term),
        std::max(before, term),
        term > 0.5F ? before + (1 - before) * (2 * term - 1) : before * 2 * term};
    return std::min(std::max(results[static_cast<std::size_t>(join)], 0.0F), 1.0F);
}

/// What the strokes of a term have painted, before its invert.
[[nodiscard]] FieldPtr painted_mask(const LayerContext& context, const Settings& term);

/// As `LayerType::reach`.
[[nodiscard]] double mask_reach(const Settings& settings, const World& world);

} // namespace cratona
