#include "document/layer_type.hpp"

namespace cratona {
namespace {

Terrain render_curve(const LayerContext& context) {
    const Curve curve(context.settings.list<CurvePoints>("points"));
    const Range land = context.range_below();
    Terrain terrain = context.below(context.grid);
    if (land.span() == 0) return terrain;

    Field heights = terrain.take_heights();
    transform(context.job, heights, [&, per_span = 1 / land.span()](float height) {
        return static_cast<float>(land.low + land.span() * curve((height - land.low) * per_span));
    });
    terrain.heights = share(std::move(heights));
    return terrain;
}

void suit_curve(Settings& settings, const World& /*world*/) {
    settings.set("points", CurvePoints{{0, 0}, {0.5, 0.35}, {1, 1}});
}

} // namespace

LayerType curve_layer() {
    return {
        .name = "curve",
        .label = "Curve",
        .help = "Gives each height a new one: for wide plains, sharp peaks or plateaus.",
        .schema = {{.name = "points",
                    .label = "Curve",
                    .help =
                        "Pairs of an old and a new height, from 0 at the lowest ground below to "
                        "1 at the highest.",
                    .kind = ParamKind::curve,
                    .initial = CurvePoints{{0, 0}, {1, 1}}}},
        .render = render_curve,
        .suit = suit_curve,
    };
}

} // namespace cratona
