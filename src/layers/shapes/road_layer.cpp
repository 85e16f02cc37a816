#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr double road_survey_widths = 3.2;

constexpr ShapeMaker road_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        Spots earlier;
        for (const PathPoint& point : context.settings.list<Path>("route"))
            earlier.push_back(
                figure.plane.spot_of(context.placement.to_world(place_of(context.grid, point))));
        return plan_road(
            context.job, figure,
            {placed_length(context, "width"), context.settings.number("grade"), std::move(earlier)},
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
    return shape_layer<road_maker>(
        {.name = "road",
         .label = "Road",
         .help = "A road that finds its own way between waypoints, with "
                 "hairpins, culverts and bridges.",
         .schema = {width,
                    {.name = "grade",
                     .label = "Grade",
                     .help = "Its steepest rise over run: 0.1 is 10%.",
                     .initial = 0.1,
                     .limits = {0.001, 1},
                     .slider = {0.02, 0.4}},
                    {.name = "route",
                     .label = "Earlier route",
                     .help = "A way that it has taken before. It keeps near that while it is a "
                             "good one, so that a small edit moves it little. The window sets it.",
                     .kind = ParamKind::path,
                     .initial = Path(),
                     .role = ParamRole::placing}},
         .drawn = ShapeTraits{FeatureKind::road, false, 2},
         .fields_held = 3,
         .channels_written = 1,
         .suit = suit_road,
         .reshape =
             [](Settings& settings, const Reshaping& reshaping) {
                 reshape_points(settings, reshaping);
                 Path route = reshaping.moves_a_frame() ? settings.list<Path>("route") : Path();
                 for (PathPoint& point : route) point = reshaping.moved(point);
                 settings.set("route", std::move(route));
             }},
        "The waypoints that it passes through, in order.");
}

} // namespace cratona
