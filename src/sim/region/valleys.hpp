#pragma once

#include "sim/region/streams.hpp"

namespace cratona {

/// The valleys of the planet's streams, on a flat grid.
struct Valleys {
    /// `beds` are the planet's, on any grid, and `width` is from a stream to the top of its valley.
    Valleys(const Job& job, const Grid& grid, const std::vector<Stream>& streams, const Field& beds,
            double width);

    Field walls;  ///< From 0 on a valley's floor to 1 above it.
    Field floors; ///< The heights that the land rises from. At a stream, they are its bed.
    /// Base level: as flat as it can be while it passes through every river and nowhere lies above
    /// the floors.
    Field bases;
};

} // namespace cratona
