// Edits of the stack. Each is one step, and works on the selected layer.
#pragma once

#include "gui/model/editor.hpp"

namespace cratona::gui {

/// On top, and set so that it changes the land below without hiding it.
/// `file` is for a type that needs one.
void add_layer(Editor& editor, const LayerType& type, const QString& file = {});
void duplicate_layer(Editor& editor);
void remove_layer(Editor& editor);
/// `place` counts from the bottom.
void move_layer(Editor& editor, std::size_t place);

/// Selects a sculpt layer under the selected tectonics, whose continents then follow what is
/// raised.
void sketch_continents(Editor& editor);

} // namespace cratona::gui
