// Finite differences on a grid of latitudes and longitudes. Steady advection and diffusion are
// discretised by first-order upwind and five-point stencils, and solved by a fixed number of
// Gauss-Seidel sweeps. Rows are periodic, and nothing crosses the poles. Smoothing is by recursive
// exponential filters.
#include "sim/climate/sheet.hpp"

#include "base/portable_math.hpp"

#include <numeric>

namespace cratona {

float Sheet::column_width(int row) {
    static const auto widths = [] {
        std::array<float, rows> all{};
        for (int index = 0; index < rows; ++index) {
            // Held open at the poles, where nothing would otherwise get round.
            constexpr double narrowest_ring = 0.12;
            const double ring =
                std::max(narrowest_ring, portable::cos(latitude(index) * radians_per_degree));
            all[index] = static_cast<float>(ring * row_height);
        }
        return all;
    }();
    return widths[row];
}

float Sheet::eastward(int cell) const {
    return (values_[east_of(cell)] - values_[west_of(cell)]) / (2 * column_width(cell / columns));
}

float Sheet::northward(int cell) const {
    return (values_[north_of(cell)] - values_[south_of(cell)]) / (2 * row_height);
}

float Sheet::row_mean(int row) const {
    const auto first = values_.begin() + row * columns;
    return std::accumulate(first, first + columns, 0.0F) / columns;
}

Sheet Sheet::trailed(float reach) const {
    Sheet result;
    for (int row = 0; row < rows; ++row) {
        const float share = column_width(row) / (column_width(row) + std::abs(reach));
        float trail = row_mean(row);
        // Twice round, so that it does not matter where the map is cut.
        for (int step = 0; step < 2 * columns; ++step) {
            const int cell =
                row * columns + (reach > 0 ? step % columns : columns - 1 - step % columns);
            result[cell] = trail = lerp(trail, values_[cell], share);
        }
    }
    return result;
}

Sheet Sheet::trailed_by_latitude(float reach) const {
    Sheet result = *this;
    const float share = row_height / (row_height + std::abs(reach));
    const int back = reach > 0 ? -columns : columns;
    for (int step = 0; step < cells / 2 - columns; ++step) {
        const int south = reach > 0 ? cells / 2 + columns + step : cells - columns - 1 - step;
        const int north = cells - 1 - south;
        result[south] = lerp(result[south + back], result[south], share);
        result[north] = lerp(result[north - back], result[north], share);
    }
    return result;
}

Sheet Sheet::spread(float reach) const {
    Sheet result = trailed(reach).trailed(-reach);
    const float share = row_height / (row_height + reach);
    for (int cell = columns; cell < cells; ++cell)
        result[cell] = lerp(result[cell - columns], result[cell], share);
    for (int cell = cells - columns - 1; cell >= 0; --cell)
        result[cell] = lerp(result[cell + columns], result[cell], share);
    return result;
}

Transport::Transport(const Wind& wind, const Sheet& mixing) {
    for (int cell = 0; cell < Sheet::cells; ++cell) {
        const auto weight = [&](float towards_here, float length) {
            return (std::max(towards_here, 0.0F) + mixing[cell] / length) / length;
        };
        const float width = Sheet::column_width(cell / Sheet::columns);
        const std::array weights{weight(wind.north[cell], Sheet::row_height),
                                 weight(-wind.north[cell], Sheet::row_height),
                                 weight(wind.east[cell], width), weight(-wind.east[cell], width)};
        links_.push_back({{Sheet::south_of(cell), Sheet::north_of(cell), Sheet::west_of(cell),
                           Sheet::east_of(cell)},
                          weights,
                          std::accumulate(weights.begin(), weights.end(), 0.0F)});
    }
}

} // namespace cratona
