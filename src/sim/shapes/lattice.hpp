#pragma once

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/spot.hpp"

#include <queue>

namespace cratona {

/// Spots in rows, at whole multiples of a step. They stay where they are when the box changes.
class SpotLattice {
public:
    SpotLattice(const SpotBox& box, double step)
        : step_(step),
          first_{std::floor(box.low.x / step) * step, std::floor(box.low.y / step) * step},
          columns_(2 + static_cast<int>((box.high.x - first_.x) / step)),
          rows_(2 + static_cast<int>((box.high.y - first_.y) / step)) {}

    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int size() const { return columns_ * rows_; }

    [[nodiscard]] Spot spot(int node) const {
        const int row = node / columns_;
        return first_ +
               Spot{static_cast<double>(node % columns_), static_cast<double>(row)} * step_;
    }

    [[nodiscard]] Spots spots() const {
        Spots all(size());
        for (int node = 0; node < size(); ++node) all[node] = spot(node);
        return all;
    }

    /// The node that many steps away, or -1 beyond the edge.
    [[nodiscard]] int beside(int node, int right, int down) const {
        const int column = node % columns_ + right;
        const int row = node / columns_ + down;
        return column < 0 || column >= columns_ || row < 0 || row >= rows_
                   ? -1
                   : row * columns_ + column;
    }

    [[nodiscard]] int nearest(Spot spot) const {
        const Spot steps = (spot - first_) * per_step_;
        return static_cast<int>(std::clamp(steps.y + 0.5, 0.0, rows_ - 1.0)) * columns_ +
               static_cast<int>(std::clamp(steps.x + 0.5, 0.0, columns_ - 1.0));
    }

    /// Interpolates between values at the nodes.
    [[nodiscard]] float read(std::span<const float> values, Spot spot) const {
        const float x =
            quick::clamp(static_cast<float>((spot.x - first_.x) * per_step_), 0, last_column_);
        const float y =
            quick::clamp(static_cast<float>((spot.y - first_.y) * per_step_), 0, last_row_);
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        const float* corner = &values[row * columns_ + column];
        const float right = x - static_cast<float>(column);
        return lerp(lerp(corner[0], corner[1], right),
                    lerp(corner[columns_], corner[columns_ + 1], right),
                    y - static_cast<float>(row));
    }

private:
    double step_;
    double per_step_ = 1 / step_;
    Spot first_;
    int columns_;
    int rows_;
    /// Just short of the last, so that a node lies beyond each place that is read.
    float last_column_ = static_cast<float>(columns_) - 1.001F;
    float last_row_ = static_cast<float>(rows_) - 1.001F;
};

/// Costs and numbers, the cheapest first. Equal costs come in the order of their numbers.
using CheapestFirst =
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>>;

} // namespace cratona
