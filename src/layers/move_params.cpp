#include "layers/move_params.hpp"

#include "document/reshaping.hpp"

namespace cratona {
namespace {

Move move_on(const Settings& settings, Shape shape) {
    const auto [x, y] = position_params(shape);
    return {settings.list<PathPoint>("pivot"), settings.number(x), settings.number(y),
            settings.number("rotation"), settings.number("scale")};
}

void reshape_move(Settings& settings, const Reshaping& reshaping) {
    const Move move = move_on(settings, reshaping.before().shape);
    const PathPoint pivot = reshaping.moved(move.pivot);
    const PathPoint goal = reshaping.moved(PathPoint{move.pivot.x + move.x, move.pivot.y + move.y});
    const auto [x, y] = position_params(reshaping.after().shape);
    for (const char* name : {"x", "y", "longitude", "latitude"}) settings.set(name, 0.0);
    settings.set("pivot", pivot);
    settings.set(x, goal.x - pivot.x);
    settings.set(y, goal.y - pivot.y);
}

} // namespace

std::array<std::string_view, 2> position_params(Shape shape) {
    if (shape == Shape::planet) return {"longitude", "latitude"};
    return {"x", "y"};
}

Param offset_param(std::string_view name, std::string_view label, std::string_view help,
                   Condition condition) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = 0.0,
            .unit = "m",
            .limits = {-1e9, 1e9},
            .slider = {-0.5, 0.5},
            .slider_unit = SliderUnit::world_span,
            .condition = condition};
}

Param angle_param(std::string_view name, std::string_view label, std::string_view help, double most,
                  Condition condition) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = 0.0,
            .unit = "°",
            .limits = {-most, most},
            .slider = {-std::min(most, 180.0), std::min(most, 180.0)},
            .condition = condition};
}

LayerType movable(LayerType type) {
    const Schema params{
        offset_param("x", "East", "How far it has been moved to the east.", on_flat_land),
        offset_param("y", "South", "How far it has been moved to the south.", on_flat_land),
        angle_param("longitude", "East", "How far its pivot has been moved to the east.", 360,
                    on_a_planet),
        angle_param("latitude", "North", "How far its pivot has been moved to the north.", 360,
                    on_a_planet),
        angle_param("rotation", "Rotation", "How far it has been turned clockwise about its pivot.",
                    360, {}),
        {.name = "scale",
         .label = "Scale",
         .help = "A factor on all distances from its pivot. Heights stay as they are.",
         .initial = 1.0,
         .unit = "×",
         .limits = {0.01, 100},
         .slider = {0.25, 4},
         .logarithmic = true},
        {.name = "pivot",
         .label = "Pivot",
         .help = "The point that it turns about, before the move: metres east and south of the "
                 "centre, or longitude and latitude.",
         .kind = ParamKind::point,
         .initial = PathPoint()}};
    for (Param param : params) {
        param.role = ParamRole::placing;
        type.schema.push_back(std::move(param));
    }
    type.move = [](const Settings& settings, const World& world) {
        return move_on(settings, world.shape);
    };
    type.reshape = reshape_move;
    return type;
}

} // namespace cratona
