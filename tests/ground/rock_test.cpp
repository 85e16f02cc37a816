// Strata and weathering.
#include "ground/processes.hpp"
#include "sim/filter/blur.hpp"
#include "sim/strata/beds.hpp"
#include "sim/weathering/scree.hpp"
#include "support/files.hpp"

namespace cratona::test {
namespace {

TEST(Strata, BenchingLetsNoLevelPassAnother) {
    const Beds beds({.seed = 5, .thickness = 40, .contrast = 1, .caprock = 300});
    for (const Beds& set : {beds, beds.tiers(), beds.partings()}) {
        float before = -1e9F;
        for (int step = -2000; step < 2000; ++step) {
            const float level = static_cast<float>(step) / 4;
            const float benched = level + set.benching(level, 0.3F, 1);
            ASSERT_GT(benched, before) << level;
            before = benched;
        }
    }
}

/// The mean slope at each height, in steps of 5 m from 50 to 350 m.
std::vector<float> slopes_by_height(const Field& heights) {
    std::vector<float> means;
    for (int from = 50; from < 350; from += 5) {
        const auto degrees = degrees_where(heights, [&](Cell cell) {
            return heights[cell] >= static_cast<float>(from) &&
                   heights[cell] < static_cast<float>(from + 5);
        });
        means.push_back(static_cast<float>(quantile_of(degrees, 0.5)));
    }
    return means;
}

TEST(Strata, ANewSummitMovesNoCliff) {
    const Assignments steps{"+strata", "strata.dip=0", "strata.folds=0", "strata.contrast=1",
                            "+weathering"};
    const auto low = slopes_by_height(*processed(cone_of(450, 900), steps).heights);
    const auto high = slopes_by_height(*processed(cone_of(570, 1000), steps).heights);
    EXPECT_GT(std::ranges::max(low), 2 * std::ranges::min(low));
    EXPECT_GT(correlation(low, high), 0.9);
}

TEST(Strata, DipTiltsTheBedsByItsAngle) {
    const Terrain terrain = processed(
        cone_of(400, 900), {"+strata", "strata.dip=10", "strata.direction=90", "strata.folds=0"});
    const Field offsets = Beds(terrain.bedding.value_or(Bedding())).offsets(Job(), terrain.grid());
    // A level is the height plus the offset, so a bed lies lower where that is greater.
    EXPECT_NEAR(offsets.at(0, 256, 9) - offsets.at(0, 0, 9),
                2000 * std::tan(10 * radians_per_degree), 0.01);
    EXPECT_NEAR(offsets.at(0, 9, 256), offsets.at(0, 9, 0), 0.01);
}

TEST(Strata, ErosionLeavesTheCaprockStandingAsACliff) {
    const auto degrees_between = [](float low, float high, const char* contrast) {
        const FieldPtr heights =
            processed(cone_of(400, 900),
                      {"+strata", "strata.dip=0", "strata.folds=0", "strata.caprock=300", contrast,
                       "+erosion", "erosion.method=ground", "erosion.amount=1"})
                .heights;
        return quantile_of(
            degrees_where(
                *heights,
                [&](Cell cell) { return (*heights)[cell] > low && (*heights)[cell] < high; }),
            0.5);
    };
    EXPECT_GT(degrees_between(225, 285, "strata.contrast=1"), 50);
    EXPECT_LT(degrees_between(225, 285, "strata.contrast=0"), 43);
    EXPECT_LT(degrees_between(130, 190, "strata.contrast=1"), 35);
}

/// A wall of 150 m, with gullies that gather its debris.
double gullied_wall(double x, double y) {
    return std::clamp(3 * (x + 25 * std::sin(y / 40)), 0.0, 150.0) + x / 100;
}

TEST(Scree, HoldsNoMoreThanItsFacesShed) {
    const Grid grid = Grid::plane({129, 129}, 1000, 1000);
    const Field ground =
        field_of(grid, [](const Direction& at) { return gullied_wall(at[0], at[1]); });
    double earlier = 0;
    for (const float supply : {0.2F, 1.0F, 2.0F}) {
        const WeatheringRecipe recipe{.scree = supply};
        Field debris = debris_shed(Job(), recipe, ground, Field(grid, 1));
        const double shed =
            std::ranges::count_if(values_of(debris), [](float its) { return its < 0; }) == 0
                ? volume_under(debris) / (grid.cell_x * grid.cell_y)
                : 0;
        const double laid = volume_under(with_scree(Job(), recipe, ground, std::move(debris))) -
                            volume_under(ground);
        EXPECT_LE(laid, shed) << supply;
        EXPECT_GT(laid, std::max(earlier, shed / 5)) << supply;
        earlier = laid;
    }
    EXPECT_EQ(volume_under(debris_shed(Job(), {}, ground, Field(grid, 0))), 0)
        << "Soil sheds none.";
}

TEST(Scree, RestsAtItsAngleBelowTheCliff) {
    for (const double angle : {30.0, 38.0}) {
        const Terrain terrain = processed(
            gullied_wall,
            {"world.size=513", "+weathering", fmt::format("weathering.scree_angle={}", angle)});
        const Field& scree = *terrain.channel(scree_channel);
        const auto degrees =
            degrees_where(*terrain.heights, [&](Cell cell) { return scree[cell] > 6; });
        ASSERT_GT(degrees.size(), 1000);
        // A cone eases towards its toe, and tracks and boulders roughen it.
        EXPECT_THAT(quantile_of(degrees, 0.5),
                    testing::AllOf(testing::Gt(angle - 4), testing::Le(angle)));
        EXPECT_LT(quantile_of(degrees, 0.9), angle + 4);
        for (int y = 0; y < 513; ++y) ASSERT_EQ(scree.at(0, 150, y) + scree.at(0, 330, y), 0);
    }
}

TEST(Weathering, BaresRockOnSteepGroundAlone) {
    const auto bare_share = [](double height) {
        return share_above(
            values_of(*processed(cone_of(height, 900), {"+weathering"}).channel(rock_channel)),
            0.5);
    };
    EXPECT_EQ(bare_share(200), 0);
    EXPECT_GT(bare_share(1100), 0.3);
}

TEST(Weathering, ReachesOnlyAFewBlocksFar) {
    const LandFormula with_a_hill = [](double x, double y) {
        return gullied_wall(x, y) + cone_of(120, 100)(x - 700, y - 800);
    };
    const Assignments steps{"+strata", "strata.thickness=30", "+weathering", "weathering.size=60"};
    const FieldPtr plain = processed(gullied_wall, steps).heights;
    const FieldPtr hilly = processed(with_a_hill, steps).heights;
    for (int y = 0; y < 110; ++y) {
        for (int x = 0; x < 257; ++x)
            ASSERT_NEAR(plain->at(0, x, y), hilly->at(0, x, y), 0.01) << x << " " << y;
    }
}

TEST(Weathering, GivesDetailToACoarseSurveyAndKeepsItsShape) {
    const Scratch folder;
    project_of("mountains", {"world.size=65", "world.extent=6000"})
        .write({.outputs = {folder / "survey.tif"}});
    Project survey = project_of(folder / "survey.tif", {"world.size=513"});
    const auto field = [&] {
        Field heights(Grid::plane({513, 513}, 6000, 6000));
        const auto values = survey.render().heights;
        for (std::ptrdiff_t row = 0; row < 513; ++row)
            std::copy_n(values.begin() + row * 513, 513,
                        heights.row(static_cast<int>(row)).begin());
        return share(std::move(heights));
    };
    const FieldPtr smooth = field();
    survey.add_layer("weathering");
    const FieldPtr rough = field();
    EXPECT_GT(quantile_of(detail_of(*rough, 15), 0.9),
              1.5 * quantile_of(detail_of(*smooth, 15), 0.9));
    EXPECT_GT(correlation(values_of(*rough), values_of(*smooth)), 0.999);
    EXPECT_NEAR(volume_under(*rough) / 36e6, volume_under(*smooth) / 36e6,
                0.01 * smooth->range().span());
}

} // namespace
} // namespace cratona::test
