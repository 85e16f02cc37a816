// Stream power with multiple flow directions, whose water advances one cell in a pass, and with
// threshold slopes and creep. The loops are plain, and the compiler vectorises them for each
// target.
#include "sim/tiles/tile_kernels.hpp"

#include "base/simd.hpp"

#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/tiles/tile_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cratona::HWY_NAMESPACE {

/// A drop to the fourth power, which keeps the flow together.
HWY_INLINE float flow_weight(float drop) {
    const float fall = drop > 0 ? drop : 0;
    return (fall * fall) * (fall * fall);
}

HWY_INLINE float greater_of(float a, float b) {
    return a > b ? a : b;
}

HWY_INLINE float lesser_of(float a, float b) {
    return a < b ? a : b;
}

void wear_cells(const WearRow& given) {
    constexpr float per_diagonal = 0.70710678F;
    constexpr float deepest_cut = 0.7F; // As a share of the drop.
    const WearRow row = given;
    const int down = row.stride;
    const std::array<int, 8> steps{1, down + 1, down, down - 1, -1, -down - 1, -down, 1 - down};
    CRATONA_INDEPENDENT_STEPS
    for (int i = 0; i < row.count; ++i) {
        const float height = row.height[i];
        std::array<float, 8> drops;
        float drained = 1;
        float shares = 1e-20F;
        float steepest = -1e30F;
#pragma GCC unroll 8
        for (int way = 0; way < 8; ++way) {
            const int near = i + steps[way];
            const float per_length = way % 2 == 1 ? per_diagonal : 1;
            drained +=
                flow_weight((row.earlier[near] - row.earlier[i]) * per_length) * row.flow[near];
            drops[way] = height - row.height[near];
            shares += flow_weight(drops[way] * per_length);
            steepest = greater_of(steepest, drops[way]);
        }
        const float across = greater_of(0, greater_of(drops[0], drops[4]));
        const float along = greater_of(0, greater_of(drops[2], drops[6]));
        const float falling = greater_of(0, greater_of(drops[1], drops[5]));
        const float rising = greater_of(0, greater_of(drops[3], drops[7]));
        const float drop = std::sqrt(
            greater_of(across * across + along * along, (falling * falling + rising * rising) / 2));
        const float bulge = (drops[0] + drops[2] + drops[4] + drops[6]) * (2.0F / 3) +
                            (drops[1] + drops[3] + drops[5] + drops[7]) * (1.0F / 6);
        const float cut = lesser_of(drop * row.incision[i] * std::sqrt(drained) +
                                        row.slumping[i] * greater_of(0, drop - row.repose[i]),
                                    deepest_cut * drop) +
                          row.creep[i] * (bulge - row.crest_sharpening * greater_of(bulge, 0));
        const float freedom = row.freedom[i];
        const float worn = height + freedom * (row.uplift[i] - cut) -
                           (1 - freedom) * row.floor_creep * greater_of(bulge, 0);
        const float lowest = greater_of(height - steepest + row.least_drop, row.lowest[i]);
        const float passed = drained / shares;
        const float next = greater_of(worn, lowest);
        row.next_height[i] = freedom > 0 ? next : height;
        row.next_flow[i] = freedom > 0 ? passed : 0;
        row.drained[i] = drained;
        row.cut[i] = cut * freedom;
    }
}

void blur_cells(const float* from, int step, int radius, int count, float* to) {
    const float unit = 1 / static_cast<float>((radius + 1) * (radius + 1));
    const float middle = static_cast<float>(radius + 1) * unit;
    CRATONA_INDEPENDENT_STEPS
    for (int i = 0; i < count; ++i) to[i] = middle * from[i];
    for (int away = 1; away <= radius; ++away) {
        const float weight = static_cast<float>(radius + 1 - away) * unit;
        const int offset = away * step;
        CRATONA_INDEPENDENT_STEPS
        for (int i = 0; i < count; ++i) to[i] += weight * (from[i - offset] + from[i + offset]);
    }
}

} // namespace cratona::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cratona {

HWY_EXPORT(wear_cells);
HWY_EXPORT(blur_cells);

void wear_row(const WearRow& row) {
    HWY_DYNAMIC_DISPATCH(wear_cells)(row);
}

void blur_row(const float* from, int step, int radius, int count, float* to) {
    HWY_DYNAMIC_DISPATCH(blur_cells)(from, step, radius, count, to);
}

} // namespace cratona
#endif
