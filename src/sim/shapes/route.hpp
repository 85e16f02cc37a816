#pragma once

#include "sim/shapes/shapes.hpp"

namespace cratona {

struct Route {
    Spots line; ///< In equal steps, from the first waypoint to the last.
    /// How many times more cut and fill than a 7 m road it must put up with.
    float roughness;
};

/// The way of a road through its waypoints. There always is one, but it may not keep the grade.
[[nodiscard]] Route find_route(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                               const Terrain& land);

/// How far a bridge's deck lies above the water.
[[nodiscard]] float deck_clearance(double road_width);

} // namespace cratona
