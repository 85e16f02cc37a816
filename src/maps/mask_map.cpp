#include "maps/map.hpp"

namespace cratona {
namespace {

/// A layer with no mask applies everywhere.
Map make_mask(const Job& job, const Surface& surface, const MapOptions& options) {
    const FieldPtr weights = surface.masks()(job, options.layer, surface.grid());
    return map_of_field(weights ? weights : std::make_shared<Field>(surface.grid(), 1.0F));
}

} // namespace

MapType mask_map() {
    return {.name = "mask",
            .label = "Mask",
            .help = "Where the layer applies: from 0 or black to 1 or white.",
            .make = make_mask,
            .kind = MapKind::share,
            .bytes_held = 4,
            .is_for_the_eye = false};
}

} // namespace cratona
