#include "layers/layers.hpp"

#include "base/text.hpp"
#include "layers/blend.hpp"

namespace cratona {

LayerType plasma_layer();
LayerType noise_layer();
LayerType import_layer();
LayerType falloff_layer();
LayerType curve_layer();
LayerType terrace_layer();
LayerType smooth_layer();
LayerType warp_layer();
LayerType craters_layer();
LayerType sculpt_layer();
LayerType erosion_layer();
LayerType thermal_layer();
LayerType tectonics_layer();
LayerType region_layer();

LayerTypes layer_types() {
    static const std::vector<LayerType> types = [] {
        std::vector list{plasma_layer(),    noise_layer(),   import_layer(),  falloff_layer(),
                         curve_layer(),     terrace_layer(), smooth_layer(),  warp_layer(),
                         craters_layer(),   sculpt_layer(),  erosion_layer(), thermal_layer(),
                         tectonics_layer(), region_layer()};
        for (LayerType& type : list) type = with_blending(std::move(type));
        return list;
    }();
    return types;
}

const LayerType& layer_type(std::string_view name) {
    return find_named(layer_types(), name, "layer type");
}

} // namespace cratona
