// The shapes that can be drawn. docs/shapes.md says what each guarantees. Lengths are metres.
#pragma once

#include "sim/shapes/figure.hpp"

namespace cratona {

enum class MountainForm { peak, ridge, range, plateau, volcano };

struct MountainRecipe {
    std::optional<double> height; ///< Of the summit. If not set, it suits the width and the ground.
    double width;
    MountainForm form;
};

[[nodiscard]] ShapePlan plan_mountain(const Figure& figure, const MountainRecipe& recipe,
                                      const SurveyedLand& land);

/// The metres that a mountain of this width usually rises.
[[nodiscard]] double usual_rise(double width, MountainForm form);

/// Which of a mountain's drawn points is its summit.
[[nodiscard]] constexpr std::size_t summit_among(std::size_t points) {
    return (points - 1) / 2;
}

struct CliffRecipe {
    double height;
    double steepness; ///< Of its faces, in degrees.
    double ragged;
};

[[nodiscard]] ShapePlan plan_cliff(const Figure& figure, const CliffRecipe& recipe);

struct CoastRecipe {
    bool encloses_land;
    double ragged; ///< From 0 to 1.
    bool reaches_everywhere;
};

[[nodiscard]] ShapePlan plan_coast(const Figure& figure, const CoastRecipe& recipe);

struct LakeRecipe {
    std::optional<double> level;
    std::optional<double> depth;
    double ragged;
};

[[nodiscard]] ShapePlan plan_lake(const Figure& figure, const LakeRecipe& recipe,
                                  const Terrain& land);

[[nodiscard]] ShapePlan plan_site(const Figure& figure, std::optional<double> level,
                                  const Terrain& land);

struct WeatherRecipe {
    double warmth;  ///< In kelvin.
    double wetness; ///< A factor.
    std::optional<double> softness;
};

[[nodiscard]] ShapePlan plan_weather(const Figure& figure, const WeatherRecipe& recipe);

struct RiverRecipe {
    double width;
    double meander; ///< From 0 to 1.
};

[[nodiscard]] ShapePlan plan_river(const Figure& figure, const RiverRecipe& recipe,
                                   const Terrain& land);

struct RoadRecipe {
    double width;
    double grade;  ///< The steepest rise over run.
    Spots earlier; ///< A route that it has taken before, and keeps near. It may be empty.
};

[[nodiscard]] ShapePlan plan_road(const Job& job, const Figure& figure, const RoadRecipe& recipe,
                                  const Terrain& land);

} // namespace cratona
