#pragma once

#include "document/layer_type.hpp"

namespace cratona {

/// Whether a coast decides land and sea everywhere, as its `outside` says or as it turns out.
[[nodiscard]] bool is_the_worlds_coast(const LayerContext& context);

} // namespace cratona
