#pragma once

#include "base/cache.hpp"
#include "document/world.hpp"
#include "model/placement.hpp"
#include "model/terrain.hpp"

#include <filesystem>
#include <span>

namespace cratona {

struct Document;
struct LayerType;
class Reshaping;

/// All that a layer may read while it renders.
struct LayerContext {
    const LayerType& type;
    std::string_view id;
    const Settings& settings;
    /// A layer must not depend on the world's size or display: see `World::key`.
    const World& world;
    Grid grid;
    std::uint64_t seed; ///< The world's, made different for each layer.
    Job job;
    bool is_lowest = false; ///< If so, the land below is only a level 0 m.
    /// The land below, on any grid. That on the grids of `LayerType::grids_below` is ready.
    std::function<Terrain(const Grid&)> below;
    /// Frees that land on a coarser grid, if the layer is its last user and has done with it.
    std::function<void(const Grid&)> let_go = [](const Grid&) {};
    /// For a group: that land after its layers have worked on it.
    std::function<Terrain(const Grid&)> members;
    /// The mask of the layer with that id, which `MaskReads` has named. Null if it has none.
    std::function<FieldPtr(const std::string& id, const Grid&)> mask_of;
    /// Carries what has a place: the layer's own move, and then those of the groups around it.
    Placement placement;
    /// For maps of the land below. Null if nothing is kept.
    std::shared_ptr<Cache> maps;
    /// For what is costly and the same on every grid.
    Cache& cache;
    /// The same for what a single render needs again and again. It is small, but never empty.
    Cache& stages;
    /// Holds one thing of any size, whatever the budget: what a region has made of its parent.
    Cache& latest;
    /// Covers the layer, those below it and the world, but not the grid.
    std::uint64_t key;
    std::uint64_t key_below; ///< The same without the layer.
    std::uint64_t mask_key;  ///< Covers its mask alone, but not the grid.
    /// Renders another document, through the same caches.
    std::function<Terrain(const Job&, const Document&, const Grid&)> render_other;

    /// Its name, or else its id. Only for errors, since no key covers a name.
    [[nodiscard]] std::string_view given_name() const {
        return settings.text("name").empty() ? id : settings.text("name");
    }
    /// The heights of the layers below on the reference grid, and so the same at every size.
    [[nodiscard]] Range range_below() const {
        return below(world.reference_grid()).heights->range();
    }
};

/// What a layer's mask depends on, beside its own terms.
struct MaskReads {
    struct Link {
        std::string layer; ///< The id of the layer whose mask or shape it reads.
        std::size_t term;
    };
    std::vector<Link> masks;
    std::vector<Link> shapes;
    bool land = false;
    bool seed = false;
    std::uint64_t world = 0; ///< Covers what it reads of the world beyond `World::key`.
};

/// Further names for values in a list of records. They are not stored themselves.
struct Shorthands {
    std::string_view list;
    Schema params;
    Value (*get)(const Settings&, const Param&);
    void (*put)(Settings&, const Param&, Value);
    /// The same for a value in a project, which may give every one of them.
    void (*read)(Settings&, const Param&, Value);
};

inline constexpr std::size_t most_shape_points = 4096;

/// What is particular to a layer that is a drawn shape.
struct ShapeTraits {
    FeatureKind kind;
    bool is_closed;
    std::size_t fewest_points;

    /// The parameter that holds its points, in the places of the group around it.
    [[nodiscard]] std::string_view points() const { return is_closed ? "outline" : "path"; }
};

/// The parts of a recipe, in the order in which they work. Only the first changes the land. The
/// others have a mask, which reads the final land, but no `render`, blend or group.
enum class LayerKind { land, material, scatter };

struct LayerType {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Schema schema;
    LayerKind kind = LayerKind::land;
    /// The layer's own result.
    Terrain (*render)(const LayerContext&) = nullptr;
    /// Whether another seed gives another result.
    bool seeded = false;
    /// Whether it makes land of its own, where others change the land below.
    bool generates = false;
    /// Whether that land is a whole world with its coast at 0 m, which takes the place of any
    /// below.
    bool makes_a_world = false;
    /// Whether it reads a planet's climate settings. No other layer is redone when they change.
    bool feels_weather = false;
    /// Whether it works from coarse to fine, so that smaller sizes come almost free on the way.
    bool refines = false;
    /// Whether it cuts valleys, and so can drain what is drawn below it.
    bool erodes = false;
    /// Whether it is a natural process, which leaves what shapes below it have set.
    bool is_natural = false;
    bool is_group = false;
    std::optional<ShapeTraits> drawn;
    /// Whether it makes a field over the whole world that knows no `placement`, and so is resampled
    /// when its group moves.
    bool (*is_resampled_to_move)(const Settings&) = nullptr;
    std::optional<Shape> only_on;
    /// How many fields of heights it holds at once.
    double fields_held = 1;
    /// If set, how many more of that grid's size it holds with these settings.
    double (*more_fields_held)(const Settings&, const World&, const Grid&) = nullptr;
    /// How many channels it may add to the terrain.
    int channels_written = 0;
    /// If set, how many more it adds with these settings. Each is one more field held.
    int (*more_channels_written)(const Settings&) = nullptr;
    /// The grids on which `render` will ask for the land below, bar the reference grid. If not set:
    /// its own, unless it generates. It may not call `below`.
    std::vector<Grid> (*grids_below)(const LayerContext&) = nullptr;
    /// If set, the metres beyond a place from which the land below can change it, which are
    /// infinite where it needs the whole. Only a layer that has them can be rendered on a part of a
    /// grid.
    double (*reach)(const Settings&) = nullptr;

    /// If set, adapts the lengths of a newly added layer to the world that it joins.
    void (*suit)(Settings&, const World&) = nullptr;
    /// If set, adapts it to the land that it joins, too, which lies on the reference grid.
    void (*suit_land)(Settings&, const World&, const Field& land) = nullptr;
    /// If set, moves what it has placed, bar strokes, when the world gets its other shape or a
    /// region's frame moves.
    void (*reshape)(Settings&, const Reshaping&) = nullptr;
    /// If set, how it has moved itself and what it holds.
    Move (*move)(const Settings&, const World&) = nullptr;
    /// If set, the ground that it covers as a stamp, before `placement`.
    std::optional<Disc> (*stamp_disc)(const Settings&, const Grid&) = nullptr;
    /// If set, how its file was understood. None unless the cache has the file.
    std::optional<std::string> (*reading)(const Settings&, Cache&) = nullptr;
    /// If set, whether it reads this file when a parameter of its names that folder.
    bool (*reads_from_folder)(const std::filesystem::path& folder,
                              const std::filesystem::path& file) = nullptr;
    /// If set, the layer says where in a parent the world lies. It comes with a document, and is
    /// never added to one.
    void (*frame)(const Settings&, World&) = nullptr;
    /// Joins the own result to the land below, by the parameters that all layers have.
    Terrain (*compose)(const LayerContext&) = nullptr;
    /// What `grids_below` is to `render`.
    std::vector<Grid> (*grids_to_compose)(const LayerContext&) = nullptr;
    /// How many fields `compose` holds beside `fields_held`.
    double (*fields_to_compose)(const Settings&, const World&) = nullptr;
    /// What `reach` is to `render`, with the mask.
    double (*reach_to_compose)(const LayerType&, const Settings&, const World&) = nullptr;
    /// Where the layer applies, from 0 to 1, with the ghosts filled. Null if it has no mask.
    FieldPtr (*mask)(const LayerContext&) = nullptr;
    MaskReads (*mask_reads)(const Settings&, const World&) = nullptr;
    const Shorthands* shorthands = nullptr;

    [[nodiscard]] bool shapes_land() const { return kind == LayerKind::land; }
    [[nodiscard]] bool draws(FeatureKind feature) const { return drawn && drawn->kind == feature; }
};

/// A value for `LayerType::reach`.
[[nodiscard]] constexpr double reaches_nowhere(const Settings& /*settings*/) {
    return 0;
}

using LayerTypes = std::span<const LayerType>;

} // namespace cratona
