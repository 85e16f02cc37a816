// A separable nine-tap binomial filter, which approximates a Gaussian, on a small lattice in the
// disc's tangent plane. The lattice is read back through a quadratic B-spline.
#include "sim/filter/local_blur.hpp"

#include "base/portable_math.hpp"
#include "grid/probe.hpp"

namespace cratona {

LocalBlur::LocalBlur(const Field& heights, const Disc& disc)
    : LocalBlur(heights, disc.centre, bearings_at(heights.grid(), disc.centre),
                2 * disc.radius / (kept - 3)) {}

LocalBlur::LocalBlur(const Field& heights, const Direction& centre, const Bearings& bearings,
                     double step)
    : east_(centre, bearings.east, step), south_(centre, bearings.south, step) {
    // The binomial filter.
    constexpr std::array<float, 2 * reach + 1> filter{1, 8, 28, 56, 70, 56, 28, 8, 1};
    constexpr float per_total = 1.0F / 256;
    const Grid& grid = heights.grid();
    const double radius_squared = grid.radius * grid.radius;

    Points points{.count = sampled};
    Batch row;
    for (int y = 0; y < sampled; ++y) {
        for (int x = 0; x < sampled; ++x) {
            const Direction aside = bearings.east * ((x - (sampled - 1) / 2.0) * step) +
                                    bearings.south * ((y - (sampled - 1) / 2.0) * step);
            const double depth = std::sqrt(std::max(0.0, radius_squared - dot(aside, aside)));
            points.put(x, (grid.is_planet() ? bearings.up * depth : centre) + aside);
        }
        Probe(grid, points).read(heights, row);

        std::array<float, kept> across{};
        for (int tap = 0; tap <= 2 * reach; ++tap) {
            for (int x = 0; x < kept; ++x) across[x] += row[x + tap] * (filter[tap] * per_total);
        }
        for (int node = std::max(0, y - 2 * reach); node <= std::min(y, kept - 1); ++node) {
            const float weight = filter[y - node] * per_total;
            for (int x = 0; x < kept; ++x) nodes_[node][x] += across[x] * weight;
        }
    }
}

void LocalBlur::read(const Points& points, Batch& values) const {
    // Stops just short, so that the spline's three nodes stay on the lattice.
    static constexpr float last_start = kept - 2.001F;
    const auto in_nodes = [](float from_centre) {
        return std::min(std::max(from_centre + (kept - 2) / 2.0F, 0.0F), last_start);
    };
    for (int i = 0; i < points.count; ++i) {
        const float x = in_nodes(east_(points, i));
        const float y = in_nodes(south_(points, i));
        const auto left = static_cast<int>(x);
        const auto top = static_cast<int>(y);
        const auto across = spline_weights(x - static_cast<float>(left));
        const auto down = spline_weights(y - static_cast<float>(top));
        const auto line = [&](int row) {
            const float* node = &nodes_[top + row][left];
            return (node[0] * across[0] + node[1] * across[1] + node[2] * across[2]) * down[row];
        };
        values[i] = line(0) + line(1) + line(2);
    }
}

} // namespace cratona
