#pragma once

#include "sim/weathering/crags.hpp"

namespace cratona {

struct Bedrock {
    Field heights; ///< Of the rock, or of the soil where that lies on top.
    Field bare;    ///< The share that is rock.
};

/// The land with its crags, blocks and beds, on its own grid. The crags may lie on a coarser one.
[[nodiscard]] Bedrock bedrock_of(const Job& job, const WeatheringRecipe& recipe,
                                 const Terrain& land, const Crags& crags);

} // namespace cratona
