#pragma once

#include "base/job.hpp"
#include "grid/grid.hpp"

#include <array>
#include <vector>

namespace cratona {

/// Values on a rectangle of samples, row by row.
struct HeightPatch {
    Size size;
    std::vector<double> values;
    /// By how much the triangles may miss each value. One number serves for all.
    std::vector<double> tolerances;
    /// Whether a neighbour that shares an edge would count its columns, or its rows, backwards.
    /// Each edge is thinned in the direction that both agree on, so their triangles meet.
    bool columns_run_backwards = false;
    bool rows_run_backwards = false;
};

/// Three numbers of samples. As a picture shows the patch, they run counter-clockwise.
using SampleTriangle = std::array<std::uint32_t, 3>;

/// Two for each cell.
[[nodiscard]] std::vector<SampleTriangle> all_triangles(Size size);

/// Few triangles that pass within the tolerance of every sample.
[[nodiscard]] std::vector<SampleTriangle> few_triangles(const Job& job, const HeightPatch& patch);

} // namespace cratona
