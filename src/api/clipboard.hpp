#pragma once

// Layers on their way between projects. They travel as the text of a project of their own.

#include "api/layer_edits.hpp"

namespace cratona {

[[nodiscard]] std::string copy_layers(const Document& document, const LayerIds& ids);

struct PastedLayers {
    LayerIds ids; ///< The outermost.
    /// How many terms are switched off, since they go by masks or shapes that are not here.
    int terms_cut_loose = 0;
};

/// They go just above the layer `above`, or else on top, and come along to another shape of world.
/// Throws an Error if the text holds no layers.
PastedLayers paste_layers(Document& document, std::string_view text, const std::string& above);

} // namespace cratona
