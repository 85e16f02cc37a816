#include "api/presets.hpp"

#include "document/project_file.hpp"
#include "layers/layers.hpp"

namespace cratona {

Document Preset::document() const {
    return parse_project(project, name, layer_types());
}

std::span<const Preset> presets() {
    static const std::vector<Preset> table{
#include "presets.inc"
    };
    return table;
}

} // namespace cratona
