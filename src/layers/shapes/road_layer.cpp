#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr double road_survey_widths = 3.2;

constexpr ShapeMaker road_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        return plan_road(context.job, figure,
                         {placed_length(context, "width"), context.settings.number("grade")},
                         land());
    },
    [](const LayerContext& context, const Figure&) {
        return road_survey_widths * placed_length(context, "width");
    }};

void suit_road(Settings& settings, const World& world) {
    draw_first(settings, world, {{-0.2, 0.2}, {0.05, 0.15}});
}

} // namespace

LayerType road_layer() {
    Param width = width_param(7, {1, 40}, "Of its surface.");
    width.slider_unit = SliderUnit::own;
    return shape_layer<road_maker>({.name = "road",
                                    .label = "Road",
                                    .help = "A road that finds its own way between waypoints, with "
                                            "hairpins, culverts and bridges.",
                                    .schema = {width,
                                               {.name = "grade",
                                                .label = "Grade",
                                                .help = "Its steepest rise over run: 0.1 is 10%.",
                                                .initial = 0.1,
                                                .limits = {0.001, 1},
                                                .slider = {0.02, 0.4}}},
                                    .drawn = ShapeTraits{FeatureKind::road, false, 2},
                                    .fields_held = 3,
                                    .channels_written = 1,
                                    .suit = suit_road},
                                   "The waypoints that it passes through, in order.");
}

} // namespace cratona
