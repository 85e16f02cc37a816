#include "document/layer_type.hpp"
#include "layers/height_params.hpp"
#include "sim/plasma/plasma.hpp"

namespace cratona {
namespace {

Terrain render_plasma(const LayerContext& context) {
    const Settings& settings = context.settings;
    const Range range = height_range(settings);
    Field heights = plasma(context.job.part(0, 0.8),
                           {.seed = context.seed,
                            .method = settings.choice<PlasmaMethod>("method"),
                            .roughness = settings.number("roughness")},
                           context.grid);
    heights.finish();
    stretch(context.job.part(0.8, 1), heights, heights.range(), range);
    return {.heights = share(std::move(heights))};
}

} // namespace

LayerType plasma_layer() {
    return {
        .name = "plasma",
        .label = "Plasma",
        .help = "Midpoint displacement from four random corners.",
        .schema =
            {
                {.name = "method",
                 .label = "Method",
                 .help = "Which points get a random offset: all (diamond-square), the centres of "
                         "squares (midpoint), or the midpoints of their edges (edges).",
                 .kind = ParamKind::choice,
                 .initial = "diamond-square",
                 .choices = {{"diamond-square", "Diamond-square"},
                             {"midpoint", "Midpoint"},
                             {"edges", "Edges"}}},
                share_param("roughness", "Roughness", 0.5,
                            "What is left of the offsets each time the squares are halved. At 0.5 "
                            "they are in proportion to the square's side."),
                low_param(0.0, "The height of the lowest sample."),
                high_param(255.0, "The height of the highest sample."),
            },
        .render = render_plasma,
        .seeded = true,
        .generates = true,
        .is_resampled_to_move = [](const Settings&) { return true; },
    };
}

} // namespace cratona
