#pragma once

#include "base/cache.hpp"
#include "document/terrain.hpp"
#include "document/world.hpp"

#include <span>

namespace cratona {

/// All that a layer may read while it renders.
struct LayerContext {
    const Settings& settings;
    /// A layer must not depend on the world's size or display: see `World::key`.
    const World& world;
    const Grid& grid;
    std::uint64_t seed; ///< The world's, made different for each layer.
    Job job;
    /// Renders the layers below on any grid. They cost nothing unless this is called.
    std::function<Terrain(const Grid&)> below;
    /// For what is costly and the same on every grid.
    Cache& cache;
    /// Covers the layer, those below it and the world, but not the grid.
    std::uint64_t key;
};

struct LayerType {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Schema schema;
    Terrain (*render)(const LayerContext&) = nullptr;
    /// Whether another seed gives another result.
    bool seeded = false;
    /// If set, adapts the lengths of a newly added layer to the world that it joins.
    void (*suit)(Settings&, const World&) = nullptr;
};

using LayerTypes = std::span<const LayerType>;

} // namespace cratona
