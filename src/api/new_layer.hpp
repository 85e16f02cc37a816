// Adding a layer as a user means it: suited to the world, and to the land below.
#pragma once

#include "api/layer_edits.hpp"

namespace cratona {

/// Whether a user can add a layer of that type to the document.
[[nodiscard]] bool can_add(const LayerType& type, const Document& document);
/// The parameter of the file without which a type can do nothing. Null if there is none.
[[nodiscard]] const Param* needed_file(const LayerType& type);

/// Adds a layer as the window, the command line and the library all do: set so that it changes the
/// land below without ruining it. Only plates and a sketch make a new world, and plates a planet of
/// flat land. It goes just above the layer `above`, or else on top. Returns its id. If it
/// throws, nothing has changed.
std::string add_suited_layer(const Job& job, Evaluator& evaluator, Document& document,
                             std::string_view type_name, const std::string& above = {});
/// The same for someone who is looking: a new planet is shown large and in colour, and a `file`
/// names the layer. A material or a scatter lies nowhere until it is painted.
std::string add_shown_layer(const Job& job, Evaluator& evaluator, Document& document,
                            const LayerType& type, const std::string& above,
                            const std::filesystem::path& file);

} // namespace cratona
