#pragma once

#include "grid/grid.hpp"

#include <array>
#include <string>

namespace cratona {

/// Where a raster lies on a map.
struct Georeference {
    std::string system; ///< WKT or a PROJ string; empty if it is not known.
    /// GDAL's six numbers: from a column and a row, at the pixel's corner, to the map's x and y.
    std::array<double, 6> transform;

    /// The georeference of a raster whose corner lies at column and row `corner` of this one, and
    /// whose pixels span `step` of these.
    [[nodiscard]] Georeference moved(std::array<double, 2> corner,
                                     std::array<double, 2> step = {1, 1}) const {
        const auto& t = transform;
        return {system,
                {t[0] + corner[0] * t[1] + corner[1] * t[2], t[1] * step[0], t[2] * step[1],
                 t[3] + corner[0] * t[4] + corner[1] * t[5], t[4] * step[0], t[5] * step[1]}};
    }
};

/// Where an elevation file's samples lie, north up.
struct SurveyPlace {
    Georeference georeference;
    Size size;
};

} // namespace cratona
