// Each bare sample takes the mean of the covered ones among its neighbours, held below its ground.
#include "sim/filter/buried.hpp"

namespace cratona {

Field continued_under(const Job& job, const Field& top, const Field& ground) {
    /// Depths below the ground, in widths of a cell.
    constexpr float least_depth = 0.03F;
    constexpr float far_depth = 0.25F;
    const auto width = static_cast<float>(top.grid().coarsest_cell());
    const auto down = static_cast<Cell>(top.stride());
    return computed(job, top.grid(), [&, width, down](Cell cell) {
        float sum = 0;
        float count = 0;
        float lowest = ground[cell];
        for (const Cell row : {cell - down, cell, cell + down}) {
            for (const Cell beside : {row - 1, row, row + 1}) {
                const float is_covered = top[beside] > ground[beside] ? 1 : 0;
                sum += is_covered * top[beside];
                count += is_covered;
                lowest = std::min(lowest, ground[beside]);
            }
        }
        const float near =
            std::min(sum / std::max(count, 1.0F), ground[cell] - least_depth * width);
        const float buried = count > 0 ? near : lowest - far_depth * width;
        return top[cell] > ground[cell] ? top[cell] : buried;
    });
}

} // namespace cratona
