#include "document/layer_type.hpp"
#include "layers/height_params.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

Terrain render_smooth(const LayerContext& context) {
    Terrain terrain = context.below(context.grid);
    terrain.heights = std::make_shared<Field>(
        blurred_with_progress(context.job, *terrain.heights, context.settings.number("radius")));
    return terrain;
}

void suit_smooth(Settings& settings, const World& world) {
    settings.set("radius", round_length(world.span() / 150));
}

} // namespace

LayerType smooth_layer() {
    return {
        .name = "smooth",
        .label = "Smooth",
        .help = "Blurs the land. Blended by max it fills valleys, and by min it wears down peaks.",
        .schema = {{.name = "radius",
                    .label = "Radius",
                    .help = "The standard deviation of the blur.",
                    .initial = 10.0,
                    .unit = "m",
                    .limits = {0, 1e9},
                    .slider = {0.0005, 0.1},
                    .slider_unit = SliderUnit::world_span,
                    .logarithmic = true}},
        .render = render_smooth,
        .fields_held = 3.3,
        .reach = [](const Settings& own) { return blur_reach * own.number("radius"); },
        .suit = suit_smooth,
    };
}

} // namespace cratona
