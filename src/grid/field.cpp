#include "grid/field.hpp"

#include "base/portable_math.hpp"
#include "grid/cube.hpp"

#include <array>
#include <cmath>
#include <vector>

namespace cratona {
namespace {

template <class T>
T stored(double value) {
    return static_cast<T>(std::is_integral_v<T> ? value + 0.5 : value);
}

template <class T>
void repeat_first_edges(BasicField<T>& field) {
    const Grid& grid = field.grid();
    for (int y = 0; y < grid.height; ++y) field.row(y).back() = field.row(y).front();
    std::ranges::copy(field.row(0), field.row(grid.height - 1).begin());
}

/// Ghosts repeat the border, or come from the far side if the grid wraps.
template <class T>
void fill_plane_ghosts(BasicField<T>& field) {
    const Grid& grid = field.grid();
    const auto before = [&](int count) { return grid.wrap ? count - 2 : 0; };
    const auto after = [&](int count) { return grid.wrap ? 1 : count - 1; };
    for (int y = 0; y < grid.height; ++y) {
        field.at(0, -1, y) = field.at(0, before(grid.width), y);
        field.at(0, grid.width, y) = field.at(0, after(grid.width), y);
    }
    for (int x = -1; x <= grid.width; ++x) {
        field.at(0, x, -1) = field.at(0, x, before(grid.height));
        field.at(0, x, grid.height) = field.at(0, x, after(grid.height));
    }
}

/// A ghost lies on the line through the next face's outermost cells, but between two of them. These
/// are the places, in cells along any edge.
const std::vector<double>& ghost_places(int size) {
    // The same size is asked for again and again.
    thread_local std::vector<double> places;
    if (std::ssize(places) == size) return places;
    places.resize(size);
    const double beyond = cell_tangent(size, size);
    for (int cell = 0; cell < (size + 1) / 2; ++cell) {
        places[cell] = cell_at_tangent(cell_tangent(cell, size) / beyond, size);
        places[size - 1 - cell] = size - 1 - places[cell];
    }
    return places;
}

/// Fills `count` ghosts along an edge, from the `first` on, rightwards or downwards.
template <class T>
void fill_edge_ghosts(BasicField<T>& field, FaceCell first, bool runs_down, int count) {
    const int size = field.grid().width;
    const std::vector<double>& places = ghost_places(size);
    const FaceCell start{first.face, runs_down ? first.x : 0, runs_down ? 0 : first.y};
    const FaceCell there = cell_beyond(start, size).value();
    const bool along_column = dot(cube_faces[first.face].normal, cube_faces[there.face].right) != 0;
    const bool is_reversed = (along_column ? there.y : there.x) != 0;
    const T* line =
        along_column ? &field.at(there.face, there.x, 0) : &field.at(there.face, 0, there.y);
    const std::ptrdiff_t step = along_column ? field.stride() : 1;

    T* ghost = &field.at(first.face, first.x, first.y);
    const int from = runs_down ? first.y : first.x;
    for (int cell = from; cell < from + count; ++cell, ghost += runs_down ? field.stride() : 1) {
        const double along = places[is_reversed ? size - 1 - cell : cell];
        const int before = static_cast<int>(std::floor(along));
        std::array<double, 4> near{};
        for (int i = 0; i < 4; ++i) near[i] = line[std::clamp(before - 1 + i, 0, size - 1) * step];
        // A straight line would blur the ghosts, which shows as a seam in shading.
        const double value = cubic(near[0], near[1], near[2], near[3], along - before);
        *ghost = stored<T>(std::clamp(value, std::ranges::min(near), std::ranges::max(near)));
    }
}

/// Fills the ghosts that lie beside the rect.
template <class T>
void fill_cube_ghosts(BasicField<T>& field, const SampleRect& rect) {
    const int size = field.grid().width;
    const int face = rect.face;
    const int rows = rect.bottom - rect.top;
    const int columns = rect.right - rect.left;
    if (rect.left == 0) fill_edge_ghosts(field, {face, -1, rect.top}, true, rows);
    if (rect.right == size) fill_edge_ghosts(field, {face, size, rect.top}, true, rows);
    if (rect.top == 0) fill_edge_ghosts(field, {face, rect.left, -1}, false, columns);
    if (rect.bottom == size) fill_edge_ghosts(field, {face, rect.left, size}, false, columns);
    // Only three cells meet at a corner of the cube.
    for (const int x : {-1, size}) {
        for (const int y : {-1, size}) {
            const int inner_x = std::clamp(x, 0, size - 1);
            const int inner_y = std::clamp(y, 0, size - 1);
            const double sum = static_cast<double>(field.at(face, inner_x, inner_y)) +
                               field.at(face, x, inner_y) + field.at(face, inner_x, y);
            field.at(face, x, y) = stored<T>(sum / 3);
        }
    }
}

} // namespace

template <class T>
Range range_of(std::span<const T> values) {
    // Separate running extremes let the compiler use vectors without reordering anything.
    constexpr std::size_t lanes = 32;
    std::array<T, lanes> low{};
    low.fill(values.front());
    std::array<T, lanes> high = low;
    const auto take = [&](std::size_t lane, T value) {
        low[lane] = value < low[lane] ? value : low[lane];
        high[lane] = value > high[lane] ? value : high[lane];
    };
    for (; values.size() >= lanes; values = values.subspan(lanes)) {
#pragma GCC unroll 1
        for (std::size_t i = 0; i < lanes; ++i) take(i, values[i]);
    }
    for (std::size_t i = 0; i < values.size(); ++i) take(i, values[i]);
    return {static_cast<double>(std::ranges::min(low)),
            static_cast<double>(std::ranges::max(high))};
}

template <class T>
BasicField<T>::BasicField(const Grid& grid) : grid_(grid), values_(stored_count()) {}

template <class T>
BasicField<T>::BasicField(const Grid& grid, T value) : BasicField(grid) {
    std::fill_n(data(), stored_count(), value);
    range_ = {static_cast<double>(value), static_cast<double>(value)};
}

template <class T>
BasicField<T> BasicField<T>::copy() const {
    BasicField twin(grid_);
    constexpr int values_per_band = 1 << 18;
    for_each_band(Job(), {static_cast<int>(stored_count()), values_per_band}, [&](Band band) {
        std::copy(data() + band.begin, data() + band.end, twin.data() + band.begin);
    });
    twin.range_ = range_;
    return twin;
}

template <class T>
void BasicField<T>::fill_ghosts() {
    if (grid_.is_planet()) {
        const std::vector<SampleRect> faces = faces_of(grid_);
        return for_each_band(Job(), {6, 1},
                             [&](Band band) { fill_cube_ghosts(*this, faces[band.index]); });
    }
    if (grid_.wrap) repeat_first_edges(*this);
    fill_plane_ghosts(*this);
}

template <class T>
void BasicField<T>::fill_ghosts(const Disc& changed) {
    // A ghost of the cube is interpolated from cells up to two away.
    for (const SampleRect& rect : rects_of(grid_, changed, 4)) {
        if (rect.left > 0 && rect.top > 0 && rect.right < grid_.width && rect.bottom < grid_.height)
            continue;
        if (!grid_.is_planet()) return fill_ghosts();
        fill_cube_ghosts(*this, rect);
    }
}

template <class T>
void BasicField<T>::finish() {
    fill_ghosts();
    range_ = measured_range();
}

template <class T>
Range BasicField<T>::measured_range() const {
    std::vector<Range> of_rows(grid_.rows());
    for_each_band(Job(), bands(), [&](Band band) {
        for (int y = band.begin; y < band.end; ++y) of_rows[y] = range_of<T>(row(y));
    });
    Range whole = of_rows.front();
    for (const Range& of_row : of_rows) whole = whole.united(of_row);
    return whole;
}

Field mirrored(const Job& job, Field field, double mirror) {
    transform(job.silent(), field, [=](float value) { return static_cast<float>(mirror - value); });
    field.finish();
    return field;
}

FieldPtr share(Field field) {
    field.finish();
    return std::make_shared<Field>(std::move(field));
}

Field unshared(FieldPtr field) {
    const FieldPtr taken = std::move(field);
    if (taken.use_count() > 1) return taken->copy();
    return std::move(*std::const_pointer_cast<Field>(taken));
}

template class BasicField<float>;
template class BasicField<std::uint16_t>;
template class BasicField<std::uint8_t>;
template Range range_of(std::span<const float>);

} // namespace cratona
