#pragma once

#include "model/terrain.hpp"
#include "sim/shapes/ground_tiles.hpp"

#include <mutex>

namespace cratona {

/// Keeps a terrain's thicknesses right while some tiles of its heights are changed, at the cost of
/// those tiles and not of the whole world.
class LooseGround {
public:
    /// Lets go of the terrain's heights, so that they can be changed in place. What is raised adds
    /// to the channel `laid`, unless that is null. The terrain keeps its channels until `settle`.
    LooseGround(Terrain& terrain, const ChannelType* laid);

    /// From any thread, once for each tile that has changed.
    void note(const GroundTile& tile, const Batch& before, const Batch& after);

    /// Once the terrain has its new heights.
    void settle(const Terrain& terrain);

private:
    struct Thickness {
        Channel* channel;
        std::vector<std::pair<Cell, float>> changes;
    };

    const ChannelType* laid_;
    std::vector<Thickness> thicknesses_;
    std::mutex mutex_;
};

} // namespace cratona
