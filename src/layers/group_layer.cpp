#include "layers/move_params.hpp"

namespace cratona {

LayerType group_layer() {
    return movable({
        .name = "group",
        .label = "Group",
        .help = "Holds layers, which work on the land below it. Their result is blended, masked "
                "and moved as one.",
        .render = [](const LayerContext& context) { return context.members(context.grid); },
        .is_group = true,
        .grids_below = [](const LayerContext&) { return std::vector<Grid>(); },
        .reach = reaches_nowhere,
    });
}

} // namespace cratona
