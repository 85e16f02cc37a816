#include "base/portable_math.hpp"
#include "export/map_raster.hpp"
#include "grid/resample.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

/// Smooth on the sphere, with no symmetry for a wrong face or a flip to hide behind.
double lopsided(const Direction& at) {
    const double length = std::hypot(at[0], at[1], at[2]);
    return (at[0] + 2 * at[1] + 3.5 * at[2]) / length + at[0] * at[1] / (length * length);
}

std::vector<float> laid_out(const Field& planet, const Layout& layout) {
    const Map map{
        .read_values = [&](const Probe& probe, Batch& values) { probe.read(planet, values); },
        .grid = planet.grid()};
    const Raster raster = float_raster(map, layout, false);
    std::vector<float> values(layout.size.area());
    for (int y = 0; y < layout.size.height; ++y) raster.read_row(y, &values[y * layout.size.width]);
    return values;
}

/// The table of the OpenGL and KTX specifications.
Direction cube_map_direction(int face, int x, int y, int size) {
    const double s = (2.0 * x + 1) / size - 1;
    const double t = (2.0 * y + 1) / size - 1;
    return std::array<Direction, 6>{
        {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}}[face];
}

Field equirect_picture(int width) {
    Field picture(Grid::plane(equirect_size(width), 1, 1));
    for (int y = 0; y < width / 2; ++y) {
        for (int x = 0; x < width; ++x) {
            const double latitude = pi / 2 - (y + 0.5) * 2 * pi / width;
            const double longitude = (x + 0.5) * 2 * pi / width - pi;
            picture.at(0, x, y) = static_cast<float>(
                lopsided({std::cos(latitude) * std::sin(longitude), std::sin(latitude),
                          std::cos(latitude) * std::cos(longitude)}));
        }
    }
    picture.finish();
    return picture;
}

const Grid cube = Grid::cube(48, 1);
/// A tenth of the largest step from one cell to the next. The cube's corners come nearest to it.
constexpr double tolerance = 0.012;

RC_GTEST_PROP(Cube, FindsThePointThatADirectionCameFrom, ()) {
    const auto inside = [] { return *rc::gen::inRange(-999, 1000) / 1000.0; };
    const FacePoint point{*rc::gen::inRange(0, 6), inside(), inside()};
    const FacePoint found = face_point_of(direction_of(lat_lon_of(direction_of(point))));
    RC_ASSERT(found.face == point.face);
    RC_ASSERT(std::hypot(found.s - point.s, found.t - point.t) < 1e-12);
}

TEST(Layout, EquirectIsRightAtEveryPixelPolesAndEdgesIncluded) {
    EXPECT_LT(largest_difference(laid_out(field_of(cube, lopsided), equirect_layout(600)),
                                 values_of(equirect_picture(600))),
              tolerance);
}

TEST(Layout, FacesAndCrossFollowTheCubeMapConvention) {
    constexpr int size = 70;
    const Field planet = field_of(cube, lopsided);
    const auto cross = laid_out(planet, cross_layout(size));
    const std::array<int, 6> cross_cells{6, 4, 1, 9, 5, 7};
    for (int face = 0; face < 6; ++face) {
        const auto pixels = laid_out(planet, face_layout(face, size));
        for (int i = 0; i < size * size; ++i) {
            const int x = i % size;
            const int y = i / size;
            ASSERT_NEAR(pixels[i], lopsided(cube_map_direction(face, x, y, size)), tolerance);
            const int row = cross_cells[face] / 4 * size + y;
            ASSERT_EQ(cross[row * 4 * size + cross_cells[face] % 4 * size + x], pixels[i]);
        }
    }
    EXPECT_TRUE(std::isnan(cross.front()));
}

TEST(Layout, GlobeFacesItsPlaceWithNorthUpAndEastToTheRight) {
    const LatLon facing{0.4, -2};
    const LatLon middle = lat_lon_of(globe_direction(facing, 0, 0).value());
    EXPECT_NEAR(middle.latitude, facing.latitude, 1e-12);
    EXPECT_NEAR(middle.longitude, facing.longitude, 1e-12);
    EXPECT_NEAR(lat_lon_of(globe_direction(facing, 0, std::sin(0.3)).value()).latitude, 0.7, 1e-12);
    EXPECT_GT(lat_lon_of(globe_direction(facing, 0.2, 0).value()).longitude, facing.longitude);
    EXPECT_FALSE(globe_direction(facing, 0.8, 0.8));
}

TEST(Resample, WrapsAMapOfAnySizeAroundTheCube) {
    for (const int width : {120, 192, 900}) {
        const Field planet =
            resample_planet(Job(), equirect_picture(width), PlanetPicture::equirect, cube);
        EXPECT_LT(largest_difference(values_of(planet), values_of(field_of(cube, lopsided))), 5e-3)
            << width;
    }
}

RC_GTEST_PROP(Resample, KeepsASlopeAtAnySize, ()) {
    const auto any_grid = [] {
        return Grid::plane({*rc::gen::inRange(2, 60), *rc::gen::inRange(2, 60)}, 10, 10);
    };
    const auto slope = [](const Direction& at) { return at[0] - 2 * at[1]; };
    const Grid from = any_grid();
    const Grid to = any_grid();
    const double error =
        largest_difference(values_of(resample_plane(Job(), field_of(from, slope), to)),
                           values_of(field_of(to, slope)));
    // Shrinking by a fraction shifts a sample by up to a tenth of a cell.
    RC_ASSERT(error < 1e-4 + 0.1 * (from.cell_x + 2 * from.cell_y));
}

} // namespace
} // namespace cratona::test
