#include "layers/layers.hpp"

#include "base/text.hpp"

namespace cratona {

LayerType plasma_layer();
LayerType noise_layer();
LayerType import_layer();
LayerType falloff_layer();

LayerTypes layer_types() {
    static const std::array types{plasma_layer(), noise_layer(), import_layer(), falloff_layer()};
    return types;
}

const LayerType& layer_type(std::string_view name) {
    return find_named(layer_types(), name, "layer type");
}

} // namespace cratona
