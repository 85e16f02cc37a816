#pragma once

#include "document/evaluator.hpp"

namespace cratona {

/// Puts a layer on top as the window, the command line and the library all do: set so that it
/// changes the land below without ruining it. Plates alone make a new world, and a planet of flat
/// land. Returns its id. If it throws, the document stays as it was.
std::string add_suited_layer(const Job& job, Evaluator& evaluator, Document& document,
                             std::string_view type_name);

} // namespace cratona
