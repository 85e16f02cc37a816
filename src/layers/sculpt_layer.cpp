#include "base/hash.hpp"
#include "base/translation.hpp"
#include "document/records.hpp"
#include "layers/move_params.hpp"
#include "layers/stroke_replay.hpp"

namespace cratona {
namespace {

std::uint64_t blank_key(const LayerContext& context) {
    return hash_of("sculpt", context.key_below, context.grid.key(), context.placement.key());
}

Terrain render_sculpt(const LayerContext& context) {
    const auto& strokes = context.settings.list<Strokes>("strokes");
    Terrain terrain = replay(context.job, context.cache, strokes, context.placement,
                             blank_key(context), [&] { return context.below(context.grid); });
    // A text editor changes a world's shape without its strokes.
    const auto is_hidden = [&](const Stroke* stroke) {
        return stroke->shape != context.world.shape;
    };
    if (std::ranges::any_of(strokes.in_order(), is_hidden)) {
        terrain.notes.push_back(
            say("Some strokes are for the other shape of world, and do not show. Change "
                "world.shape there and back, in the window or with --set, to bring them along."));
    }
    return terrain;
}

std::vector<Grid> grids_sculpted(const LayerContext& context) {
    if (can_go_on(context.cache, context.settings.list<Strokes>("strokes"), blank_key(context)))
        return {};
    return {context.grid};
}

int weather_channels_drawn(const Settings& own) {
    const std::vector<const Stroke*> strokes = own.list<Strokes>("strokes").in_order();
    const auto uses = [&](Brush brush) {
        return static_cast<int>(std::ranges::find(strokes, brush, &Stroke::brush) != strokes.end());
    };
    return uses(Brush::warm) + uses(Brush::wet);
}

} // namespace

LayerType sculpt_layer() {
    return movable({
        .name = "sculpt",
        .label = "Sculpt",
        .help = "Brush strokes on the land below, and on its weather. They are paths, and so are "
                "sharp at any size.",
        .schema = {{.name = "strokes",
                    .label = "Strokes",
                    .help = "What the brushes have drawn, in order.",
                    .kind = ParamKind::records,
                    .initial = Strokes(),
                    .record = &stroke_record()}},
        .render = render_sculpt,
        .more_channels_written = weather_channels_drawn,
        .grids_below = grids_sculpted,
        .reach =
            [](const Settings& own) {
                return own.number("scale") * reach_of_strokes(own.list<Strokes>("strokes"));
            },
    });
}

} // namespace cratona
