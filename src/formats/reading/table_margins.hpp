#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// `cells` holds a table of heights row by row. A first row or column that only counts, or that
/// gives coordinates, is no ground: pandas and R write such margins.
[[nodiscard]] Samples grid_within_margins(const InputFile& input, const std::vector<double>& cells,
                                          std::size_t columns, const ReadOptions& options);

} // namespace cratona
