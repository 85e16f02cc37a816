// How the ground maps onto the scale model and its levels.
#pragma once

#include "sim/erosion/model.hpp"
#include "sim/flow/flow_graph.hpp"

#include <cmath>

namespace cratona {

/// The grids of the levels, which depend on the ground and not on the size that is asked for.
class Pyramid {
public:
    Pyramid(const Grid& grid, int coarsest_cells) : grid_(grid), coarsest_cells_(coarsest_cells) {}

    [[nodiscard]] Grid level(int number) const {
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

    /// The level that works on the grid itself; 0 if even level 0 is finer.
    [[nodiscard]] int last() const {
        /// Cells that are this much wider count as the same.
        constexpr double tolerance = 1.1;
        int number = 0;
        while (level(number).coarsest_cell() > tolerance * grid_.coarsest_cell()) ++number;
        return number;
    }

private:
    Grid grid_;
    int coarsest_cells_;
};

/// Turns the world's metres into the model's, and back.
class ModelScale {
public:
    ModelScale(const Field& coarsest, std::optional<double> sea_level, double drowned_share)
        : across_(coarsest_model_cell / coarsest.grid().coarsest_cell()) {
        // Base level without a sea, in shares of the range of heights above the lowest ground.
        constexpr double base_with_border = -0.02;
        constexpr double base_without_border = 0.06;
        const Range range = coarsest.range();
        has_sea_ = sea_level && *sea_level > range.low;
        const bool has_border = coarsest.grid().has_border();
        // With no sea and no border, the lowest ground takes the water.
        const double base_share = has_border ? base_with_border : base_without_border;
        base_ = has_sea_ ? *sea_level : range.low + base_share * range.span();
        if (has_sea_)
            base_ -= std::min(drowned_share * (range.high - base_), (base_ - range.low) / 2);
        up_ = range.high > base_ ? model_relief / (range.high - base_) : 0;
    }

    /// Whether there is no land to erode.
    [[nodiscard]] bool is_empty() const { return up_ == 0 || up_ > greatest_stretch; }
    [[nodiscard]] bool has_sea() const { return has_sea_; }

    [[nodiscard]] Grid grid(Grid real) const {
        real.cell_x *= across_;
        real.cell_y *= across_;
        real.radius *= across_;
        return real;
    }
    [[nodiscard]] float height(float real) const {
        return static_cast<float>((real - base_) * up_);
    }
    [[nodiscard]] float real_height(float model) const {
        return static_cast<float>(model / up_ + base_);
    }
    [[nodiscard]] float real_thickness(float model) const {
        return static_cast<float>(model / up_);
    }

    [[nodiscard]] Field heights(const Job& job, const Field& real) const {
        const float floor = has_sea_ || !real.grid().has_border() ? no_sea : 0;
        return converted(job, real, grid(real.grid()),
                         [&](float value) { return std::max(floor, height(value)); });
    }

    template <class Change>
    [[nodiscard]] static Field converted(const Job& job, const Field& from, const Grid& grid,
                                         const Change& change) {
        Field to(grid);
        for_each_band(job.silent(), to.bands(), [&](Band band) {
            for (int row = band.begin; row < band.end; ++row)
                std::ranges::transform(from.row(row), to.row(row).begin(), change);
        });
        to.fill_ghosts();
        return to;
    }

private:
    /// Land that would have to be stretched more than this counts as level.
    static constexpr double greatest_stretch = 1e9;

    double across_;
    double base_;
    double up_;
    bool has_sea_;
};

} // namespace cratona
