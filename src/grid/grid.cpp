#include "grid/grid.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"

namespace cratona {

Grid Grid::plane(Size size, double length_x, double length_y, bool wrap) {
    return {.shape = Shape::flat,
            .width = size.width,
            .height = size.height,
            .cell_x = length_x / (size.width - 1),
            .cell_y = length_y / (size.height - 1),
            .wrap = wrap};
}

Grid Grid::cube(int face_size, double radius) {
    const double cell = radius * (pi / 2) / face_size;
    return {.shape = Shape::planet,
            .width = face_size,
            .height = face_size,
            .cell_x = cell,
            .cell_y = cell,
            .radius = radius};
}

Grid Grid::part(int column, int row, Size size) const {
    Grid cut = *this;
    cut.width = size.width;
    cut.height = size.height;
    cut.shift_x += (column + (size.width - width) / 2.0) * cell_x;
    cut.shift_y += (row + (size.height - height) / 2.0) * cell_y;
    return cut;
}

std::uint64_t Grid::key() const {
    return hash_of(is_planet(), width, height, cell_x, cell_y, radius, wrap, shift_x, shift_y);
}

} // namespace cratona
