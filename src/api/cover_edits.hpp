#pragma once

// What a program may know of materials and objects, and their edits.

#include "api/layer_edits.hpp"
#include "cover/decks.hpp"
#include "cover/detail.hpp"
#include "cover/materials.hpp"
#include "cover/object_models.hpp"
#include "cover/objects.hpp"

namespace cratona {

/// Whether the document has the standard materials, or the standard objects, without listing them.
[[nodiscard]] bool has_standard_set(const Document& document, LayerKind kind);

/// Lists them below its own, with masks that give the same ground. Returns the lowest one's id.
std::string make_standard_set_editable(Document& document, LayerKind kind);

/// Makes a new material or scatter one that shows, but lies nowhere until it is painted or given a
/// rule. The standard objects, which a first scatter would replace, are listed below it.
void ready_to_paint(Document& document, const std::string& id);

} // namespace cratona
