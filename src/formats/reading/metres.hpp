// From samples to metres: what the user says comes first, then what the file declares, and then
// what its samples show beyond doubt.
#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// Returns the heights with NaN for voids, turned as given. Fills in what `file` says of them.
[[nodiscard]] Field heights_in_metres(const Job& job, const InputFile& input,
                                      const Samples& samples, Turn turn, const ReadOptions& options,
                                      HeightFile& file);

} // namespace cratona
