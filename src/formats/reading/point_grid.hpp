#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// `points` holds east, north and height of each in turn. Those of a grid, in any order, keep their
/// heights and leave voids where they are missing. Scattered ones are joined by flat triangles.
[[nodiscard]] Samples grid_of_points(const Job& job, const InputFile& input,
                                     std::vector<double> points, bool are_named_degrees,
                                     const ReadOptions& options);

} // namespace cratona
