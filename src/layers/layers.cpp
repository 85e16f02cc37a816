#include "layers/layers.hpp"

#include "base/listed.hpp"
#include "base/text.hpp"
#include "layers/blend.hpp"

namespace cratona {

LayerTypes layer_types() {
    static const std::vector<LayerType> types = [] {
        std::vector list{
            CRATONA_LISTED(LayerType, plasma_layer),   CRATONA_LISTED(LayerType, noise_layer),
            CRATONA_LISTED(LayerType, import_layer),   CRATONA_LISTED(LayerType, falloff_layer),
            CRATONA_LISTED(LayerType, curve_layer),    CRATONA_LISTED(LayerType, terrace_layer),
            CRATONA_LISTED(LayerType, smooth_layer),   CRATONA_LISTED(LayerType, warp_layer),
            CRATONA_LISTED(LayerType, craters_layer),  CRATONA_LISTED(LayerType, sculpt_layer),
            CRATONA_LISTED(LayerType, strata_layer),   CRATONA_LISTED(LayerType, erosion_layer),
            CRATONA_LISTED(LayerType, glacier_layer),  CRATONA_LISTED(LayerType, weathering_layer),
            CRATONA_LISTED(LayerType, dunes_layer),    CRATONA_LISTED(LayerType, thermal_layer),
            CRATONA_LISTED(LayerType, shores_layer),   CRATONA_LISTED(LayerType, tectonics_layer),
            CRATONA_LISTED(LayerType, sketch_layer),   CRATONA_LISTED(LayerType, region_layer),
            CRATONA_LISTED(LayerType, group_layer),    CRATONA_LISTED(LayerType, coast_layer),
            CRATONA_LISTED(LayerType, mountain_layer), CRATONA_LISTED(LayerType, cliff_layer),
            CRATONA_LISTED(LayerType, lake_layer),     CRATONA_LISTED(LayerType, site_layer),
            CRATONA_LISTED(LayerType, river_layer),    CRATONA_LISTED(LayerType, road_layer),
            CRATONA_LISTED(LayerType, freeze_layer),   CRATONA_LISTED(LayerType, weather_layer),
            CRATONA_LISTED(LayerType, material_layer), CRATONA_LISTED(LayerType, scatter_layer),
        };
        for (LayerType& type : list) type = with_blending(std::move(type));
        return list;
    }();
    return types;
}

const LayerType& layer_type(std::string_view name) {
    return find_named(layer_types(), name, "layer type");
}

} // namespace cratona
