#include "layers/shapes/shape_layer.hpp"

namespace cratona {
namespace {

constexpr ShapeMaker weather_maker{
    [](const LayerContext& context, const Figure& figure, const SurveyedLand&) {
        const Settings& settings = context.settings;
        return plan_weather(figure, {settings.number("warmth"), settings.number("wetness"),
                                     settings.number_unless_automatic("soft")
                                         ? std::optional(placed_length(context, "soft"))
                                         : std::nullopt});
    }};

void suit_weather(Settings& settings, const World& world) {
    draw_first(settings, world,
               {{-0.2, -0.15}, {0.05, -0.22}, {0.24, -0.05}, {0.12, 0.18}, {-0.18, 0.14}});
}

} // namespace

LayerType weather_layer() {
    return shape_layer<weather_maker>(
        {.name = "weather",
         .label = "Weather",
         .help =
             "Another climate within an outline, with the rivers, plants and colours that follow.",
         .schema = {{.name = "warmth",
                     .label = "Warmth",
                     .help = "How much warmer it is there.",
                     .initial = 0.0,
                     .unit = "°C",
                     .limits = {-100, 60},
                     .slider = {-30, 30}},
                    {.name = "wetness",
                     .label = "Wetness",
                     .help = "A factor on the rain there. A tenth makes a desert of most land.",
                     .initial = 1.0,
                     .unit = "×",
                     .limits = {0, 100},
                     .slider = {0.02, 20},
                     .logarithmic = true},
                    {.name = "soft",
                     .label = "Soft",
                     .help = "How far it fades on either side of the outline. When automatic, that "
                             "suits its size.",
                     .initial = Automatic(),
                     .unit = "m",
                     .limits = {0.001, 1e9},
                     .slider = {0.002, 0.2},
                     .slider_unit = SliderUnit::world_span,
                     .logarithmic = true}},
         .drawn = ShapeTraits{FeatureKind::weather, true, 3},
         .channels_written = 2,
         .suit = suit_weather},
        "Points round the land whose climate changes.");
}

} // namespace cratona
