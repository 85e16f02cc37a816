// Lines through places on the ground. On a planet, a straight leg is an arc of a great circle.
#pragma once

#include "grid/ground.hpp"

#include <vector>

namespace cratona {

using GroundLine = std::vector<Direction>;

/// With its first place at its end too, if it is closed.
[[nodiscard]] GroundLine joined_up(GroundLine line, bool is_closed);

/// The place at a share of the way along a leg.
[[nodiscard]] Direction part_way(const Grid& grid, const Direction& from, const Direction& to,
                                 double share);

[[nodiscard]] double length_along(const Grid& grid, const GroundLine& line);

/// The same line with each leg cut into equal steps of at most `step` metres, or into longer ones
/// where that would add more than `most_added` places.
[[nodiscard]] GroundLine in_steps(const Grid& grid, const GroundLine& line, double step,
                                  std::size_t most_added);

/// To the straight line between two places, which on a planet runs under the ground.
[[nodiscard]] double distance_to_chord(const Direction& place, const Direction& from,
                                       const Direction& to);

struct NearestOnLine {
    Direction place;
    std::size_t leg; ///< The index of the place that it follows.
};
/// The line needs at least one place.
[[nodiscard]] NearestOnLine nearest_on(const Grid& grid, const GroundLine& line,
                                       const Direction& place);

/// The ends of a line and, the most telling first, those places that keep it within `tolerance`
/// metres of its course, up to `most` in all.
[[nodiscard]] GroundLine telling_places(const Grid& grid, const GroundLine& line, double tolerance,
                                        std::size_t most);

} // namespace cratona
