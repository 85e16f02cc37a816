#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// Lays tiles side by side by their places, on the cells of the finest. Only the tiles under the
/// row at hand are open. `whole` names them all in messages.
[[nodiscard]] Samples mosaic_of(const Job& job, const InputFile& whole,
                                const std::vector<InputFile>& files, const ReadOptions& options);

} // namespace cratona
