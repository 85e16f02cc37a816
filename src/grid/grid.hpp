#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace cratona {

enum class Shape { flat, planet };

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t area() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    bool operator==(const Size&) const = default;
};

/// Where the samples of a terrain lie.
///
/// Flat: one face whose samples include both edges, row 0 in the north, centred on the origin.
/// Planet: the six faces of an equi-angular cube sphere (see cube.hpp), sampled at cell centres.
/// Rows are numbered through all faces.
struct Grid {
    Shape shape = Shape::flat;
    int width = 0; ///< Of one face.
    int height = 0;
    double cell_x = 0; ///< Metres between samples; on a planet, at the middle of a face.
    double cell_y = 0;
    double radius = 0;
    bool wrap = false; ///< Flat only: the last row and column repeat the first.
    /// Flat only: for a part of the land, the metres east and south at which its middle lies. Its
    /// own positions count from there.
    double shift_x = 0;
    double shift_y = 0;

    /// `length_x` and `length_y` are the metres from the first sample to the last.
    static Grid plane(Size size, double length_x, double length_y, bool wrap = false);
    static Grid cube(int face_size, double radius);

    [[nodiscard]] bool is_planet() const { return shape == Shape::planet; }
    [[nodiscard]] bool has_border() const { return !is_planet() && !wrap; }
    /// The same ground with other samples.
    [[nodiscard]] Grid with_size(Size size) const {
        if (is_planet()) return cube(size.width, radius);
        Grid other = plane(size, length_x(), length_y(), wrap);
        other.shift_x = shift_x;
        other.shift_y = shift_y;
        return other;
    }
    /// Of flat land: so many of its samples, from a column and a row on. They may lie beyond it.
    [[nodiscard]] Grid part(int column, int row, Size size) const;
    [[nodiscard]] Size size() const { return {width, height}; }
    [[nodiscard]] int faces() const { return is_planet() ? 6 : 1; }
    [[nodiscard]] int rows() const { return faces() * height; }
    [[nodiscard]] std::size_t samples() const { return Size{width, rows()}.area(); }
    [[nodiscard]] double coarsest_cell() const { return std::max(cell_x, cell_y); }
    [[nodiscard]] double length_x() const { return cell_x * (width - 1); }
    [[nodiscard]] double length_y() const { return cell_y * (height - 1); }
    /// What a central difference spans at a sample of a flat row or column. At a plain border the
    /// ghost repeats the sample.
    [[nodiscard]] int cells_spanned(int at, int count) const {
        return !wrap && (at == 0 || at == count - 1) ? 1 : 2;
    }
    [[nodiscard]] std::uint64_t key() const;

    bool operator==(const Grid&) const = default;
};

/// An interval, with both its ends.
struct Range {
    double low = 0;
    double high = 0;

    [[nodiscard]] double span() const { return high - low; }
    [[nodiscard]] Range united(Range other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    bool operator==(const Range&) const = default;
};

} // namespace cratona
