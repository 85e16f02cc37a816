#pragma once

#include "document/layer_type.hpp"

namespace cratona {

/// `x` and `y` on flat land, and `longitude` and `latitude` on a planet.
[[nodiscard]] std::array<std::string_view, 2> position_params(Shape shape);

/// Metres east or south, and degrees up to `most` either way.
[[nodiscard]] Param offset_param(std::string_view name, std::string_view label,
                                 std::string_view help, Condition condition);
[[nodiscard]] Param angle_param(std::string_view name, std::string_view label,
                                std::string_view help, double most, Condition condition);

/// Gives a type the parameters by which it is moved, turned and scaled as a whole.
[[nodiscard]] LayerType movable(LayerType type);

} // namespace cratona
