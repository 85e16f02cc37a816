#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr double cells_across_a_lake = 16;

constexpr ShapeMaker lake_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        return plan_lake(
            figure,
            {context.settings.number_unless_automatic("level"),
             context.settings.number_unless_automatic("depth"), context.settings.number("ragged")},
            land());
    },
    [](const LayerContext&, const Figure& figure) {
        return SpotBox::around(figure.points).longer_side() / cells_across_a_lake;
    }};

void suit_lake(Settings& settings, const World& world) {
    draw_first(settings, world,
               {{0.1, -0.16}, {0.17, -0.12}, {0.15, -0.05}, {0.07, -0.06}, {0.05, -0.11}});
}

} // namespace

LayerType lake_layer() {
    return shape_layer<lake_maker>(
        {.name = "lake",
         .label = "Lake",
         .help = "Water at one level, with a shore, a bed and an outlet.",
         .schema = {level_param(
                        "level", "Level",
                        "Of the water. When automatic, just below the low side of its shore."),
                    {.name = "depth",
                     .label = "Depth",
                     .help = "In its middle. When automatic, it suits the lake's size.",
                     .initial = Automatic(),
                     .unit = "m",
                     .limits = {0.01, height_limits.high},
                     .slider = {0.5, 500},
                     .logarithmic = true},
                    ragged_param()},
         .drawn = ShapeTraits{FeatureKind::lake, true, 3},
         .suit = suit_lake},
        "Points of its shore.");
}

} // namespace cratona
