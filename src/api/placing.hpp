#pragma once

// Stamps, groups and sculpt layers are moved, turned and scaled by a ring on the ground.

#include "api/documents.hpp"

namespace cratona {

/// Keeps a point to the decimal at which `finest` metres show, without the digits that no hand
/// means.
[[nodiscard]] PathPoint tidied(const PathPoint& point, double finest, const Grid& grid);

struct Ring {
    Disc disc;
    double rotation; ///< Degrees clockwise.
};

/// The ring of a stamp, or round what a group or a sculpt layer has placed. None for another layer,
/// one that does not show, or one with nothing in it.
[[nodiscard]] std::optional<Ring> ring_of(const Document& document, const std::string& id);

/// These two are for a layer that has a ring, which is gripped at `from` and dragged to `to`.
void slide_ring(Document& document, const std::string& id, const Direction& from,
                const Direction& to);
/// It turns and scales about the ring's centre.
void twist_ring(Document& document, const std::string& id, const Direction& from,
                const Direction& to);

/// Keeps a layer's strokes, stamp, shape and paint where they are before it goes to a group with
/// the placement `to`. Noise has no place of its own, and follows the new group.
void keep_in_place(Document& document, const std::string& id, const Placement& to);

/// Puts a layer's pivot in the middle of its ring, unless that would move anything.
void settle_pivot(Document& document, const std::string& id);

} // namespace cratona
