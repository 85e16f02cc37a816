// The `ID.PARAM=VALUE` texts of `--set`, which are applied together, in whatever order they came.
#pragma once

#include "api/documents.hpp"

namespace cratona {

/// Whether it sets a parameter of the layer with that id, or of the world.
[[nodiscard]] bool is_for(const std::string& assignment, std::string_view id);
[[nodiscard]] bool is_for_a_layer_of(const Document& document, const std::string& assignment);
[[nodiscard]] bool sets(const std::string& assignment, std::string_view address);
/// The radius, extent or aspect, from which strokes take their lengths on a new shape of world.
[[nodiscard]] bool sets_a_measure(const std::string& assignment);

/// Returns the addresses. Values may pass through states that do not go together, so the document
/// has yet to be checked.
std::vector<std::string> assign_quietly(Document& document, std::vector<std::string> assignments);
/// Checks the document too. Returns a warning for each assignment that has no effect.
[[nodiscard]] std::vector<std::string> assign_all(Document& document,
                                                  const std::vector<std::string>& assignments);

/// The document as the assignments will leave it, but for groups and linked masks, which may name
/// layers that are yet to be added.
[[nodiscard]] Document as_assigned(Document document, const std::vector<std::string>& assignments);

} // namespace cratona
