#pragma once

#include "formats/drawing.hpp"

namespace cratona {

/// A drawing's shapes as GeoJSON features, one to a line with commas between. Needs a GdalScope.
[[nodiscard]] std::string geojson_features(const Job& job, const Drawing& drawing,
                                           const RasterScale& scale);

} // namespace cratona
