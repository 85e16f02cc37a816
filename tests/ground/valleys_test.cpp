// Erosion at true scale.
#include "ground/processes.hpp"
#include "shapes/shape_checks.hpp"
#include "sim/erosion/hillslopes.hpp"

namespace cratona::test {
namespace {

TEST(TrueScale, ASteadyCrestHasTheCurvatureOfCreep) {
    constexpr float uplift = 0.5F;
    for (const float diffusivity : {100.0F, 400.0F}) {
        // A ridge between two seas, on which no stream ever drains enough to cut.
        const Grid grid = Grid::plane({21, 5}, 160, 32, true);
        Field heights =
            field_of(grid, [](const Direction& at) { return std::abs(at[0]) > 75 ? -1e-3 : 1; });
        const HillslopeGround ground{Field(grid, uplift), Field(grid, 1), Field(grid, 1e3F),
                                     Field(grid, 1), Field(grid, 0)};
        Hillslopes slopes(grid, {diffusivity, 1e9F, 0.4F}, 1);
        for (int step = 0; step < 2000; ++step)
            slopes.advance(Job(), slopes.longest_step(), ground, heights);

        const double curvature =
            (heights.at(0, 8, 2) - 2 * heights.at(0, 10, 2) + heights.at(0, 12, 2)) / (16 * 16);
        EXPECT_NEAR(curvature * diffusivity / uplift, -1, 0.01) << diffusivity;
    }
}

TEST(TrueScale, ASteadyStreamHasTheSlopeOfItsLaw) {
    // So narrow and long that water runs straight down its one row to the sea.
    const Grid grid = Grid::plane({101, 2}, 1e4, 1e6);
    Field heights = field_of(grid, [](const Direction& at) { return (at[0] + 4950) / 100; });
    const HillslopeGround ground{Field(grid, 200), Field(grid, 1), Field(grid, 1e3F),
                                 Field(grid, 0), Field(grid, 0)};
    Hillslopes slopes(grid, {1, 1e6F, 0.4F}, 1);
    for (int step = 0; step < 100; ++step) slopes.advance(Job(), 10, ground, heights);

    for (int x = 2; x < 100; x += 9) {
        const double area = (100.5 - x) * 100 * 5e5;
        const double slope = (heights.at(0, x, 0) - heights.at(0, x - 1, 0)) / 100;
        // Streams cut towards a least slope of 0.004.
        EXPECT_NEAR((slope - 0.004) * (std::pow(area, 0.4) - std::pow(1e6, 0.4)) / 200, 1, 0.01)
            << x;
    }
}

/// How often a walk along the rows goes from falling to rising, in each kilometre.
double valleys_per_km(const Field& heights) {
    int count = 0;
    const Grid& grid = heights.grid();
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 2; x < grid.width - 2; ++x) {
            const float here = heights.at(0, x, y);
            count +=
                static_cast<int>(here < heights.at(0, x - 1, y) && here <= heights.at(0, x + 1, y));
        }
    }
    return count / (grid.height * grid.length_x() / 1000);
}

TEST(TrueScale, ALargerWorldHasMoreValleysAndNotLargerOnes) {
    const auto spacing_at = [](int extent, int size, const char* method) {
        return valleys_per_km(
            *terrain_of(document_of("hills", {fmt::format("world.extent={}", extent),
                                              fmt::format("world.size={}", size), method}))
                 .heights);
    };
    const double usual = spacing_at(2000, 257, "erosion.method=ground");
    EXPECT_THAT(usual, testing::AllOf(testing::Gt(2), testing::Lt(8)));
    EXPECT_NEAR(spacing_at(3000, 385, "erosion.method=ground") / usual, 1, 0.25);
    EXPECT_NEAR(spacing_at(4000, 513, "erosion.method=ground") / usual, 1, 0.25);
    EXPECT_GT(spacing_at(2000, 257, "erosion.method=miniature") /
                  spacing_at(4000, 257, "erosion.method=miniature"),
              1.6);
}

TEST(TrueScale, ValleysHaveFlatFloorsWithAChannelInThem) {
    const Terrain hills = terrain_of(document_of("hills", {"world.extent=2000"}));
    const Field& sediment = *hills.channel(sediment_channel);
    const auto on_floors =
        degrees_where(*hills.heights, [&](Cell cell) { return sediment[cell] > 2; });
    const auto on_slopes =
        degrees_where(*hills.heights, [&](Cell cell) { return sediment[cell] == 0; });
    EXPECT_GT(on_floors.size(), on_slopes.size() / 100);
    EXPECT_LT(quantile_of(on_floors, 0.5), 7);
    EXPECT_GT(quantile_of(on_slopes, 0.5), 12);
    // The banks.
    EXPECT_GT(quantile_of(on_floors, 0.98), 12);
    EXPECT_LT(ponded_share(*hills.heights), 0.02);
}

TEST(TrueScale, CutsNoSummitAndNoLowlandOffLevel) {
    for (const char* seed : {"world.seed=1", "world.seed=2"}) {
        const FieldPtr hills = terrain_of(document_of("hills", {"world.size=513", seed})).heights;
        const Range range = hills->range();
        EXPECT_LT(share_above(values_of(*hills), range.high - 0.05), 1e-4) << seed;
        EXPECT_GT(share_above(values_of(*hills), range.low + 0.001), 0.999) << seed;
    }
}

TEST(TrueScale, KeepsACraterLakeOnlyIfAskedTo) {
    const LandFormula crater = [](double x, double y) {
        return 300 - std::abs(std::hypot(x, y) - 350) / 3;
    };
    const auto ponded = [&](const char* lakes) {
        return ponded_share(
            *processed(crater, {"+erosion", "erosion.method=ground", "erosion.amount=0.5", lakes})
                 .heights);
    };
    EXPECT_GT(ponded("erosion.lakes=1"), 0.04);
    EXPECT_LT(ponded("erosion.lakes=0"), 0.01);
}

TEST(TrueScale, IsWhatANewLayerTakesOnFlatLandOfAFittingSize) {
    const auto added = [](const char* preset, const Assignments& steps) {
        return built(document_of(preset, steps), {"+erosion"}).layers.back().settings;
    };
    EXPECT_EQ(added("plasma", {}).text("method"), "ground");
    for (const char* extent : {"world.extent=2000", "world.extent=30000"})
        EXPECT_EQ(added("hills", {extent}).number("valley_size"), 1);
    EXPECT_EQ(added("simplex", {"world.extent=50"}).text("method"), "miniature");
    EXPECT_EQ(added("simplex", {"world.extent=500km"}).text("method"), "miniature");
    EXPECT_EQ(added("planet", {}).text("method"), "miniature");
}

TEST(TrueScale, TilesWithoutASeam) {
    const FieldPtr tile =
        terrain_of(document_of("hills", {"world.size=257", "world.extent=1000", "world.wrap=true"}))
            .heights;
    const auto bend_at = [&](int x) {
        double sum = 0;
        for (int y = 0; y < 257; ++y)
            sum += std::abs(tile->at(0, x - 1, y) - 2 * tile->at(0, x, y) + tile->at(0, x + 1, y));
        return sum;
    };
    EXPECT_LT(bend_at(0), 1.5 * std::max(bend_at(2), bend_at(254)));
}

} // namespace
} // namespace cratona::test
