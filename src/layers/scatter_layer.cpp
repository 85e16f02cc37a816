#include "document/layer_type.hpp"
#include "layers/height_params.hpp"

namespace cratona {
namespace {

/// A new scatter has at most this many spacings across its world, and so a few million objects.
constexpr double most_spacings_at_first = 2000;

Param scale_param(std::string_view name, std::string_view label, std::string_view help,
                  double initial) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .limits = {0.001, 1000},
            .slider = {0.1, 4},
            .logarithmic = true};
}

Param tilt_param(std::string_view name, std::string_view label, std::string_view help,
                 double initial) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .unit = "°",
            .limits = {0, 180},
            .slider = {0, 45}};
}

void suit_scatter(Settings& settings, const World& world) {
    settings.set("spacing", std::max(settings.number("spacing"),
                                     round_length(world.span() / most_spacings_at_first)));
}

} // namespace

LayerType scatter_layer() {
    return {
        .name = "scatter",
        .label = "Scatter",
        .help = "Objects of one kind, as thickly as its mask says. It changes no height.",
        .schema = {{.name = "shape",
                    .label = "Shown as",
                    .help =
                        "What stands for them in the 3D view and in a glTF. A tree is a conifer "
                        "where summers are cool, and else a broadleaf.",
                    .kind = ParamKind::choice,
                    .initial = "tree",
                    .choices = {{"tree", "Tree"},
                                {"conifer", "Conifer"},
                                {"broadleaf", "Broadleaf"},
                                {"bush", "Bush"},
                                {"boulder", "Boulder"}}},
                   {.name = "spacing",
                    .label = "Spacing",
                    .help = "The least distance between two of them. From objects of another "
                            "kind, they keep the smaller of the two spacings.",
                    .initial = 10.0,
                    .unit = "m",
                    .limits = {0.001, 1e9},
                    .slider = {0.0002, 0.05},
                    .slider_unit = SliderUnit::world_span,
                    .logarithmic = true},
                   share_param("density", "Density", 1.0,
                               "The share of the places that is taken where the mask is 1. "
                               "Changing it moves no object."),
                   {.name = "height",
                    .label = "Height",
                    .help = "Of the shape that stands for one, at a scale of 1.",
                    .initial = 12.0,
                    .unit = "m",
                    .limits = {0.001, 1e6},
                    .slider = {0.1, 50},
                    .logarithmic = true},
                   scale_param("min_scale", "Scale from", "The smallest factor on its size.", 0.7),
                   scale_param("max_scale", "Scale to", "The largest, if that is more.", 1.3),
                   tilt_param("min_tilt", "Tilt from",
                              "The least that one leans, the way that it faces.", 0),
                   tilt_param("max_tilt", "Tilt to", "The most, if that is more.", 3),
                   {.name = "color",
                    .label = "Colour",
                    .help = "Of its leaves or its stone. When automatic, that of its shape.",
                    .kind = ParamKind::colour,
                    .initial = Automatic()},
                   {.name = "keep_clear",
                    .label = "Keep off water, roads and sites",
                    .help = "Whatever its mask says.",
                    .kind = ParamKind::toggle,
                    .initial = true}},
        .kind = LayerKind::scatter,
        .seeded = true,
        .suit = suit_scatter};
}

} // namespace cratona
