#pragma once

#include "document/layer_type.hpp"

namespace cratona {

/// `mask`, `mask_low` and the like: short names for the first term of a layer's mask.
[[nodiscard]] const Shorthands& mask_shorthands();

} // namespace cratona
