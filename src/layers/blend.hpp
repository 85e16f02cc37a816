// What every layer has beside its own parameters: a name, a seed, a blend and a mask.
#pragma once

#include "document/layer_type.hpp"

namespace cratona {

/// A channel that a layer's own result may have: from 0 where it is absent to 1. Blending uses it
/// up.
inline constexpr std::string_view coverage_channel = "coverage";

/// The type with those parameters added, and `compose` set to follow them.
[[nodiscard]] LayerType with_blending(LayerType type);

} // namespace cratona
