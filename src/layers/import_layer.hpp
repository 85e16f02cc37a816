#pragma once

#include "layers/import_reading.hpp"

namespace cratona {

/// Whether an import layer is placed on the world, where others fill it.
[[nodiscard]] bool is_stamp(const Settings& settings);

} // namespace cratona
