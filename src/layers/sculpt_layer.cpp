#include "base/hash.hpp"
#include "document/layer_type.hpp"
#include "layers/stroke_replay.hpp"

namespace cratona {
namespace {

std::uint64_t blank_key(const LayerContext& context) {
    return hash_of("sculpt", context.key_below, context.grid.key());
}

Terrain render_sculpt(const LayerContext& context) {
    return replay(context.job, context.cache, context.settings.list<Strokes>("strokes"),
                  blank_key(context), [&] { return context.below(context.grid); });
}

std::vector<Grid> grids_sculpted(const LayerContext& context) {
    if (can_go_on(context.cache, context.settings.list<Strokes>("strokes"), blank_key(context)))
        return {};
    return {context.grid};
}

} // namespace

LayerType sculpt_layer() {
    return {
        .name = "sculpt",
        .label = "Sculpt",
        .help = "Brush strokes on the land below. They are paths, and so are sharp at any size.",
        .schema = {{.name = "strokes",
                    .label = "Strokes",
                    .help = "What the brushes have drawn, in order.",
                    .kind = ParamKind::strokes,
                    .initial = Strokes()}},
        .render = render_sculpt,
        .grids_below = grids_sculpted,
    };
}

} // namespace cratona
