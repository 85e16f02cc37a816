#pragma once

#include "grid/field.hpp"

namespace cratona {

/// Where a picture lies on the ground.
struct StampPlace {
    Direction centre;
    double width;    ///< In metres. The height follows from the picture's proportions.
    double rotation; ///< In radians, clockwise.
    double feather;  ///< The share of the way from edge to middle over which the picture fades in.
};

/// A picture as it lies on a grid. Neither field is finished.
struct Stamp {
    Field heights;
    Field coverage; ///< From 0 beside the picture to 1 within it.
};

/// `aspect` is the picture's width over its height on the ground. On a planet the projection is
/// stereographic, which keeps shapes.
[[nodiscard]] Stamp stamp(const Job& job, const Field& picture, double aspect,
                          const StampPlace& place, const Grid& grid);

} // namespace cratona
