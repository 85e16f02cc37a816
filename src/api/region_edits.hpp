// Where regions are cut, and where they lie.
#pragma once

#include "api/ground_lines.hpp"
#include "layers/region_tree.hpp"

namespace cratona {

[[nodiscard]] bool can_cut_a_region(const Document& document);

/// A planet takes degrees north and east, and flat land metres east and south.
[[nodiscard]] RegionSquare square_as_typed(const World& parent, double first, double second,
                                           double kilometres);

/// The nearest that the parent allows to a square of this middle and so many metres.
[[nodiscard]] RegionSquare square_near(const World& parent, const Direction& middle, double metres);

/// The square that a drag asks for, from corner to corner. A click gives its middle.
[[nodiscard]] RegionSquare square_between(const World& parent, const Direction& from,
                                          const Direction& to);

/// In the parent's places, and closed.
[[nodiscard]] GroundLine outline_of(const RegionSquare& square, const World& parent);

/// Slides one of the document's own regions as the ground is dragged from one place to another.
void slide_region(Document& parent, const std::string& name, const Direction& from,
                  const Direction& to);

/// The region that shows so many metres around a place while a world is explored. It is `present`
/// for as long as that will do, and none while the world shows as much itself.
[[nodiscard]] std::optional<RegionSquare> square_to_explore(
    const World& world, const Direction& place, double metres,
    const std::optional<RegionSquare>& present);

/// That region, which the project does not keep.
[[nodiscard]] Document explored_region(const Document& parent, const RegionSquare& square);

} // namespace cratona
