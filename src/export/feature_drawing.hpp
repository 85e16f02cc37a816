#pragma once

#include "document/document.hpp"
#include "export/layout_choice.hpp"
#include "formats/drawing.hpp"
#include "maps/surface.hpp"

namespace cratona {

/// Adds what the document's shapes have left in its surface to a drawing of that.
void draw_features(const Document& document, const Surface& surface, const OptionalLayout& layout,
                   Drawing& drawing);

} // namespace cratona
