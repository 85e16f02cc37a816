#include "model/surroundings.hpp"

#include "grid/probe.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Along one side, corner on corner. What was inside the border stays inside, since water on the
/// border leaves at once.
int nearest_sample(int index, int count, int new_count) {
    const auto nearest = static_cast<int>(std::lround(index * (new_count - 1.0) / (count - 1)));
    const bool is_inside = index > 0 && index < count - 1 && new_count > 2;
    return is_inside ? std::clamp(nearest, 1, new_count - 2) : nearest;
}

} // namespace

Surroundings Surroundings::moved(const Grid& from, const Grid& onto) const {
    Surroundings result = *this;
    for (Inflow& inflow : result.inflows) {
        inflow.column = nearest_sample(inflow.column, from.width, onto.width);
        inflow.row = nearest_sample(inflow.row, from.height, onto.height);
    }
    if (tiling && tiling->bed_offsets)
        result.tiling->bed_offsets = share(regridded(Job(), *tiling->bed_offsets, onto));
    if (!lake_levels) return result;
    Field levels(onto);
    for (int row = 0; row < onto.height; ++row) {
        const auto known = lake_levels->row(nearest_sample(row, onto.height, from.height));
        for (int column = 0; column < onto.width; ++column)
            levels.at(0, column, row) = known[nearest_sample(column, onto.width, from.width)];
    }
    result.lake_levels = share(std::move(levels));
    return result;
}

} // namespace cratona
