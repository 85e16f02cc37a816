#include "ground/processes.hpp"
#include "shapes/shape_checks.hpp"

namespace cratona::test {
namespace {

double level_plain(double /*x*/, double /*y*/) {
    return 100;
}

TEST(Dunes, SlipFacesStandAtTheAngleOfReposeOnLevelAndOnSlopingGround) {
    for (const double tilt : {0.0, 0.06, -0.06}) {
        const FieldPtr heights =
            processed([=](double x, double) { return tilt * x; },
                      {"world.size=513", "world.extent=700", "+dunes", "dunes.supply=1"})
                .heights;
        auto steep = degrees_where(*heights, [](Cell) { return true; });
        std::erase_if(steep, [](float degrees) { return degrees < 28; });
        ASSERT_GT(steep.size(), 5000);
        EXPECT_NEAR(quantile_of(steep, 0.5), 33, 0.7) << tilt;
        EXPECT_LT(quantile_of(steep, 0.99), 36) << tilt;
    }
}

TEST(Dunes, SlipFacesLookAwayFromTheWind) {
    for (const double wind : {270.0, 30.0}) {
        const FieldPtr heights =
            processed(level_plain, {"world.size=513", "+dunes", fmt::format("dunes.wind={}", wind)})
                .heights;
        double east = 0;
        double north = 0;
        for (int y = 1; y < 512; ++y) {
            for (int x = 1; x < 512; ++x) {
                const double rise_east = heights->at(0, x + 1, y) - heights->at(0, x - 1, y);
                const double rise_north = heights->at(0, x, y - 1) - heights->at(0, x, y + 1);
                if (std::hypot(rise_east, rise_north) < heights->grid().cell_x) continue;
                east += rise_east;
                north += rise_north;
            }
        }
        EXPECT_NEAR(std::remainder(std::atan2(east, north) / radians_per_degree - wind, 360), 0, 8);
    }
}

TEST(Dunes, GoFromLoneBarchansToASeaOfRidges) {
    const auto covered = [](const char* supply) {
        return share_above(
            values_of(*processed(level_plain, {"world.extent=4000", "+dunes", supply})
                           .channel(sand_channel)),
            1);
    };
    EXPECT_EQ(covered("dunes.supply=0"), 0);
    EXPECT_THAT(covered("dunes.supply=0.15"), testing::AllOf(testing::Gt(0.01), testing::Lt(0.25)));
    EXPECT_GT(covered("dunes.supply=1"), 0.99);
}

TEST(Dunes, LieAroundAHillAndKeepOutOfItsLeeAndTheSea) {
    const LandFormula land = [](double x, double y) {
        return y > 800 ? -20 : 30 + cone_of(200, 220)(x + 300, y);
    };
    const Terrain terrain =
        processed(land, {"world.sea=true", "+dunes", "dunes.supply=1", "dunes.spacing=100"});
    const Field& sand = *terrain.channel(sand_channel);
    EXPECT_EQ(value_at(sand, {-300, 0, 0}), 0);
    EXPECT_EQ(value_at(sand, {0, 900, 0}), 0);
    const auto steepest_at = [&](int y) {
        const Cell first = sand.cell_of(sand.at(0, 122, y));
        return std::ranges::max(degrees_where(
            *terrain.heights, [&](Cell cell) { return cell >= first && cell < first + 12; }));
    };
    EXPECT_LT(steepest_at(128), 10);
    EXPECT_GT(steepest_at(40), 15);
}

TEST(Dunes, HoldNoLakesSinceWaterRunsUnderThem) {
    const Document slope =
        built(document_of("hills", {"world.size=257", "world.extent=2000", "noise.high=135"}),
              {"+dunes", "dunes.supply=1"});
    const Surface surface = surface_of(slope);
    EXPECT_GT(ponded_share(*surface.terrain().heights), 0.1);
    EXPECT_LT(share_above(map_values(surface, "water"), 0.5), 0.005);
}

} // namespace
} // namespace cratona::test
