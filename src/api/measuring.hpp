// Heights and grades along a line, and how much of the land can be walked on.
#pragma once

#include "api/ground_lines.hpp"
#include "maps/surface.hpp"

namespace cratona {

/// All is in metres, and distances are level ones, as on a map.
struct HeightProfile {
    struct Station {
        Direction place;
        double distance; ///< From the start.
        double height;   ///< Of the ground, or of a shape's own line: its road, water or crest.
        double ground;
        double grade = 0; ///< The rise for each metre ahead. Downhill it is negative.
    };
    /// A road's bridge, or where it is too steep.
    struct Stretch {
        FeatureKind kind;
        Range distances;
    };

    std::vector<Station> stations; ///< At least one.
    std::vector<Stretch> stretches;
    double climb = 0;
    double descent = 0;
    double steepest = 0; ///< Up or down; 0.1 is 10%.

    [[nodiscard]] double length() const { return stations.back().distance; }
    [[nodiscard]] const Station& station_near(double distance) const;
};

/// Of the ground as it is shown, about once in each cell. The line needs at least one place.
[[nodiscard]] HeightProfile profile_along(const Surface& surface, const GroundLine& line);
/// Along a shape's final line, or from west to east across a peak. With `below`, its ground is
/// that, which shows what the shape has cut and filled.
[[nodiscard]] HeightProfile profile_of(const Surface& surface, const Feature& feature,
                                       const Field* below = nullptr);
/// The heights that a layer is given to work on.
[[nodiscard]] FieldPtr ground_below(const Job& job, Evaluator& evaluator, const Document& document,
                                    const std::string& id, const Grid& grid);

/// The final line of the shape with that id. Null if it has left none.
[[nodiscard]] const Feature* final_line_of(const Surface& surface, const std::string& id);

inline constexpr int usual_walking_angle = 30; ///< In degrees.

struct WalkableLand {
    FieldPtr mask;               ///< 1 where it can be walked on.
    std::optional<double> share; ///< Of the dry land's area. None if there is no such land.
};

/// By the rule of the map `walkable`, for any angle.
[[nodiscard]] WalkableLand walkable_land(const Job& job, const Surface& surface, double degrees);

} // namespace cratona
