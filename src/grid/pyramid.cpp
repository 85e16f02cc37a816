#include "grid/pyramid.hpp"

#include <cmath>
#include <numbers>

namespace cratona {
namespace {

/// Cells that are this much wider count as the same.
constexpr double same_cells = 1.1;

} // namespace

Pyramid Pyramid::from_cell(const Grid& grid, double metres, int most_cells) {
    constexpr int fewest_cells = 8;
    int cells = fewest_cells;
    while (cells < most_cells &&
           Pyramid(grid, cells).level(0).coarsest_cell() > std::numbers::sqrt2 * metres)
        cells *= 2;
    return {grid, cells};
}

Grid Pyramid::level_near(const Grid& grid, double metres, int most_cells) {
    return from_cell(grid,
                     std::max(metres, same_cells * grid.coarsest_cell() / std::numbers::sqrt2),
                     most_cells)
        .level(0);
}

Grid Pyramid::level(int number) const {
    if (grid_.is_planet()) return Grid::cube(coarsest_cells_ << number, grid_.radius);
    // Rounding to floats hides the last-digit differences between sizes.
    const double across = static_cast<float>(grid_.length_x());
    const double down = static_cast<float>(grid_.length_y());
    const auto samples = [&](double length) {
        const auto cells = std::lround(coarsest_cells_ * length / std::max(across, down));
        return (std::max(2, static_cast<int>(cells)) << number) + 1;
    };
    return Grid::plane({samples(across), samples(down)}, across, down, grid_.wrap);
}

int Pyramid::last() const {
    int number = 0;
    while (level(number).coarsest_cell() > same_cells * grid_.coarsest_cell()) ++number;
    return number;
}

int Pyramid::nearest(double metres) const {
    const int finest = last();
    int number = 0;
    while (number < finest && level(number).coarsest_cell() > std::numbers::sqrt2 * metres)
        ++number;
    return number;
}

std::vector<Grid> Pyramid::grids_up_to(int last) const {
    std::vector all{grid_};
    for (int number = 0; number <= last; ++number) {
        const Grid its = level(number);
        if (its != grid_) all.push_back(its);
    }
    return all;
}

} // namespace cratona
