#pragma once

#include "formats/drawing.hpp"

#include <memory>

class OGRCoordinateTransformation;

namespace cratona {

/// From a raster's pixels to longitude and latitude: on WGS 84, or on another planet its own. Land
/// with no place stays in metres. It needs a GdalScope.
class MapPlaces {
public:
    explicit MapPlaces(const Georeference& place);

    [[nodiscard]] bool in_degrees() const { return in_degrees_; }

    /// Cut at the date line, with longitudes from -180 to 180.
    [[nodiscard]] std::vector<DrawnLine> lines_of(DrawnLine line) const;
    /// Its longitudes have no jump, and so may pass 180.
    [[nodiscard]] DrawnShape shape_of(DrawnShape shape) const;

private:
    void place(DrawnLine& line, std::optional<double> near) const;

    std::array<double, 6> transform_;
    bool in_degrees_ = false;
    std::shared_ptr<OGRCoordinateTransformation> to_degrees_;
};

} // namespace cratona
