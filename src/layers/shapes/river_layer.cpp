#include "layers/height_params.hpp"
#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr double river_survey_widths = 1.5;

constexpr ShapeMaker river_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        return plan_river(
            figure, {placed_length(context, "width"), context.settings.number("meander")}, land());
    },
    [](const LayerContext& context, const Figure&) {
        return river_survey_widths * placed_length(context, "width");
    }};

void suit_river(Settings& settings, const World& world) {
    draw_first(settings, world, {{0.08, -0.04}, {0.1, 0.08}, {0.16, 0.2}});
    settings.set("width", round_length(world.span() / (world.is_planet() ? 1200 : 285)));
}

} // namespace

LayerType river_layer() {
    return shape_layer<river_maker>(
        {.name = "river",
         .label = "River",
         .help = "A river whose bed never rises, with banks, a flood plain, bends and a mouth.",
         .schema = {width_param(14, {0.0002, 0.03}, "Of its water."),
                    share_param("meander", "Meander", 0.6,
                                "How far it winds about its path where the ground is gentle.")},
         .drawn = ShapeTraits{FeatureKind::river, false, 2},
         .suit = suit_river},
        "From its source to its mouth.");
}

} // namespace cratona
