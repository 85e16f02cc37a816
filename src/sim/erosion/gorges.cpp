// Breaching of depressions along the flow graph, in one sweep downstream, to a limited depth.
#include "sim/erosion/gorges.hpp"

#include "base/quick_math.hpp"
#include "sim/erosion/model.hpp"

namespace cratona {

void cut_gorges(const Job& job, FlowGraph& graph, const float* areas, float depth, Field& heights) {
    constexpr float depth_area_exponent = 0.3F;
    if (depth == 0) return;
    Buffer<float>& before = graph.slant;
    graph.cells.for_each(job.silent(), [&](Cell cell) { before[cell] = heights[cell]; });
    graph.for_each_downstream(job, [&](Cell cell) {
        const Cell receiver = graph.receiver[cell];
        if (heights[receiver] <= heights[cell]) return;
        const float size = quick::pow(areas[cell] * per_square_km, depth_area_exponent);
        const float lowest = before[receiver] - depth * size;
        heights[receiver] = std::min(heights[receiver], std::max(heights[cell], lowest));
    });
    heights.fill_ghosts();
}

} // namespace cratona
