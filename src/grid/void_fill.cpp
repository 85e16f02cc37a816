// Pull-push (Gortler et al. 1996): average the known samples into ever coarser grids until one has
// no gap, then fill each grid's gaps from the next coarser one.
#include "grid/void_fill.hpp"

#include "base/portable_math.hpp"

#include <cmath>
#include <limits>

namespace cratona {
namespace {

Field halved(const Job& job, const Field& fine) {
    const Grid& grid = fine.grid();
    Field coarse(Grid{.width = (grid.width + 1) / 2, .height = (grid.height + 1) / 2});
    for (int y = 0; y < coarse.grid().height; ++y) {
        job.throw_if_cancelled();
        for (int x = 0; x < coarse.grid().width; ++x) {
            double sum = 0;
            int known = 0;
            for (int part = 0; part < 4; ++part) {
                const float value = fine.at(0, std::min(2 * x + part % 2, grid.width - 1),
                                            std::min(2 * y + part / 2, grid.height - 1));
                if (std::isnan(value)) continue;
                sum += value;
                ++known;
            }
            coarse.at(0, x, y) = known > 0 ? static_cast<float>(sum / known)
                                           : std::numeric_limits<float>::quiet_NaN();
        }
    }
    return coarse;
}

void fill_from_coarser(const Job& job, Field& field) {
    Field coarse = halved(job, field);
    if (count_voids(coarse) > 0) fill_from_coarser(job, coarse);
    coarse.finish();
    for (int y = 0; y < field.grid().height; ++y) {
        job.throw_if_cancelled();
        const int other_y = y / 2 + (y % 2 == 0 ? -1 : 1);
        for (int x = 0; x < field.grid().width; ++x) {
            if (!std::isnan(field.at(0, x, y))) continue;
            const int other_x = x / 2 + (x % 2 == 0 ? -1 : 1);
            const auto along = [&](int row) {
                return lerp(coarse.at(0, x / 2, row), coarse.at(0, other_x, row), 0.25F);
            };
            field.at(0, x, y) = lerp(along(y / 2), along(other_y), 0.25F);
        }
    }
}

} // namespace

std::size_t count_voids(const Field& field) {
    std::size_t count = 0;
    for (int y = 0; y < field.grid().height; ++y)
        count += std::ranges::count_if(field.row(y), [](float value) { return std::isnan(value); });
    return count;
}

VoidMask fill_voids(const Job& job, Field& field) {
    VoidMask voids(field.grid());
    for (int y = 0; y < field.grid().height; ++y) {
        std::ranges::transform(field.row(y), voids.row(y).begin(),
                               [](float value) { return std::isnan(value) ? 1 : 0; });
    }
    voids.finish();
    fill_from_coarser(job, field);
    return voids;
}

} // namespace cratona
