#include "grid/layout.hpp"

#include "base/portable_math.hpp"

#include <Eigen/Geometry>

#include <cmath>

namespace cratona {
namespace {

Direction face_pixel(int face, int x, int y, int face_size) {
    const double pixel = 2.0 / face_size;
    return direction_of({face, (x + 0.5) * pixel - 1, (y + 0.5) * pixel - 1});
}

std::optional<Direction> direction_in_cross(Share share) {
    for (int face = 0; face < 6; ++face) {
        const double s = 2 * (4 * share.x - cube_faces[face].cross_column) - 1;
        const double t = 2 * (3 * share.y - cube_faces[face].cross_row) - 1;
        if (std::abs(s) <= 1 && std::abs(t) <= 1) return normalised(direction_of({face, s, t}));
    }
    return std::nullopt;
}

Share share_in_cross(const Direction& direction) {
    const FacePoint point = face_point_of(direction);
    const CubeFace& face = cube_faces[point.face];
    return {(face.cross_column + (point.s + 1) / 2) / 4, (face.cross_row + (point.t + 1) / 2) / 3};
}

Eigen::Matrix3d rotation_to(LatLon facing) {
    return (Eigen::AngleAxisd(facing.longitude, Eigen::Vector3d::UnitY()) *
            Eigen::AngleAxisd(-facing.latitude, Eigen::Vector3d::UnitX()))
        .toRotationMatrix();
}

std::optional<Direction> on_disc(const Eigen::Matrix3d& to_planet, double right, double up) {
    const double depth_squared = 1 - right * right - up * up;
    if (depth_squared < 0) return std::nullopt;
    const Eigen::Vector3d ground = to_planet * Eigen::Vector3d(right, up, std::sqrt(depth_squared));
    return Direction{ground.x(), ground.y(), ground.z()};
}

} // namespace

Layout equirect_layout(int width, double meridian) {
    const double middle = meridian * radians_per_degree;
    const Size size = equirect_size(width);
    std::vector<float> sines;
    std::vector<float> cosines;
    for (int x = 0; x < width; ++x) {
        const double longitude = middle + pi * ((2.0 * x + 1 - width) / width);
        sines.push_back(static_cast<float>(portable::sin(longitude)));
        cosines.push_back(static_cast<float>(portable::cos(longitude)));
    }
    std::vector<float> tangents;
    for (int y = 0; y < size.height; ++y) {
        const double latitude = pi / 2 * ((size.height - 2.0 * y - 1) / size.height);
        tangents.push_back(static_cast<float>(portable::tan(latitude)));
    }
    Layout layout{.size = size, .is_equirect = true};
    layout.directions = [=](int row, int column, Points& directions) {
        std::copy_n(&sines[column], directions.count, directions.x.begin());
        directions.y.fill(tangents[row]);
        std::copy_n(&cosines[column], directions.count, directions.z.begin());
    };
    layout.direction_at = [=](Share share) {
        return direction_of(LatLon{(0.5 - share.y) * pi, middle + (share.x - 0.5) * 2 * pi});
    };
    layout.share_of = [=](const Direction& direction) {
        const LatLon place = lat_lon_of(direction);
        return Share{std::remainder(place.longitude - middle, 2 * pi) / (2 * pi) + 0.5,
                     0.5 - place.latitude / pi};
    };
    return layout;
}

Layout face_layout(int face, int face_size) {
    return {{face_size, face_size}, [=](int row, int column, Points& directions) {
                for (int i = 0; i < directions.count; ++i) {
                    directions.put(i, face_pixel(face, column + i, row, face_size));
                }
            }};
}

Layout cross_layout(int face_size) {
    std::array<std::array<int, 4>, 3> face_at{};
    for (auto& row : face_at) row.fill(-1);
    for (int face = 0; face < 6; ++face) {
        face_at[cube_faces[face].cross_row][cube_faces[face].cross_column] = face;
    }
    const auto fill = [=](int row, int column, Points& directions) {
        for (int i = 0; i < directions.count; ++i) {
            const int x = column + i;
            const int face = face_at[row / face_size][x / face_size];
            directions.put(i, face < 0
                                  ? Direction{}
                                  : face_pixel(face, x % face_size, row % face_size, face_size));
        }
    };
    return {{4 * face_size, 3 * face_size}, fill, direction_in_cross, share_in_cross};
}

Layout atlas_layout(int side) {
    return {{3 * side, 2 * side}, [=](int row, int column, Points& directions) {
                const auto tangent = [=](int sample) {
                    return 2.0 * (sample % side) / (side - 1) - 1;
                };
                for (int i = 0; i < directions.count; ++i) {
                    directions.put(i, direction_of({row / side * 3 + (column + i) / side,
                                                    tangent(column + i), tangent(row)}));
                }
            }};
}

Layout globe_layout(Size size, const GlobeCamera& camera) {
    return {size,
            [=, to_planet = rotation_to(camera.facing)](int row, int column, Points& directions) {
                const double up = (camera.centre_y - (row + 0.5)) / camera.radius;
                for (int i = 0; i < directions.count; ++i) {
                    const double right = (column + i + 0.5 - camera.centre_x) / camera.radius;
                    directions.put(i, on_disc(to_planet, right, up).value_or(Direction{}));
                }
            }};
}

std::optional<Direction> globe_direction(LatLon facing, double right, double up) {
    return on_disc(rotation_to(facing), right, up);
}

} // namespace cratona
