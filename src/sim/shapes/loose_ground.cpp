// Thicknesses are thinned by as much as the ground is lowered. The changes are gathered first, so a
// channel that a shape does not touch stays shared.
#include "sim/shapes/loose_ground.hpp"

namespace cratona {

LooseGround::LooseGround(Terrain& terrain, const ChannelType* laid) : laid_(laid) {
    if (laid != nullptr && !terrain.channel(*laid))
        terrain.set_channel(*laid, share({terrain.grid(), 0}));
    for (Channel& channel : terrain.channels) {
        if (channel.ground != terrain.heights) continue;
        channel.ground.reset();
        thicknesses_.push_back({&channel});
    }
}

void LooseGround::note(const GroundTile& tile, const Batch& before, const Batch& after) {
    for (Thickness& thickness : thicknesses_) {
        std::vector<std::pair<Cell, float>> changes;
        for (int i = 0; i < batch_size; ++i) {
            const float change = after[i] - before[i];
            const float was = thickness.channel->values->data()[tile.cells[i]];
            const float now = std::max(
                0.0F, was + (thickness.channel->type == laid_ ? change : std::min(change, 0.0F)));
            if (now != was) changes.emplace_back(tile.cells[i], now);
        }
        const std::scoped_lock lock(mutex_);
        thickness.changes.insert(thickness.changes.end(), changes.begin(), changes.end());
    }
}

void LooseGround::settle(const Terrain& terrain) {
    for (const Thickness& thickness : thicknesses_) {
        Channel& channel = *thickness.channel;
        channel.ground = terrain.heights;
        if (thickness.changes.empty()) continue;
        Field values = unshared(std::move(channel.values));
        for (const auto& [cell, metres] : thickness.changes) values.data()[cell] = metres;
        channel.values = share(std::move(values));
    }
}

} // namespace cratona
