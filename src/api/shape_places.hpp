// From the coordinates of a file of shapes to the places of a world.
#pragma once

#include "api/shape_lines.hpp"
#include "document/world.hpp"
#include "formats/map_places.hpp"
#include "formats/reading/shape_file.hpp"

namespace cratona {

/// It needs a GdalScope, and throws an Error whose message completes "Cannot import the file: ".
class ShapePlaces {
public:
    /// `survey` is where flat land lies on a map, if it does. The file must outlive this.
    ShapePlaces(const ShapeFile& file, const World& world,
                const std::optional<SurveyPlace>& survey);

    [[nodiscard]] std::vector<PlacedLine> lines_of(const FileShape& shape) const;

    /// Throws if the lines cannot have been meant for this world.
    void check_fit(const std::vector<Direction>& places) const;

private:
    enum class Coordinates { picture, metres, survey_map, degrees };

    [[nodiscard]] Coordinates coordinates_of_geojson() const;
    /// `x` and `y` run from 0 to 1 over the world's map, from its north-west corner.
    [[nodiscard]] LinePoint at_share(double x, double y) const;
    [[nodiscard]] LinePoint on_survey(const DrawnPoint& point) const;
    [[nodiscard]] LinePoint point_at(const DrawnPoint& point, const FileShape& shape) const;

    const ShapeFile& file_;
    Grid grid_;
    Size survey_size_;
    std::optional<MapPlaces> survey_;
    std::optional<MapPlaces> named_; ///< From the system that the file names to degrees.
    Coordinates coordinates_;
};

} // namespace cratona
