#include "base/portable_math.hpp"
#include "document/layer_type.hpp"
#include "layers/height_params.hpp"
#include "sim/thermal/thermal.hpp"

namespace cratona {
namespace {

Terrain render_thermal(const LayerContext& context) {
    Terrain terrain = context.below(context.grid);
    const double talus = portable::tan(context.settings.number("angle") * radians_per_degree);
    terrain.heights =
        share(slumped(context.job, *terrain.heights, talus, context.settings.number("reach")));
    return terrain;
}

void suit_thermal(Settings& settings, const World& world) {
    settings.set("reach", round_length(world.span() / 40));
    if (world.span() > widest_steep_world_m) settings.set("angle", 0.5);
}

} // namespace

LayerType thermal_layer() {
    return {
        .name = "thermal",
        .label = "Thermal",
        .help = "Lets steep slopes slump into scree. No ground is lost or gained.",
        .schema =
            {{.name = "angle",
              .label = "Talus angle",
              .help = "The steepest slope that loose ground rests at.",
              .initial = 33.0,
              .unit = "°",
              .limits = {0, 89},
              .slider = {0, 60}},
             {.name = "reach",
              .label = "Reach",
              .help =
                  "About how far the ground slides. A short reach leaves cliffs above the scree.",
              .initial = 40.0,
              .unit = "m",
              .limits = {0, 1e9},
              .slider = {0.001, 0.5},
              .slider_unit = SliderUnit::world_span,
              .logarithmic = true}},
        .render = render_thermal,
        .is_natural = true,
        .fields_held = 6,
        .suit = suit_thermal,
    };
}

} // namespace cratona
