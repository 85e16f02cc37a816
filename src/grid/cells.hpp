#pragma once

#include "grid/field.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace cratona {

inline constexpr Cell no_cell = -1;

struct CellStep {
    int x;
    int y;
};

/// To the eight neighbours, clockwise from the right. Opposite ways lie four apart.
inline constexpr std::array<CellStep, 8> ways{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The cells of some rows, with the ghosts between them.
struct CellRange {
    Cell first;
    unsigned length;

    [[nodiscard]] bool holds(Cell cell) const {
        return static_cast<unsigned>(cell - first) < length;
    }
};

/// The samples of a grid as a graph, with true lengths and areas. Algorithms on it need not know
/// whether the ground is bounded, tiles or is a sphere. The repeated edges of a tile are no cells.
class Cells {
public:
    explicit Cells(const Grid& grid);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] int columns() const { return columns_; }
    /// Through all faces.
    [[nodiscard]] int rows() const { return face_rows_ * grid_.faces(); }
    /// The length of an array with an entry for every cell.
    [[nodiscard]] std::size_t storage_size() const {
        return Size{stride_, (grid_.height + 2) * grid_.faces()}.area();
    }
    [[nodiscard]] std::size_t byte_size() const {
        return (per_length_.size() + areas_.size() + beyond_.size()) * sizeof(float);
    }
    /// Whether water can leave over a border.
    [[nodiscard]] bool has_border() const { return grid_.has_border(); }

    [[nodiscard]] Cell first_of(int row) const {
        return slot({row / face_rows_, 0, row % face_rows_});
    }
    [[nodiscard]] CellRange range_of(Band rows) const {
        const Cell first = first_of(rows.begin);
        return {first, static_cast<unsigned>(first_of(rows.end - 1) + columns_ - first)};
    }
    [[nodiscard]] int row_of(Cell cell) const {
        const FaceCell place = place_of(cell);
        return place.face * face_rows_ + place.y;
    }
    [[nodiscard]] int offset(int way) const { return ways[way].y * stride_ + ways[way].x; }
    [[nodiscard]] FaceCell place_of(Cell cell) const {
        const int line = cell / stride_;
        return {line / (grid_.height + 2), cell % stride_ - 1, line % (grid_.height + 2) - 1};
    }
    /// Up to one step outside the face. There is none beyond a border or a corner of the cube.
    [[nodiscard]] Cell at(FaceCell place) const {
        const bool is_inside =
            place.x >= 0 && place.x < columns_ && place.y >= 0 && place.y < face_rows_;
        return is_inside ? slot(place) : beyond_[ring_index(place)];
    }
    [[nodiscard]] Cell neighbour(FaceCell place, int way) const {
        return at({place.face, place.x + ways[way].x, place.y + ways[way].y});
    }
    [[nodiscard]] FaceCell place_in_row(int row, int x) const {
        return {row / face_rows_, x, row % face_rows_};
    }
    [[nodiscard]] Cell nearest(const Direction& position) const;

    /// In the sense of `Points`.
    [[nodiscard]] Direction position(FaceCell place) const {
        if (grid_.is_planet()) return on_sphere(place);
        return {(place.x - (grid_.width - 1) / 2.0) * grid_.cell_x,
                (place.y - (grid_.height - 1) / 2.0) * grid_.cell_y, 0};
    }
    [[nodiscard]] Direction position(Cell cell) const { return position(place_of(cell)); }
    /// The shortest straight line, which may cross the edge of a tile.
    [[nodiscard]] Direction between(const Direction& from, const Direction& to) const {
        return grid_.wrap ? shortest_on_tile(to - from) : to - from;
    }

    /// One over the metres to a neighbour, for each cell of row `y` of any face, and on to the end
    /// of the last vector.
    [[nodiscard]] const float* per_length(int y, int way) const {
        return &per_length_[Size{(grid_.is_planet() ? y * 8 : 0) + way, padded_}.area()];
    }
    /// Square metres, for each cell of a row. They add up to the whole ground.
    [[nodiscard]] const float* areas(int row) const;

    /// Hands each row's number and first cell to `work`, in parallel.
    template <class Work>
    void for_each_row(const Job& job, const Work& work) const {
        for_each_band(job, bands(), [&](Band band) {
            for (int row = band.begin; row < band.end; ++row) work(row, first_of(row));
        });
    }
    /// Calls `work(cell)` in parallel. It must write to that cell alone.
    template <class Work>
    void for_each(const Job& job, const Work& work) const {
        for_each_row(job, [&](int /*row*/, Cell first) {
            run_wide([&work, first, end = first + columns_] {
                const Work own = work;
                CRATONA_INDEPENDENT_STEPS
                for (Cell cell = first; cell < end; ++cell) own(cell);
            });
        });
    }
    [[nodiscard]] Bands bands() const { return Bands::of(rows(), columns_, 1 << 13); }

    /// Copies row `y` of a face, from -1 up, with the cell before and the cell after it.
    template <class T>
    void copy_row(const T* values, int face, int y, T where_none, T* copy) const {
        const auto read = [&](int x) {
            const Cell cell = at({face, x, y});
            copy[x + 1] = cell == no_cell ? where_none : values[cell];
        };
        if (y < 0 || y == face_rows_) {
            for (int x = 0; x < columns_; ++x) read(x);
        } else {
            std::copy_n(values + slot({face, 0, y}), columns_, copy + 1);
        }
        read(-1);
        read(columns_);
    }
    [[nodiscard]] bool is_outer_row(int y) const { return y == 0 || y == face_rows_ - 1; }

private:
    [[nodiscard]] Cell slot(FaceCell place) const {
        return (place.face * (grid_.height + 2) + place.y + 1) * stride_ + place.x + 1;
    }
    [[nodiscard]] int ring_index(FaceCell place) const {
        const int side = std::max(columns_, face_rows_) + 2;
        if (place.y < 0 || place.y == face_rows_)
            return (4 * place.face + (place.y < 0 ? 0 : 1)) * side + place.x + 1;
        return (4 * place.face + (place.x < 0 ? 2 : 3)) * side + place.y;
    }
    [[nodiscard]] Direction on_sphere(FaceCell place) const;
    [[nodiscard]] Direction shortest_on_tile(Direction line) const;
    void link_faces();
    void measure_plane();
    void measure_cube();

    Grid grid_;
    int columns_;
    int face_rows_;
    int stride_;
    int padded_;
    std::vector<float> tangents_;
    std::vector<Cell> beyond_; ///< The cells just outside each face.
    std::vector<float> per_length_;
    std::vector<float> areas_;
};

} // namespace cratona
