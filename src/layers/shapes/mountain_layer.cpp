#include "layers/height_params.hpp"
#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr ShapeMaker mountain_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand& land) {
        const int chosen = context.settings.choice<int>("form");
        const MountainForm usual =
            figure.points.size() == 1 ? MountainForm::peak : MountainForm::range;
        return plan_mountain(
            figure,
            {context.settings.number_unless_automatic("height"), placed_length(context, "width"),
             chosen == 0 ? usual : static_cast<MountainForm>(chosen - 1)},
            land);
    },
    [](const LayerContext& context, const Figure&) {
        return context.settings.number_unless_automatic("height") ? 0 : context.world.span();
    }};

void suit_mountain(Settings& settings, const World& world) {
    draw_first(settings, world, {{0, 0}});
    settings.set("width", round_length(world.span() * (world.is_planet() ? 0.08 : 0.3)));
}

} // namespace

LayerType mountain_layer() {
    return shape_layer<mountain_maker>(
        {.name = "mountain",
         .label = "Mountain",
         .help = "A peak, ridge, range, plateau or volcano where it is drawn, with spurs and "
                 "foothills.",
         .schema = {level_param("height", "Height",
                                "Of its summit. When automatic, it rises from the ground by as "
                                "much as suits its width."),
                    width_param(2000, {0.02, 1.2}, "From foot to foot."),
                    {.name = "form",
                     .label = "Form",
                     .help = "When automatic, one point is a peak and more are a range.",
                     .kind = ParamKind::choice,
                     .initial = "auto",
                     .choices = {{"auto", "Automatic"},
                                 {"peak", "Peak"},
                                 {"ridge", "Ridge"},
                                 {"range", "Range"},
                                 {"plateau", "Plateau"},
                                 {"volcano", "Volcano"}}}},
         .drawn = ShapeTraits{FeatureKind::mountain, false, 1},
         .fields_held = 3,
         .suit = suit_mountain},
        "Its tops. The middle one is the summit, or the earlier of two in the middle.");
}

} // namespace cratona
