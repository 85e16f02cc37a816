// Wind-blown sand.
#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// The tangent of 33°, at which dry sand rests.
inline constexpr float sand_repose = 0.649F;

struct DuneRecipe {
    std::uint64_t seed = 0;
    double spacing = 160; ///< Metres from crest to crest.
    double wind = 270;    ///< The compass bearing that it blows from, in degrees.
    float supply = 0.5F;  ///< From 0 for no sand to 1.
    Range land;           ///< The heights of the whole land, whose highest stay bare.
    float sea_level = no_sea;
};

/// The thickness of the sand on that ground, in metres. It depends on the ground within about ten
/// spacings.
[[nodiscard]] Field blown_sand(const Job& job, const DuneRecipe& recipe, const Field& ground);

} // namespace cratona
