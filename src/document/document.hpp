#pragma once

#include "document/address.hpp"
#include "document/comments.hpp"
#include "document/layer_type.hpp"
#include "document/saved_export.hpp"

#include <string>
#include <vector>

namespace cratona {

inline constexpr std::string_view world_id = "world";
inline constexpr std::size_t most_layers = 2048;
inline constexpr std::size_t most_materials = 256;
inline constexpr std::size_t most_scatters = 64;
/// In bytes. A material's name becomes part of a file's.
inline constexpr std::size_t longest_given_name = 100;

/// How many documents may lie one within the other, as parents of regions and recipes of freezes.
inline constexpr int deepest_recipes = 6;
/// Of one parent, and how many regions may lie one within the other.
inline constexpr std::size_t most_regions = 1024;
inline constexpr int deepest_regions = 4;

/// A file parameter of a layer, or of one of its records.
struct FileUse {
    std::string param; ///< Its path within the layer.
    std::string value;
    bool applies;
    bool is_optional;
};

struct Layer {
    std::string id;
    const LayerType* type;
    Settings settings;
    Comments comments;

    [[nodiscard]] bool visible() const { return settings.toggle("visible"); }
    /// The id of the group that it lies in; empty if there is none.
    [[nodiscard]] const std::string& group() const;
    /// A material or a scatter stays outside.
    void put_in_group(const std::string& group_id);
    /// What files and tables call a material or a scatter: its name, or else its id.
    [[nodiscard]] const std::string& given_name() const;
    /// What the user calls it: its name, or else its type and the number in its id.
    [[nodiscard]] std::string title() const;
    /// The address of one of its parameters.
    [[nodiscard]] std::string address(std::string_view param) const;
    [[nodiscard]] std::vector<FileUse> files() const;
    /// The first that has an effect, and names no file on disk.
    [[nodiscard]] std::optional<FileUse> missing_file() const;

    bool operator==(const Layer&) const = default;
};

/// The recipe for a terrain: a world, then layers from the bottom up. It is a small value.
struct Document {
    std::string description;
    Settings world_settings{world_schema()};
    /// With those in groups, and the materials and scatters. Their order counts only among those of
    /// one kind in one group: see `LayerTree`.
    std::vector<Layer> layers;
    SavedExports exports;
    /// Those that are cut from it, each without its parent. The region that holds this document as
    /// its parent is not among them: see layers/region_tree.hpp.
    std::vector<Nested> regions;
    /// From the file that it was read from. They change nothing but the file that it is saved to.
    Comments comments;
    Comments world_comments;

    [[nodiscard]] World world() const;
    /// Covers its shown heights on any one grid, and its climate.
    [[nodiscard]] std::uint64_t key() const;

    /// Whether another seed gives another terrain.
    [[nodiscard]] bool seeded() const;

    /// The topmost layer of that type that shows. Null if there is none.
    [[nodiscard]] const Layer* shown(std::string_view type) const;
    /// Null if no layer has that id.
    [[nodiscard]] const Layer* find(std::string_view id) const;
    /// These two throw a UsageError instead.
    [[nodiscard]] const Layer& layer(std::string_view id) const;
    [[nodiscard]] Layer& layer(std::string_view id);
    /// From the bottom up. An empty id stands for the document itself.
    [[nodiscard]] std::vector<const Layer*> members_of(std::string_view group,
                                                       LayerKind kind = LayerKind::land) const;
    /// 0 unless a layer holds a document, and else one more than the deepest of those.
    [[nodiscard]] int depth() const;

    /// These two reach the layers of the documents that layers hold too, and those of its regions.
    [[nodiscard]] std::vector<const Layer*> all_layers() const;
    void change_all_layers(const std::function<void(Layer&)>& change);

    /// Puts a layer on top. Its id is its type, with a number after it if that is taken. Users add
    /// theirs through api/new_layer.hpp, which suits them to the land.
    Layer& add_layer(const LayerType& type);
    /// An id that no layer has. Throws a UsageError if there is no room for another layer.
    [[nodiscard]] std::string free_id(const LayerType& type) const;

    /// A parameter's address is `ID.PARAM`, where the id is a layer's or `world`, or
    /// `ID.LIST.NUMBER.PARAM` in a record. These throw a UsageError that names the cause, and then
    /// leave the document as it was.
    void set(std::string_view address, std::string_view text, Checking checking = Checking::now);
    /// Takes a value that suits the parameter, as `parse_value` gives them. A new shape of world
    /// takes strokes and stamps along, and a region's frame leaves them on the ground.
    void set_value(std::string_view address, Value value, Checking checking = Checking::now);
    /// What `Checking::later` has left: whether each record's values go together, and the links.
    void check() const;
    /// Throws a LinkError if a layer names a group or a mask that it cannot have.
    void check_links() const;
    [[nodiscard]] const Param& param(std::string_view address) const;
    [[nodiscard]] Value value(std::string_view address) const;
    /// Whether the parameter has any effect as the others stand.
    [[nodiscard]] bool applies(std::string_view address) const;

    bool operator==(const Document&) const = default;
};

/// Takes a layer's strokes, stamp and move along to their new places.
void reshape(Layer& layer, const Reshaping& reshaping);

/// The settings of its parent's world that a new region takes, and follows while it has the same.
inline constexpr std::array inherited_settings{"seed",     "sea",         "sea_level",  "display",
                                               "coloring", "water",       "rivers",     "shading",
                                               "palette",  "land_colors", "sea_colors", "month"};

/// The document without the layers whose files are missing, so that the rest of it still shows.
[[nodiscard]] Document showable(Document document);

} // namespace cratona
