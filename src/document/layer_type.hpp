#pragma once

#include "base/cache.hpp"
#include "document/terrain.hpp"
#include "document/world.hpp"

#include <filesystem>
#include <span>

namespace cratona {

struct Document;
struct LayerType;
class Reshaping;

/// All that a layer may read while it renders.
struct LayerContext {
    const LayerType& type;
    const Settings& settings;
    /// A layer must not depend on the world's size or display: see `World::key`.
    const World& world;
    Grid grid;
    std::uint64_t seed; ///< The world's, made different for each layer.
    Job job;
    bool is_lowest = false; ///< If so, the land below is only a level 0 m.
    /// The land below, on any grid. That on the grids of `LayerType::grids_below` is ready.
    std::function<Terrain(const Grid&)> below;
    /// For what is costly and the same on every grid.
    Cache& cache;
    /// The same for what a single render needs again and again. It is small, but never empty.
    Cache& stages;
    /// Covers the layer, those below it and the world, but not the grid.
    std::uint64_t key;
    std::uint64_t key_below; ///< The same without the layer.
    /// Renders another document, through the same caches.
    std::function<Terrain(const Job&, const Document&, const Grid&)> render_other;

    /// The heights of the layers below on the reference grid, and so the same at every size.
    [[nodiscard]] Range range_below() const {
        return below(world.reference_grid()).heights->range();
    }
};

struct LayerType {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Schema schema;
    /// The layer's own result.
    Terrain (*render)(const LayerContext&) = nullptr;
    /// Whether another seed gives another result.
    bool seeded = false;
    /// Whether it makes land of its own, where others change the land below.
    bool generates = false;
    /// Whether it reads a planet's climate settings. No other layer is redone when they change.
    bool feels_weather = false;
    /// Whether it works from coarse to fine, so that smaller sizes come almost free on the way.
    bool refines = false;
    std::optional<Shape> only_on;
    /// How many fields of heights it holds at once.
    double fields_held = 1;
    /// How many channels it may add to the terrain.
    int channels_written = 0;
    /// The grids on which `render` will ask for the land below, bar the reference grid. If not set:
    /// its own, unless it generates. It may not call `below`.
    std::vector<Grid> (*grids_below)(const LayerContext&) = nullptr;
    /// If set, adapts the lengths of a newly added layer to the world that it joins.
    void (*suit)(Settings&, const World&) = nullptr;
    /// If set, adapts it to the heights of the land that it joins, too.
    void (*suit_land)(Settings&, const World&, Range land) = nullptr;
    /// If set, moves what it has placed, bar strokes, when the world gets its other shape.
    void (*reshape)(Settings&, const Reshaping&) = nullptr;
    /// If set, whether it reads this file when a parameter of its names that folder.
    bool (*reads_from_folder)(const std::filesystem::path& folder,
                              const std::filesystem::path& file) = nullptr;
    /// If set, the layer says where on a planet the world lies. It comes with a document, and is
    /// never added to one.
    void (*frame)(const Settings&, World&) = nullptr;
    /// Joins the own result to the land below, by the parameters that all layers have.
    Terrain (*compose)(const LayerContext&) = nullptr;
    /// What `grids_below` is to `render`.
    std::vector<Grid> (*grids_to_compose)(const LayerContext&) = nullptr;
    /// How many fields `compose` holds beside `fields_held`.
    double (*fields_to_compose)(const Settings&) = nullptr;
};

using LayerTypes = std::span<const LayerType>;

} // namespace cratona
