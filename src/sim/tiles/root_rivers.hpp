#pragma once

#include "sim/tiles/tile_root.hpp"

namespace cratona {

/// A node for some cells of the parent.
struct RootRivers {
    Field beds;
    Field areas;                 ///< 0 where there is no node.
    std::vector<Cell> receivers; ///< `no_cell` at a mouth.
};

/// The parent has a drainage. `rugged` is how far the ground within a cell strays from its height.
[[nodiscard]] RootRivers root_rivers(const Job& job, const ParentLand& parent, const Field& rugged);

} // namespace cratona
