// The cube that planets are stored on, in the orientation of OpenGL and KTX cube maps.
// North is +Y and longitude is atan2(x, z).
#pragma once

#include "grid/direction.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace cratona {

struct CubeFace {
    std::string_view name;
    Direction normal;
    Direction right;
    Direction down;
    int cross_column; ///< Its place in the 4x3 cross.
    int cross_row;
};

inline constexpr std::array<CubeFace, 6> cube_faces{{
    {"px", {1, 0, 0}, {0, 0, -1}, {0, -1, 0}, 2, 1},
    {"nx", {-1, 0, 0}, {0, 0, 1}, {0, -1, 0}, 0, 1},
    {"py", {0, 1, 0}, {1, 0, 0}, {0, 0, 1}, 1, 0},
    {"ny", {0, -1, 0}, {1, 0, 0}, {0, 0, -1}, 1, 2},
    {"pz", {0, 0, 1}, {1, 0, 0}, {0, -1, 0}, 1, 1},
    {"nz", {0, 0, -1}, {-1, 0, 0}, {0, -1, 0}, 3, 1},
}};

/// A point in the plane of a face: `s` to the right and `t` downwards, from -1 to 1 on the cube.
struct FacePoint {
    int face;
    double s;
    double t;
};

[[nodiscard]] Direction direction_of(FacePoint point);
[[nodiscard]] FacePoint face_point_of(const Direction& direction);

/// A sample of a face, from its top left.
struct FaceCell {
    int face;
    int x;
    int y;
};

/// The cell of another face that lies at a place one step outside a face. None at a corner.
[[nodiscard]] std::optional<FaceCell> cell_beyond(FaceCell place, int face_size);

/// In radians.
struct LatLon {
    double latitude;
    double longitude;
};

[[nodiscard]] Direction direction_of(LatLon place);
[[nodiscard]] LatLon lat_lon_of(const Direction& direction);

/// The `s` or `t` of a cell's centre. Cells span equal angles, which keeps their areas within 30%.
[[nodiscard]] double cell_tangent(double cell, int face_size);
/// The inverse of `cell_tangent`.
[[nodiscard]] double cell_at_tangent(double tangent, int face_size);
/// `cell_tangent` of every cell along a face.
[[nodiscard]] std::vector<float> cell_tangents(int face_size);

} // namespace cratona
