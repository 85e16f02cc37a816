#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr double cells_across_a_site = 8;

constexpr ShapeMaker site_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        return plan_site(figure, context.settings.number_unless_automatic("level"), land());
    },
    [](const LayerContext&, const Figure& figure) {
        return SpotBox::around(figure.points).longer_side() / cells_across_a_site;
    }};

void suit_site(Settings& settings, const World& world) {
    draw_first(settings, world, {{-0.16, 0.1}, {-0.08, 0.1}, {-0.08, 0.16}, {-0.16, 0.16}});
}

} // namespace

LayerType site_layer() {
    return shape_layer<site_maker>(
        {.name = "site",
         .label = "Site",
         .help = "Level ground to build on, with banks that blend into the land.",
         .schema = {level_param(
             "level", "Level",
             "Of the ground. When automatic, the median of the land within, and above the sea.")},
         .drawn = ShapeTraits{FeatureKind::site, true, 3},
         .suit = suit_site},
        "Its corners.");
}

} // namespace cratona
