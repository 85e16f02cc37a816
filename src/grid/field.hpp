#pragma once

#include "base/buffer.hpp"
#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "grid/cube.hpp"
#include "grid/sample_rect.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace cratona {

/// A sample's place in the storage of a field: an index into `data()`.
using Cell = std::int32_t;

/// One value for each sample of a grid. Every face has a border of one ghost cell that continues
/// it, so stencils and the sampler need not know where faces meet.
///
/// Write the rows, then call `finish`.
template <class T>
class BasicField {
public:
    /// The values start undefined.
    explicit BasicField(const Grid& grid);
    BasicField(const Grid& grid, T value);

    [[nodiscard]] BasicField copy() const;

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] std::size_t byte_size() const { return stored_count() * sizeof(T); }
    [[nodiscard]] Bands bands() const { return Bands::of(grid_.rows(), grid_.width); }

    /// All values, ghosts included, to be indexed by `Cell`.
    [[nodiscard]] T* data() { return values_.data(); }
    [[nodiscard]] const T* data() const { return values_.data(); }
    [[nodiscard]] T& operator[](Cell cell) { return values_[cell]; }
    [[nodiscard]] const T& operator[](Cell cell) const { return values_[cell]; }
    [[nodiscard]] Cell cell_of(const T& value) const { return static_cast<Cell>(&value - data()); }
    /// Values from one row of a face to the next.
    [[nodiscard]] std::ptrdiff_t stride() const { return grid_.width + 2; }
    /// `x` and `y` may be one step outside the face.
    [[nodiscard]] T& at(int face, int x, int y) { return values_[offset(face, x, y)]; }
    [[nodiscard]] const T& at(int face, int x, int y) const { return values_[offset(face, x, y)]; }
    /// A row numbered through all faces, without its ghosts.
    [[nodiscard]] std::span<T> row(int row) { return {&values_[row_offset(row)], row_length()}; }
    [[nodiscard]] std::span<const T> row(int row) const {
        return {&values_[row_offset(row)], row_length()};
    }

    /// Fills the ghost cells and, if the grid wraps, makes opposite edges equal.
    void fill_ghosts();
    /// The same, if only the samples of the disc have changed since.
    void fill_ghosts(const Disc& changed);
    /// Fills the ghost cells and measures the range.
    void finish();
    /// Lowest and highest value, as they are now.
    [[nodiscard]] Range measured_range() const;
    /// The same at no cost, as of `finish`.
    [[nodiscard]] Range range() const { return range_; }

private:
    [[nodiscard]] std::size_t row_length() const { return static_cast<std::size_t>(grid_.width); }
    [[nodiscard]] std::size_t stored_count() const {
        return Size{grid_.width + 2, (grid_.height + 2) * grid_.faces()}.area();
    }
    [[nodiscard]] std::ptrdiff_t offset(int face, int x, int y) const {
        return (face * (grid_.height + 2) + y + 1) * stride() + x + 1;
    }
    [[nodiscard]] std::ptrdiff_t row_offset(int row) const {
        return offset(row / grid_.height, 0, row % grid_.height);
    }

    Grid grid_;
    Buffer<T> values_;
    Range range_;
};

using Field = BasicField<float>;
using FieldPtr = std::shared_ptr<const Field>;

/// Finishes a field and makes it immutable.
[[nodiscard]] FieldPtr share(Field field);

/// Makes a field one that can be changed: without a copy, if nothing else holds it.
[[nodiscard]] Field unshared(FieldPtr field);

/// Applies `change` to every value, in parallel.
template <class Change>
void transform(const Job& job, Field& field, const Change& change) {
    for_each_band(job, field.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            for (float& value : field.row(row)) value = change(value);
        }
    });
}

/// Joins each value with that of another field on the same grid, and fills the ghosts.
template <class Join>
void combine(const Job& job, Field& field, const Field& other, const Join& join) {
    for_each_band(job.silent(), field.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row)
            std::ranges::transform(field.row(row), other.row(row), field.row(row).begin(), join);
    });
    field.fill_ghosts();
}

/// Gives each sample the value of `formula(cell)`, in parallel, and fills the ghosts. Of this
/// field, the formula may read only that cell.
template <class Formula>
void rewrite(const Job& job, Field& field, const Formula& formula) {
    constexpr int samples_per_band = 1 << 14;
    const Grid& grid = field.grid();
    for_each_band(job.silent(), Bands::of(grid.rows(), grid.width, samples_per_band),
                  [&](Band band) {
                      run_wide([&] {
                          const Formula own = formula;
                          float* const values = field.data();
                          for (int row = band.begin; row < band.end; ++row) {
                              const Cell first = field.cell_of(field.row(row).front());
                              const Cell end = first + grid.width;
                              CRATONA_INDEPENDENT_STEPS
                              for (Cell cell = first; cell < end; ++cell) values[cell] = own(cell);
                          }
                      });
                  });
    field.fill_ghosts();
}

/// A new field that is written in that way.
template <class Formula>
[[nodiscard]] Field computed(const Job& job, const Grid& grid, const Formula& formula) {
    Field field(grid);
    rewrite(job, field, formula);
    return field;
}

/// Each value becomes `mirror` less itself.
[[nodiscard]] Field mirrored(const Job& job, Field field, double mirror);

/// The lowest and highest of some values, of which there is at least one.
template <class T>
[[nodiscard]] Range range_of(std::span<const T> values);

} // namespace cratona
