#pragma once

#include "base/hash.hpp"
#include "document/layer_type.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {

/// Noise for a layer's grid, which tiles if the world does and moves with its group.
/// Each `purpose` has its own seed.
inline Noise world_noise(const LayerContext& context, std::string_view purpose,
                         NoiseRecipe recipe) {
    recipe.seed = hash_of(context.seed, purpose);
    recipe.placement = context.placement.for_whole_world();
    if (context.world.wrap) {
        const Grid tile = context.world.reference_grid();
        recipe.period = {tile.length_x(), tile.length_y()};
    }
    return {recipe, context.grid.coarsest_cell()};
}

} // namespace cratona
