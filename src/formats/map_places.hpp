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
    /// Whether the map's own coordinates are angles.
    [[nodiscard]] bool is_geographic() const { return turn_ != 0; }

    /// Cut at the date line, with longitudes from -180 to 180.
    [[nodiscard]] std::vector<DrawnLine> lines_of(DrawnLine line) const;
    /// Its longitudes have no jump, and so may pass 180.
    [[nodiscard]] DrawnShape shape_of(DrawnShape shape) const;
    /// The same for one ring of any size, which may wind back on itself on its way round a pole.
    [[nodiscard]] DrawnShape area_of(DrawnLine ring) const;
    /// Its longitudes have no jump, and start within half a turn of `near`.
    void place(DrawnLine& line, std::optional<double> near) const;
    /// The way back, to the pixel within half a turn of the middle one. It is not finite if the map
    /// has no place for the point.
    [[nodiscard]] DrawnPoint pixel_at(DrawnPoint point, double middle_x, double middle_y) const;

private:
    std::array<double, 6> transform_;
    bool in_degrees_ = false;
    double turn_ = 0; ///< Once round the globe in the map's own unit, if that is an angle.
    std::shared_ptr<OGRCoordinateTransformation> to_degrees_;
    mutable std::shared_ptr<OGRCoordinateTransformation> from_degrees_; ///< Made when it is needed.
};

} // namespace cratona
