#include "grid/cube.hpp"

#include "base/portable_math.hpp"

#include <cmath>

namespace cratona {

Direction direction_of(FacePoint point) {
    const CubeFace& face = cube_faces[point.face];
    Direction direction{};
    for (int axis = 0; axis < 3; ++axis) {
        direction[axis] =
            face.normal[axis] + point.s * face.right[axis] + point.t * face.down[axis];
    }
    return direction;
}

FacePoint face_point_of(const Direction& direction) {
    int axis = std::abs(direction[1]) > std::abs(direction[0]) ? 1 : 0;
    if (std::abs(direction[2]) > std::abs(direction[axis])) axis = 2;
    const int index = 2 * axis + (direction[axis] < 0 ? 1 : 0);
    const CubeFace& face = cube_faces[index];
    const double depth = std::abs(direction[axis]);
    return {index, dot(direction, face.right) / depth, dot(direction, face.down) / depth};
}

std::optional<FaceCell> cell_beyond(FaceCell place, int face_size) {
    const auto is_outside = [&](int cell) { return cell < 0 || cell >= face_size; };
    if (is_outside(place.x) && is_outside(place.y)) return std::nullopt;
    // In half cells from the cube's centre, with the step folded down over the edge.
    const auto folded = [&](int cell) {
        return std::clamp(2 * cell + 1 - face_size, -face_size, face_size);
    };
    const CubeFace& from = cube_faces[place.face];
    const Direction point =
        from.normal * (face_size - 1) + from.right * folded(place.x) + from.down * folded(place.y);
    const int face = face_point_of(point).face;
    const auto along = [&](const Direction& axis) {
        return (static_cast<int>(dot(point, axis)) + face_size - 1) / 2;
    };
    return FaceCell{face, along(cube_faces[face].right), along(cube_faces[face].down)};
}

Direction direction_of(LatLon place) {
    const double ring = portable::cos(place.latitude);
    return {ring * portable::sin(place.longitude), portable::sin(place.latitude),
            ring * portable::cos(place.longitude)};
}

LatLon lat_lon_of(const Direction& direction) {
    const double ring = std::sqrt(direction[0] * direction[0] + direction[2] * direction[2]);
    return {portable::atan2(direction[1], ring), portable::atan2(direction[0], direction[2])};
}

double cell_tangent(double cell, int face_size) {
    return portable::tan(pi / 4 * ((2 * cell + 1 - face_size) / face_size));
}

double cell_at_tangent(double tangent, int face_size) {
    return (portable::atan2(tangent, 1) / (pi / 4) * face_size + face_size - 1) / 2;
}

std::vector<float> cell_tangents(int face_size) {
    std::vector<float> tangents(face_size);
    for (int cell = 0; cell < face_size; ++cell) {
        tangents[cell] = static_cast<float>(cell_tangent(cell, face_size));
    }
    return tangents;
}

} // namespace cratona
