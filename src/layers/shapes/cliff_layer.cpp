#include "layers/height_params.hpp"
#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr ShapeMaker cliff_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand&) {
        return plan_cliff(figure,
                          {context.settings.number("height"), context.settings.number("steepness"),
                           context.settings.number("ragged")});
    }};

void suit_cliff(Settings& settings, const World& world) {
    constexpr double usual_span_m = 4000;
    constexpr double usual_height_m = 50;
    draw_first(settings, world, {{-0.2, 0.05}, {0, 0.1}, {0.2, 0.05}});
    const Gauge gauge = Gauge::of(world.span() / usual_span_m);
    settings.set("height", round_length(usual_height_m * gauge.up));
    if (world.span() > widest_steep_world_m) settings.set("steepness", 3.0);
}

} // namespace

LayerType cliff_layer() {
    return shape_layer<cliff_maker>({.name = "cliff",
                                     .label = "Cliff",
                                     .help = "A step in the ground, with ledges, buttresses and "
                                             "scree. The land behind it is raised.",
                                     .schema = {{.name = "height",
                                                 .label = "Height",
                                                 .help = "From the foot of its scree to its top.",
                                                 .initial = 50.0,
                                                 .unit = "m",
                                                 .limits = {0, height_limits.high},
                                                 .slider = {2, 2000},
                                                 .logarithmic = true},
                                                {.name = "steepness",
                                                 .label = "Steepness",
                                                 .help = "Of its rock faces.",
                                                 .initial = 72.0,
                                                 .unit = "°",
                                                 .limits = {0.1, 89},
                                                 .slider = {1, 89}},
                                                ragged_param()},
                                     .drawn = ShapeTraits{FeatureKind::cliff, false, 2},
                                     .suit = suit_cliff},
                                    "The foot of its rock. The low ground is on the right hand.");
}

} // namespace cratona
