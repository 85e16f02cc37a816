#pragma once

#include "grid/cells.hpp"
#include "grid/ground.hpp"

#include <functional>

namespace cratona {

/// A square of samples, in blocks of 4 by 4. At the edge of a face, some come twice.
struct GroundTile {
    static constexpr int side = 16;
    static constexpr std::array corners{0, 51, 204, 255};

    Points places;
    std::array<Cell, batch_size> cells;
};

/// Lets `work` change the values of every tile that reaches into the disc, in parallel.
void for_each_tile(const Job& job, Field& field, const Disc& disc,
                   const std::function<void(const GroundTile&, Batch& values)>& work);

} // namespace cratona
