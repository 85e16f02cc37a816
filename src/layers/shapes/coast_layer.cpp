#include "layers/shapes/coast_layer.hpp"

#include "layers/shapes/shape_layer.hpp"
#include "sim/shapes/drawn_waters.hpp"

namespace cratona {
namespace {

enum class Outside { automatic, opposite, kept };

/// An outline that is smaller than this share of the world's span is an islet or a bay.
constexpr double least_main_coast = 0.4;

constexpr ShapeMaker coast_maker{[](const LayerContext& context, const Figure& figure,
                                    const SurveyedLand&) {
    return plan_coast(figure, {context.settings.text("inside") == "land",
                               context.settings.number("ragged"), is_the_worlds_coast(context)});
}};

void suit_coast(Settings& settings, const World& world) {
    draw_first(settings, world,
               {{0, -0.11}, {0.12, -0.04}, {0.08, 0.1}, {-0.06, 0.11}, {-0.12, -0.02}});
}

} // namespace

bool is_the_worlds_coast(const LayerContext& context) {
    const auto outside = context.settings.choice<Outside>("outside");
    if (outside != Outside::automatic) return outside == Outside::opposite;
    const Terrain land = context.below(context.world.reference_grid());
    if (has_any(land.features, {FeatureKind::coast})) return false;
    const Range heights = land.heights->range();
    const double sea = context.world.sea_level.value_or(0);
    if (sea <= heights.low || sea >= heights.high) return true;
    return !context.world.is_planet() && SpotBox::around(figure_of(context).points).longer_side() >=
                                             least_main_coast * context.world.span();
}

LayerType coast_layer() {
    return shape_layer<coast_maker>(
        {.name = "coast",
         .label = "Coast",
         .help = "Land and sea where they are drawn, with bays, headlands, beaches and a shelf.",
         .schema = {{.name = "inside",
                     .label = "Inside",
                     .help = "What the outline encloses.",
                     .kind = ParamKind::choice,
                     .initial = "land",
                     .choices = {{"land", "Land"}, {"sea", "Sea"}}},
                    {.name = "outside",
                     .label = "Outside",
                     .help =
                         "Whether all the rest of the world is the opposite, or only the ground "
                         "nearby. When automatic it is all, unless there is a coast below, or the "
                         "land has shores and the outline is small or on a planet.",
                     .kind = ParamKind::choice,
                     .initial = "auto",
                     .choices = {{"auto", "Automatic"},
                                 {"opposite", "All the opposite"},
                                 {"kept", "Kept as it is"}}},
                    ragged_param()},
         .drawn = ShapeTraits{FeatureKind::coast, true, 3},
         .suit = suit_coast},
        "Points of its shore. They may lie beyond the world's border.");
}

} // namespace cratona
