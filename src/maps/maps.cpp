#include "maps/maps.hpp"

#include "base/listed.hpp"
#include "base/text.hpp"

namespace cratona {

std::string masked_layer_in(std::string_view name) {
    const std::string plain = lower_case(trimmed(name));
    return plain.ends_with(mask_suffix) ? plain.substr(0, plain.size() - mask_suffix.size()) : "";
}

std::span<const MapType> scalar_maps() {
    static const std::vector types{
        CRATONA_LISTED(MapType, height_map),      CRATONA_LISTED(MapType, surface_map),
        CRATONA_LISTED(MapType, slope_map),       CRATONA_LISTED(MapType, aspect_map),
        CRATONA_LISTED(MapType, curvature_map),   CRATONA_LISTED(MapType, occlusion_map),
        CRATONA_LISTED(MapType, shade_map),       CRATONA_LISTED(MapType, walkable_map),
        CRATONA_LISTED(MapType, water_map),       CRATONA_LISTED(MapType, water_distance_map),
        CRATONA_LISTED(MapType, flow_map),        CRATONA_LISTED(MapType, sediment_map),
        CRATONA_LISTED(MapType, wear_map),        CRATONA_LISTED(MapType, rock_map),
        CRATONA_LISTED(MapType, scree_map),       CRATONA_LISTED(MapType, soil_map),
        CRATONA_LISTED(MapType, alluvium_map),    CRATONA_LISTED(MapType, sand_map),
        CRATONA_LISTED(MapType, ice_map),         CRATONA_LISTED(MapType, basin_map),
        CRATONA_LISTED(MapType, temperature_map), CRATONA_LISTED(MapType, rain_map),
        CRATONA_LISTED(MapType, koppen_map),      CRATONA_LISTED(MapType, clouds_map),
        CRATONA_LISTED(MapType, plates_map),
    };
    return types;
}

const MapType& scalar_map(std::string_view name) {
    return find_named(scalar_maps(), name, "map");
}

const MapType& mask_map_type() {
    static const MapType type = CRATONA_LISTED(MapType, mask_map);
    return type;
}

} // namespace cratona
