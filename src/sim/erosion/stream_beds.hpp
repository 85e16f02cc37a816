#pragma once

#include "sim/erosion/stream_lines.hpp"

namespace cratona {

/// Cuts channels with ragged banks into flat land. Those that are narrower than a cell fade, and no
/// ground is cut to below 0.
void cut_streams(const Job& job, std::uint64_t seed, std::span<const StreamPiece> streams,
                 Field& heights);

} // namespace cratona
