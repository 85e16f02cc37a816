#pragma once

#include "document/world.hpp"

namespace cratona {

/// Carries places from a world to its other shape. The flat land stands for the planet's
/// equirectangular map, so all of either has a place on the other. It also carries them from a
/// region to the same one in another frame, where they lie on the same ground as before.
class Reshaping {
public:
    Reshaping(const World& before, const World& after);

    [[nodiscard]] const World& before() const { return before_; }
    [[nodiscard]] const World& after() const { return after_; }
    [[nodiscard]] bool makes_a_planet() const { return after_.is_planet(); }
    [[nodiscard]] bool moves_a_frame() const { return before_.shape == after_.shape; }
    [[nodiscard]] PathPoint moved(const PathPoint& point) const;
    /// A length at which a disc covers the same share of the world as before.
    [[nodiscard]] double scaled(double metres) const;
    /// Strokes that showed before show afterwards.
    [[nodiscard]] Strokes moved(const Strokes& strokes) const;

private:
    [[nodiscard]] std::vector<PathPoint> onto_planet(const std::vector<PathPoint>& path) const;
    [[nodiscard]] std::vector<std::vector<PathPoint>> onto_map(
        const std::vector<PathPoint>& path) const;

    World before_;
    World after_;
    double east_per_degree_; ///< Metres of the flat land.
    double south_per_degree_;
    double growth_; ///< The factor on lengths.
};

} // namespace cratona
