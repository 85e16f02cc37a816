// What the layers of all drawn shapes share.
#pragma once

#include "document/layer_type.hpp"
#include "sim/shapes/shapes.hpp"

namespace cratona {

/// How a type of shape gets from its settings to its plan.
struct ShapeMaker {
    ShapePlan (*plan)(const LayerContext&, const Figure&, const SurveyedLand&);
    /// The metres between samples that it wants to see the land below with, or 0 for not at all.
    double (*survey_cell)(const LayerContext&, const Figure&) = nullptr;
};

/// Its points in the world. Throws a UsageError that names the shape if there are too few or too
/// many.
[[nodiscard]] Figure figure_of(const LayerContext& context);

/// A length among its settings, as the groups around it have scaled it.
[[nodiscard]] double placed_length(const LayerContext& context, std::string_view name);

[[nodiscard]] Terrain render_shape(const LayerContext& context, const ShapeMaker& maker);
[[nodiscard]] std::vector<Grid> grids_shaped(const LayerContext& context, const ShapeMaker& maker);

/// Puts the points before the type's own parameters, and lets them follow the world's shape.
[[nodiscard]] LayerType with_points(LayerType type, std::string_view points_help);

template <const ShapeMaker& Maker>
[[nodiscard]] LayerType shape_layer(LayerType type, std::string_view points_help) {
    type.render = [](const LayerContext& context) { return render_shape(context, Maker); };
    type.grids_below = [](const LayerContext& context) { return grids_shaped(context, Maker); };
    type.seeded = type.drawn.value().kind != FeatureKind::road;
    return with_points(std::move(type), points_help);
}

/// Takes the points and the width along to the other shape of world.
void reshape_points(Settings& settings, const Reshaping& reshaping);

/// Gives a new shape a first drawing, in spans of the world east and south of its centre.
void draw_first(Settings& settings, const World& world, std::initializer_list<Spot> spans);

[[nodiscard]] Param ragged_param();
[[nodiscard]] Param width_param(double initial, Range slider, std::string_view help);
[[nodiscard]] Param level_param(std::string_view name, std::string_view label,
                                std::string_view help);

} // namespace cratona
