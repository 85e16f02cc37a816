#pragma once

#include "document/layer_type.hpp"

namespace cratona {

/// Every type of layer.
[[nodiscard]] LayerTypes layer_types();

/// Throws a UsageError that lists the types if there is none of that name.
[[nodiscard]] const LayerType& layer_type(std::string_view name);

} // namespace cratona
