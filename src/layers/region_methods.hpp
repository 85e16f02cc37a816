// The two ways in which a region gets its land. Its parent has been checked.
#pragma once

#include "document/document.hpp"

namespace cratona {

[[nodiscard]] Terrain region_eroded_alone(const LayerContext& context, const Document& planet);
[[nodiscard]] Terrain region_of_tiles(const LayerContext& context, const Document& parent);

/// Where a grid lies on the map of a region of a planet.
[[nodiscard]] SurveyPlace place_on_planet(const Footprint& footprint, const Grid& grid);

} // namespace cratona
