#pragma once

// Edits of the stack of layers. Each may throw a UsageError half way, so a caller that goes on
// afterwards works on a copy.

#include "api/documents.hpp"
#include "document/evaluator.hpp"

namespace cratona {

using LayerIds = std::vector<std::string>;

/// A gap in the stack: in which group, if any, and above how many of its layers.
struct Slot {
    std::string group;
    std::size_t place = 0;
    /// Of the layers that it lies among. One of another kind goes on top of its own instead.
    LayerKind kind = LayerKind::land;
};

/// Numbers the name of a material or a scatter, if another in the document has it.
void free_its_name(const Document& document, Layer& layer);

[[nodiscard]] Slot slot_below(const Document& document, const std::string& id);
/// With an empty id, the top of the stack.
[[nodiscard]] Slot slot_above(const Document& document, const std::string& id);

/// The layers among `ids` that lie in no other of them, from the bottom up.
[[nodiscard]] LayerIds outermost_of(const Document& document, const LayerIds& ids);

/// Whether the layer can be copied, grouped and removed. A region's own layer holds its planet.
[[nodiscard]] bool is_loose(const Layer& layer);
/// Puts a layer with its first values into a slot, and returns its id.
std::string insert_layer(Document& document, const LayerType& type, const Slot& slot);
/// Puts copies of layers into a slot, with the same random numbers. Groups and masks that they name
/// among themselves are those of the copies. Returns the ids of the outermost.
LayerIds insert_copies(Document& document, std::vector<Layer> layers, const Slot& slot);

/// The layers and all that lie within them, in the order in which they work.
[[nodiscard]] std::vector<Layer> branches_of(const Document& document, const LayerIds& ids);

/// The copies go just above the topmost. Returns their ids.
LayerIds duplicate_layers(Document& document, const LayerIds& ids);
/// A group goes with its layers, and their masks leave the export targets. Returns the id of the
/// layer that is then nearest, if any is left.
std::string remove_layers(Document& document, const LayerIds& ids);
/// That of the group which the slot lies in.
[[nodiscard]] Placement placement_in(const Document& document, const Slot& slot);
/// What they have placed stays where it is, also on the way into or out of a group that has moved.
void move_layers(Document& document, const LayerIds& ids, const Slot& slot);
/// The slot one step up or down, which may lie in the next group or out of its own. None at the
/// end.
[[nodiscard]] std::optional<Slot> next_slot(const Document& document, const std::string& id,
                                            bool upwards);
/// Puts a new group in the place of the topmost, and returns its id.
std::string group_layers(Document& document, const LayerIds& ids);
/// Leaves its layers in its place, without its blend and mask. Returns the topmost's id.
std::string ungroup(Document& document, const std::string& id);

/// Whether the layer can form continents around land that is sculpted below it.
[[nodiscard]] bool can_follow_a_sketch(const Layer& layer);
/// Makes it do so, starting from the continents that it has, and returns the id of the sculpt layer
/// below it.
std::string sketch_continents(Document& document, const std::string& id);

/// Gives a layer the file that it lacks. Files that have moved have mostly moved together, so
/// others that are missing are sought beside it.
void relink(Document& document, const Layer& lacking, const std::string& file);

} // namespace cratona
