#pragma once

#include <string_view>

namespace cratona {

/// The most that this process could hold: the machine's memory, or a lower cap set on the process.
[[nodiscard]] double memory_limit();

/// Throws an Error with both figures if `bytes` cannot fit. `task` starts the sentence.
void require_memory(double bytes, std::string_view task);

} // namespace cratona
