#pragma once

#include "document/layer_type.hpp"

#include <string>
#include <vector>

namespace cratona {

inline constexpr std::string_view world_id = "world";

struct Layer {
    std::string id;
    const LayerType* type;
    Settings settings;

    bool operator==(const Layer&) const = default;
};

/// The recipe for a terrain: a world, then layers from the bottom up. It is a small value.
struct Document {
    std::string description;
    Settings world_settings{world_schema()};
    std::vector<Layer> layers;

    [[nodiscard]] World world() const { return World(world_settings); }

    /// Whether another seed gives another terrain.
    [[nodiscard]] bool seeded() const;

    /// Puts a layer on top. Its id is its type, with a number after it if that is taken.
    Layer& add_layer(const LayerType& type);

    /// A parameter's address is `ID.PARAM`, where the id is a layer's or `world`. These throw a
    /// UsageError that names the cause, and then leave the document as it was.
    void set(std::string_view address, std::string_view text);
    [[nodiscard]] const Param& param(std::string_view address) const;
    [[nodiscard]] const Value& value(std::string_view address) const;
    /// Whether the parameter has any effect as the others stand.
    [[nodiscard]] bool applies(std::string_view address) const;

    bool operator==(const Document&) const = default;
};

} // namespace cratona
