// The loops that take most of a tile's time, compiled for each instruction set.
#pragma once

namespace cratona {

/// One row of one pass of erosion. Each pointer is to the row's first cell.
struct WearRow {
    int count;
    int stride;
    const float* height;
    const float* earlier; ///< The heights of the pass before, by which the flow was shared out.
    const float* flow;    ///< For each unit of a neighbour's share.
    const float* freedom; ///< 0 where the ground is fixed and takes in all water.
    const float* lowest;
    const float* uplift;
    const float* incision; ///< A factor on the root of the flow times the drop.
    const float* creep;    ///< A factor on the Laplacian.
    const float* slumping; ///< A factor on the drop beyond `repose`.
    const float* repose;
    float crest_sharpening; ///< Against the creep, where the ground is convex.
    float floor_creep;
    float least_drop;
    float* next_height;
    float* next_flow;
    float* drained; ///< In cells.
    float* cut;
};

void wear_row(const WearRow& row);

/// A tent filter over values that lie `step` apart. Its sum runs in one order, so a cell has the
/// same bits wherever the row starts.
void blur_row(const float* from, int step, int radius, int count, float* to);

} // namespace cratona
