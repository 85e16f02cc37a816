#include "grid/cells.hpp"

#include "base/portable_math.hpp"
#include "base/simd.hpp"

#include <numeric>

namespace cratona {

Cells::Cells(const Grid& grid)
    : grid_(grid),
      columns_(grid.width - (grid.wrap ? 1 : 0)),
      face_rows_(grid.height - (grid.wrap ? 1 : 0)),
      stride_(grid.width + 2),
      padded_(padded_for_simd(columns_)) {
    link_faces();
    if (grid.is_planet()) {
        measure_cube();
    } else {
        measure_plane();
    }
}

void Cells::link_faces() {
    beyond_.assign(Size{4 * grid_.faces(), std::max(columns_, face_rows_) + 2}.area(), no_cell);
    if (has_border()) return;
    const auto link = [&](FaceCell place) {
        const auto there = grid_.wrap ? std::optional(FaceCell{0, wrapped(place.x, columns_),
                                                               wrapped(place.y, face_rows_)})
                                      : cell_beyond(place, columns_);
        if (there) beyond_[ring_index(place)] = slot(*there);
    };
    for (int face = 0; face < grid_.faces(); ++face) {
        for (int x = -1; x <= columns_; ++x) {
            for (const int y : {-1, face_rows_}) link({face, x, y});
        }
        for (int y = 0; y < face_rows_; ++y) {
            for (const int x : {-1, columns_}) link({face, x, y});
        }
    }
}

void Cells::measure_plane() {
    for (const CellStep step : ways) {
        const double length = length_of({step.x * grid_.cell_x, step.y * grid_.cell_y, 0});
        per_length_.insert(per_length_.end(), padded_, static_cast<float>(1 / length));
    }
    // An inner row, then one on the border, whose samples stand for half as much ground.
    const double on_border = has_border() ? 0.5 : 1;
    for (const double row_share : {1.0, on_border}) {
        for (int x = 0; x < columns_; ++x) {
            const double share = row_share * (x == 0 || x == columns_ - 1 ? on_border : 1);
            areas_.push_back(static_cast<float>(share * grid_.cell_x * grid_.cell_y));
        }
    }
}

/// All faces are alike, so one is measured.
void Cells::measure_cube() {
    const int size = columns_;
    tangents_ = cell_tangents(size);
    per_length_.assign(Size{8 * size, padded_}.area(), 1);
    areas_.resize(Size{size, size}.area());
    for_each_band(Job(), Bands::of(size, size, 1 << 13), [&](Band band) {
        std::vector<Direction> positions;
        for (int y = band.begin - 1; y <= band.end; ++y) {
            for (int x = -1; x <= size; ++x) {
                const Cell cell = at({0, x, y});
                positions.push_back(cell == no_cell ? Direction{} : position(cell));
            }
        }
        for (int y = band.begin; y < band.end; ++y) {
            const Direction* row = &positions[(y - band.begin + 1) * stride_ + 1];
            for (int way = 0; way < 8; ++way) {
                float* to = &per_length_[Size{y * 8 + way, padded_}.area()];
                for (int x = 0; x < size; ++x)
                    to[x] = static_cast<float>(1 / length_of(row[x + offset(way)] - row[x]));
            }
            for (int x = 0; x < size; ++x) {
                const float across = 1 + tangents_[x] * tangents_[x];
                const float down = 1 + tangents_[y] * tangents_[y];
                const float depth = across + down - 1;
                areas_[y * size + x] = across * down / (depth * std::sqrt(depth));
            }
        }
    });
    const double face_area = 4 * pi * grid_.radius * grid_.radius / 6;
    const double scale = face_area / std::accumulate(areas_.begin(), areas_.end(), 0.0);
    for (float& area : areas_) area = static_cast<float>(area * scale);
}

const float* Cells::areas(int row) const {
    if (grid_.is_planet()) return &areas_[Size{row % face_rows_, columns_}.area()];
    return &areas_[is_outer_row(row) ? columns_ : 0];
}

Direction Cells::on_sphere(FaceCell place) const {
    const CubeFace& face = cube_faces[place.face];
    const Direction way =
        face.normal + face.right * tangents_[place.x] + face.down * tangents_[place.y];
    return way * (grid_.radius / length_of(way));
}

Direction Cells::shortest_on_tile(Direction line) const {
    line[0] -= std::round(line[0] / grid_.length_x()) * grid_.length_x();
    line[1] -= std::round(line[1] / grid_.length_y()) * grid_.length_y();
    return line;
}

Cell Cells::nearest(const Direction& position) const {
    const auto held = [&](double cell, int count) {
        const auto index = static_cast<int>(std::floor(cell + 0.5));
        return grid_.wrap ? wrapped(index, count) : std::clamp(index, 0, count - 1);
    };
    if (!grid_.is_planet()) {
        return slot({0, held(position[0] / grid_.cell_x + (grid_.width - 1) / 2.0, columns_),
                     held(position[1] / grid_.cell_y + (grid_.height - 1) / 2.0, face_rows_)});
    }
    const FacePoint point = face_point_of(position);
    return slot({point.face, held(cell_at_tangent(point.s, columns_), columns_),
                 held(cell_at_tangent(point.t, columns_), columns_)});
}

} // namespace cratona
