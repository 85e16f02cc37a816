// Whether an export has the memory and the disk that it needs, asked before any work is done.
#pragma once

#include "export/streaming.hpp"

namespace cratona {

/// In bytes, for the file of the plan that needs the most.
[[nodiscard]] double memory_needed(const Document& document, const ExportPlan& plan,
                                   bool simplifies);

/// Throws if the tiles cannot be made, or what is left to write of them cannot be written.
void check_tiles(const Document& document, const std::vector<StreamedTile>& tiles);

} // namespace cratona
