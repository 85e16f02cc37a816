#pragma once

#include "document/world.hpp"

namespace cratona {

/// Carries places from a world to its other shape. The flat land stands for the planet's
/// equirectangular map, so all of either has a place on the other.
class Reshaping {
public:
    Reshaping(const World& before, const World& after);

    [[nodiscard]] bool makes_a_planet() const { return makes_a_planet_; }
    [[nodiscard]] PathPoint moved(const PathPoint& point) const;
    /// A length at which a disc covers the same share of the world as before.
    [[nodiscard]] double scaled(double metres) const;
    /// Strokes that showed before show afterwards.
    [[nodiscard]] Strokes moved(const Strokes& strokes) const;

private:
    [[nodiscard]] std::vector<PathPoint> onto_planet(const std::vector<PathPoint>& path) const;
    [[nodiscard]] std::vector<std::vector<PathPoint>> onto_map(
        const std::vector<PathPoint>& path) const;

    bool makes_a_planet_;
    double east_per_degree_; ///< Metres of the flat land.
    double south_per_degree_;
    double growth_; ///< The factor on lengths.
};

} // namespace cratona
