// Adding drawn shapes to a document.
#pragma once

#include "api/layer_edits.hpp"

#include <string>
#include <vector>

namespace cratona {

/// The types of layer that are drawn, in the order in which they are stacked.
[[nodiscard]] std::vector<const LayerType*> shape_types();

/// Adds a shape through these places of the world, suited to their size and to the land. It goes
/// where it works best: landforms under waters, those under roads, and all under the freezes and
/// the erosion that lie above earlier shapes. Returns its id. Throws a UsageError, and changes
/// nothing, if there are too few places or too many.
std::string add_shape(const Job& job, Evaluator& evaluator, Document& document,
                      const LayerType& type, const std::vector<Direction>& places);

/// Gives a shape that has just been added what it needs of the document: a coast its sea, and a
/// freeze its recipe.
void prepare_for_shape(Document& document, const std::string& id);

[[nodiscard]] bool is_a_freeze(const Layer& layer);

/// Gives a freeze the land below it as it is now.
void freeze_again(Document& document, const std::string& id);

/// Whether they are of one world, and a shape that both have is set differently.
[[nodiscard]] bool differ_in_a_shape(const Document& edited, const Document& earlier);

/// Notes in each road the route that it has among these features, so that it keeps near that.
void remember_routes(Document& document, const Features& features);

/// Gives a shape other points, in its own places, without moving its bays, bends and spurs. To move
/// those along with all its points, set the points themselves.
void put_points(Document& document, const std::string& id, Path points);

} // namespace cratona
