#pragma once

#include <cstddef>
#include <string_view>

namespace cratona {

/// The most that this process could hold: the machine's memory, or a lower cap set on the process.
[[nodiscard]] double memory_limit();

/// Throws an Error with both figures if `bytes` cannot fit. `task` starts the sentence.
void require_memory(double bytes, std::string_view task);

/// Asks for huge pages under memory that is yet to be touched. That spares most page faults.
void prefer_huge_pages(void* memory, std::size_t bytes);

} // namespace cratona
