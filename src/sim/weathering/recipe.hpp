#pragma once

#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct WeatheringRecipe {
    std::uint64_t seed = 0;
    float amount = 1;     ///< 1 is the usual ruggedness.
    float size = 110;     ///< Of the largest blocks, in metres. All other lengths follow it.
    float rock_slope = 1; ///< Soil holds on ground that is gentler.
    float scree = 1;      ///< 1 is the usual supply.
    float repose = 0.7F;  ///< The slope at which scree rests.
    float sea_level = no_sea;

    /// 1, unless rock shows on ground so gentle that forms of the usual height would swamp it.
    [[nodiscard]] float steepness() const {
        constexpr float usual_rock_slope = 0.7F;
        return std::min(1.0F, rock_slope / usual_rock_slope);
    }
    /// A deposit that is this thick, in metres, hides the rock.
    [[nodiscard]] float hiding_depth() const {
        constexpr float share_of_size = 0.012F;
        return share_of_size * size * steepness();
    }
};

} // namespace cratona
