#include "shading/map_catalogue.hpp"

#include "base/listed.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

namespace cratona {

std::string MapName::name() const {
    return layer.empty() ? std::string(type->name) : layer + std::string(mask_suffix);
}

std::string MapName::label_in(const Document& document) const {
    return layer.empty() ? translated(type->label)
                         : say("Mask of {}", document.layer(layer).title());
}

bool MapName::applies_to(const Document& document) const {
    if (layer.empty()) return type->applies == nullptr || type->applies(document);
    const Layer* owner = document.find(layer);
    return owner != nullptr && !owner->settings.records("masks").empty() && !owner->missing_file();
}

Map MapName::derive(const Job& job, const Surface& surface, MapOptions options) const {
    options.layer = layer;
    return type->derive(job, surface, options);
}

std::span<const MapName> common_maps() {
    static const std::vector colours{
        CRATONA_LISTED(MapType, colour_map),        CRATONA_LISTED(MapType, normal_map),
        CRATONA_LISTED(MapType, seabed_normal_map), CRATONA_LISTED(MapType, splat_map),
        CRATONA_LISTED(MapType, weights_map),       CRATONA_LISTED(MapType, albedo_map),
        CRATONA_LISTED(MapType, roughness_map),
    };
    static const std::vector all = [] {
        std::vector<MapName> names{{&scalar_maps().front()}};
        for (const MapType& type : colours) names.push_back({&type});
        for (const MapType& type : scalar_maps().subspan(1)) names.push_back({&type});
        return names;
    }();
    return all;
}

std::vector<MapName> maps_of(const Document& document) {
    std::vector<MapName> all(common_maps().begin(), common_maps().end());
    for (const Layer& layer : document.layers) {
        const MapName mask{&mask_map_type(), layer.id};
        if (mask.applies_to(document)) all.push_back(mask);
    }
    return all;
}

MapName map_named(std::string_view name) {
    if (const std::string id = masked_layer_in(name); !id.empty()) return {&mask_map_type(), id};
    std::vector<std::string_view> known;
    for (const MapName& map : common_maps()) {
        if (same_name(map->name, name)) return map;
        known.push_back(map->name);
    }
    known.emplace_back("ID.mask");
    fail_unknown("map", name, known);
}

MapName map_named(const Document& document, std::string_view name) {
    MapName map = map_named(name);
    if (!map.layer.empty()) map.layer = document.layer(map.layer).id;
    return map;
}

MapName displayed_map(const World& world) {
    return map_named(world.display == Display::grey ? "height" : "color");
}

} // namespace cratona
