#include "sim/relief/hillshade.hpp"

#include "grid/points.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

/// Lambert's law, for a sun in the north-west and 45 degrees up.
double lambert(double rise_to_east, double rise_to_north) {
    return (0.5 * rise_to_east - 0.5 * rise_to_north + std::sqrt(0.5)) /
           std::hypot(rise_to_east, rise_to_north, 1);
}

TEST(Hillshade, LightsASlopeByLambertsLawUpToItsBorder) {
    const Field slope = field_of(Grid::plane({9, 7}, 80, 30),
                                 [](const Direction& at) { return 0.2 * at[0] + 0.1 * at[1]; });
    const ShadeField shade = hillshade(Job(), slope, 2);
    EXPECT_NEAR(shade.range().low / 65535, lambert(0.4, -0.2), 1e-4);
    EXPECT_NEAR(shade.range().high / 65535, lambert(0.4, -0.2), 1e-4);
}

TEST(Hillshade, LightsEveryFaceOfAPlanetFromTheNorthWest) {
    const Grid grid = Grid::cube(64, 1);
    const auto height = [](const Direction& at) {
        return 0.2 * at[0] + 0.1 * at[1] - 0.15 * at[2];
    };
    const ShadeField shade = hillshade(Job(), field_of(grid, height), 1);
    for (int row = 0; row < grid.rows(); ++row) {
        for (int x = 0; x < grid.width; ++x) {
            const LatLon at = lat_lon_of(
                direction_of({row / 64, cell_tangent(x, 64), cell_tangent(row % 64, 64)}));
            // The sun fades towards the poles.
            if (std::abs(at.latitude) > 1) continue;
            const auto rise = [&](double north, double east) {
                return (height(direction_of(LatLon{at.latitude + north, at.longitude + east})) -
                        height(direction_of(at))) /
                       1e-6;
            };
            ASSERT_NEAR(shade.row(row)[x] / 65535.0,
                        lambert(rise(0, 1e-6) / std::cos(at.latitude), rise(1e-6, 0)), 0.012);
        }
    }
}

} // namespace
} // namespace cratona::test
