#pragma once

#include "document/layer_type.hpp"
#include "sim/tectonics/tectonics.hpp"

namespace cratona {

/// Gives the recipe the continents in the file of a tectonics layer, and returns the notes on how
/// it was read. A drawing is read as a sketch is. In a height map the brighter half is land, and in
/// a survey that has a sea, what lies above 0 m. The context must outlive the recipe.
std::vector<std::string> outline_from_file(const LayerContext& context, TectonicRecipe& recipe);

} // namespace cratona
