#pragma once

#include "base/simd.hpp"
#include "grid/field.hpp"

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace cratona {

/// Few enough that a kernel's arrays stay in the first-level cache.
inline constexpr int batch_size = 256;

/// One value for each point of a batch. Entries past the batch's count mean nothing.
/// It claims no vector's alignment, and kernels must not count on any: GCC 12 gives only 16 bytes
/// to the temporary in `batch = function()`, whatever its type asks for.
struct Batch : std::array<float, batch_size> {};

/// A batch of positions in metres from the world's centre. On flat land x runs east, y south, and
/// z is 0; on a planet they lie on the sphere.
struct Points {
    Batch x{};
    Batch y{};
    Batch z{};
    int count = 0;

    [[nodiscard]] Direction at(int i) const { return {x[i], y[i], z[i]}; }
    void put(int i, const Direction& position) {
        x[i] = static_cast<float>(position[0]);
        y[i] = static_cast<float>(position[1]);
        z[i] = static_cast<float>(position[2]);
    }
};

/// The points moved by `metres` along unit vectors.
[[nodiscard]] Points stepped(const Points& points, const Points& headings, float metres);

/// Gives the positions of a grid's samples.
class GridPoints {
public:
    explicit GridPoints(const Grid& grid);

    [[nodiscard]] const Grid& grid() const { return grid_; }

    /// As many samples of the row as fit, from `first_column` on.
    void fill(int row, int first_column, Points& points) const {
        fill({.right = grid_.width}, row, first_column, points);
    }
    /// The same up to the rect's right edge, and moved back by its shift.
    void fill(const SampleRect& rect, int row, int first_column, Points& points) const;
    /// Any samples, up to a batch of them.
    void fill(std::span<const Cell> cells, Points& points) const;

private:
    [[nodiscard]] double y_of(int row) const {
        return (row - (grid_.height - 1) / 2.0) * grid_.cell_y;
    }

    Grid grid_;
    std::vector<float> across_; ///< For each column: its x, or its tangent on the cube.
};

/// The positions of a row of points on a face of the cube, from their tangents.
void put_on_sphere(int face, std::span<const float> across, float down, double sphere_radius,
                   Points& points);

/// The point loop: hands every sample's position and value to `work`, in batches and in parallel.
using PointWork = std::function<void(const Points&, std::span<float> values)>;
void for_each_point(const Job& job, Field& field, const PointWork& work);

/// The same for a rect. Each batch is a run of samples from `column` on.
using RunWork = std::function<void(const Points&, int row, int column)>;
void for_each_run(const Job& job, const GridPoints& grid_points, const SampleRect& rect,
                  const RunWork& work);

} // namespace cratona
