#pragma once

#include "document/comments.hpp"
#include "document/layer_type.hpp"
#include "document/saved_export.hpp"

#include <string>
#include <vector>

namespace cratona {

inline constexpr std::string_view world_id = "world";
inline constexpr std::size_t most_layers = 256;

struct Layer {
    std::string id;
    const LayerType* type;
    Settings settings;
    Comments comments;

    [[nodiscard]] bool visible() const { return settings.toggle("visible"); }
    /// What the user calls it: its name, or else its type and the number in its id.
    [[nodiscard]] std::string title() const;
    /// The address of one of its parameters.
    [[nodiscard]] std::string address(std::string_view param) const;
    /// Its file parameters that have an effect as the others stand.
    [[nodiscard]] std::vector<const Param*> files_used() const;
    /// The first of those that names no file on disk. Null if there is none.
    [[nodiscard]] const Param* missing_file() const;

    bool operator==(const Layer&) const = default;
};

/// The recipe for a terrain: a world, then layers from the bottom up. It is a small value.
struct Document {
    std::string description;
    Settings world_settings{world_schema()};
    std::vector<Layer> layers;
    SavedExports exports;
    /// From the file that it was read from. They change nothing but the file that it is saved to.
    Comments comments;
    Comments world_comments;

    [[nodiscard]] World world() const;
    /// Covers its shown heights on any one grid, and its climate.
    [[nodiscard]] std::uint64_t key() const;

    /// Whether another seed gives another terrain.
    [[nodiscard]] bool seeded() const;

    /// Whether it has a visible layer of that type.
    [[nodiscard]] bool shows(std::string_view type) const;

    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;

    /// These two reach the layers of a region's planet too.
    [[nodiscard]] std::vector<const Layer*> all_layers() const;
    void change_all_layers(const std::function<void(Layer&)>& change);

    /// Puts a layer on top. Its id is its type, with a number after it if that is taken. Users add
    /// theirs through api/new_layer.hpp, which suits them to the land.
    Layer& add_layer(const LayerType& type);
    /// Puts a copy just above the layer, with the same random numbers.
    Layer& duplicate_layer(std::size_t index);
    void move_layer(std::size_t from, std::size_t to);

    /// A parameter's address is `ID.PARAM`, where the id is a layer's or `world`. These throw a
    /// UsageError that names the cause, and then leave the document as it was.
    void set(std::string_view address, std::string_view text);
    /// Takes a value that suits the parameter, as `parse_value` gives them. A new shape of world
    /// takes strokes and stamps along.
    void set_value(std::string_view address, Value value);
    [[nodiscard]] const Param& param(std::string_view address) const;
    [[nodiscard]] const Value& value(std::string_view address) const;
    /// Whether the parameter has any effect as the others stand.
    [[nodiscard]] bool applies(std::string_view address) const;

    bool operator==(const Document&) const = default;
};

/// The document without the layers whose files are missing, so that the rest of it still shows.
[[nodiscard]] Document showable(Document document);

} // namespace cratona
