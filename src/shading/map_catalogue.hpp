#pragma once

// Every map that can be seen and exported: those of numbers, those of colours, and the masks.

#include "maps/maps.hpp"

namespace cratona {

/// A map of one document: a type and, for `ID.mask`, the layer.
struct MapName {
    const MapType* type = nullptr;
    std::string layer;

    const MapType* operator->() const { return type; }
    [[nodiscard]] std::string name() const;
    /// For the user, in the user's language.
    [[nodiscard]] std::string label_in(const Document& document) const;
    [[nodiscard]] bool applies_to(const Document& document) const;
    [[nodiscard]] Map derive(const Job& job, const Surface& surface, MapOptions options = {}) const;

    bool operator==(const MapName&) const = default;
};

/// The maps that every document has, the common ones first.
[[nodiscard]] std::span<const MapName> common_maps();

/// The common maps, and then the masks of the layers that have one.
[[nodiscard]] std::vector<MapName> maps_of(const Document& document);

/// Throws a UsageError that lists the maps if there is none of that name. Any id passes for a
/// layer's here.
[[nodiscard]] MapName map_named(std::string_view name);
/// The same, but the layer must be the document's.
[[nodiscard]] MapName map_named(const Document& document, std::string_view name);

/// The map that a world's display stands for.
[[nodiscard]] MapName displayed_map(const World& world);

} // namespace cratona
