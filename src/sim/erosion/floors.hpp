// What lies in a valley at true scale. Lengths are metres at the usual valley size, heights are
// above base level, and sea lies below 0.
#pragma once

#include "sim/erosion/stream_lines.hpp"

namespace cratona {

struct FloorRecipe {
    std::uint64_t seed;
    float load;    ///< 1 is the usual amount of sediment.
    float opening; ///< As `opening_of` gives it.
    bool may_enter_sea;
};

struct ValleyFloors {
    /// The top of floors, fans and deltas, continued under the rock beside them. Interpolated and
    /// compared with the rock, it gives a crisp foot to every slope on any finer grid.
    Field surface;
    std::vector<StreamPiece> streams;
};

[[nodiscard]] ValleyFloors valley_floors(const Job& job, const FloorRecipe& recipe,
                                         const Field& rock, std::vector<Sink> sinks);

} // namespace cratona
