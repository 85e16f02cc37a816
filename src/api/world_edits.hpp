#pragma once

#include "api/documents.hpp"

namespace cratona {

/// Sets a value as a user who sees the land means it: a new sea is brought to where it shows among
/// `heights`, and a layer turns and scales about the middle of its ring.
void set_as_seen(Document& document, const std::string& address, Value value, Range heights);

/// The address of the file that a layer would lack once it had this choice. Empty if there is none.
[[nodiscard]] std::string file_called_for(const Document& document, const std::string& address,
                                          const std::string& choice);
/// Makes such a choice, and gives the layer that file.
void choose_with_file(Document& document, const std::string& address, const std::string& choice,
                      const std::string& file);

/// These two also show the colours. A palette drops the document's own bands.
void choose_palette(Document& document, const std::string& name);
void set_bands(Document& document, bool of_the_sea, const ColourStops& stops);

/// Only they show the weather, materials and objects.
void show_natural_colours(Document& document);

[[nodiscard]] Document with_seed(Document document, const std::string& seed);

} // namespace cratona
