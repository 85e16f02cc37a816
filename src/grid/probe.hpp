#pragma once

#include "grid/field.hpp"
#include "grid/points.hpp"

#include <cstdint>

namespace cratona {

/// Where a batch of places falls between the cells of a grid.
struct Taps {
    /// Of the cell up and to the left, counted from the first ghost; -1 off the planet.
    std::array<std::int32_t, batch_size> index;
    Batch right; ///< How far towards the next cell, from 0 to 1.
    Batch down;
};

/// The one sampler. It finds a batch of places once, and then reads any field of that grid there.
class Probe {
public:
    /// Consecutive samples of the grid itself.
    Probe(int row, int column, int count) : count_(count), row_(row), column_(column) {}
    /// Positions, or on a planet any directions. Values are interpolated, across the edges of faces
    /// too. Beyond flat land they are those of its edge, unless it wraps.
    Probe(const Grid& grid, const Points& places);
    Probe(const Grid& grid, const Points&& places) = delete;

    [[nodiscard]] int count() const { return count_; }
    /// Null for consecutive samples, which start at `row` and `column`. They must still exist.
    [[nodiscard]] const Points* places() const { return places_; }
    [[nodiscard]] int row() const { return row_; }
    [[nodiscard]] int column() const { return column_; }

    /// Places off the planet read as NaN.
    template <class T>
    void read(const BasicField<T>& field, Batch& values) const;
    /// Through a cubic spline: smooth in its slopes too, but it may overshoot. For places only.
    void read_smooth(const Field& field, Batch& values) const;
    /// The nearest sample, for classes.
    void read_nearest(const Field& field, Batch& values) const;

private:
    int count_;
    int row_ = -1;
    int column_ = 0;
    const Points* places_ = nullptr;
    Taps taps_;
};

/// The same as `Probe::read`, and 0 if there is no field.
[[nodiscard]] inline Batch read_or_zero(const FieldPtr& field, const Probe& probe) {
    Batch values{};
    if (field) probe.read(*field, values);
    return values;
}

/// What a probe would read at one place.
[[nodiscard]] float value_at(const Field& field, const Direction& place);

/// What `read` gives at every sample of a grid. The result is not finished.
[[nodiscard]] Field sampled(const Job& job, const Grid& grid,
                            const std::function<void(const Probe&, Batch&)>& read);

enum class Sampling { linear, smooth };

/// The same ground on another grid, with its ghosts filled. Nothing is averaged where it shrinks.
[[nodiscard]] Field regridded(const Job& job, const Field& field, const Grid& grid,
                              Sampling sampling = Sampling::linear);

} // namespace cratona
