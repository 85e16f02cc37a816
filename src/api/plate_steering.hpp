#pragma once

#include "api/documents.hpp"

namespace cratona {

/// The address of the edits of the topmost layer that makes plates; empty if there is none.
[[nodiscard]] std::string plate_edits_address(const Document& document);

/// The edit of the plate at a place, or else one that changes nothing.
[[nodiscard]] PlateEdit plate_edit_at(const Document& document, const Plates& plates,
                                      const Direction& place);
/// The edit's own motion, or else the one that its plate formed with.
[[nodiscard]] PlateEdit::Motion motion_of(const PlateEdit& edit, const Plates& plates,
                                          const Grid& grid);
/// The edit that an arrow on the ground asks for. None if it is too short to be more than a click.
[[nodiscard]] std::optional<PlateEdit> steered_by(const Document& document, const Plates& plates,
                                                  const Direction& from, const Direction& to);

/// Takes the place of any earlier edit of its plate. One that changes nothing is not kept.
void put_plate_edit(Document& document, const Plates& plates, const PlateEdit& edit);

} // namespace cratona
