#pragma once

#include "base/job.hpp"
#include "model/sketch.hpp"

namespace cratona {

struct KeyedScan {
    PaintedMap map; ///< All sea if nothing matched.
    /// For each colour of the key, the share of the picture that has it.
    std::vector<double> shares;
    /// For each lake, the corners of its shore, in pixels from the top left corner. The largest
    /// comes first.
    std::vector<std::vector<std::array<double, 2>>> lakes;
};

/// Reads a scan by a key. Lettering, outlines and colours that the key lacks take the meaning of
/// what lies around them. A lake that opens onto the sea is sea.
[[nodiscard]] KeyedScan keyed(const Job& job, const Scan& scan, const SketchKey& key);

/// Whether a pixel of that colour would match any of the key's.
[[nodiscard]] bool is_in_key(const SketchKey& key, std::uint32_t rgb);

} // namespace cratona
