#pragma once

#include <string_view>

namespace cratona {

/// Throws an Error with both figures if `bytes` cannot fit. `task` starts the sentence.
void require_memory(double bytes, std::string_view task);

} // namespace cratona
