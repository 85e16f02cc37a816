#include "ground/processes.hpp"
#include "shapes/shape_checks.hpp"

namespace cratona::test {
namespace {

/// A V of 30° that falls to the east, between two ridges.
double river_valley(double x, double y) {
    return 250 - 0.2 * x + 0.58 * (300 - std::abs(std::min(std::abs(y), 600.0) - 300));
}

Terrain glaciated(const LandFormula& land, Assignments steps) {
    steps.insert(steps.begin(), {"+glacier", "glacier.width=200"});
    return processed(land, steps);
}

/// The power of the distance from the floor by which a valley's sides rise: 1 for a V.
double section_exponent(const Terrain& terrain, double x) {
    const auto rise = [&](double y) {
        return (height_at(terrain, x, y) + height_at(terrain, x, -y)) / 2 -
               height_at(terrain, x, 0);
    };
    return std::log2(rise(140) / rise(70));
}

TEST(Glacier, TurnsAVIntoAUWhereThereIsSnow) {
    const Terrain iced = glaciated(river_valley, {"glacier.snowline=200", "glacier.ice=0"});
    EXPECT_GT(section_exponent(iced, 0), 1.7);
    EXPECT_LT(height_at(iced, 0, 0), river_valley(0, 0) - 20);

    const Terrain warm = glaciated(river_valley, {"glacier.snowline=2000"});
    EXPECT_TRUE(values_of(*warm.heights) == values_of(*processed(river_valley, {}).heights));
}

TEST(Glacier, ASmallBranchHangsAboveItsTrunk) {
    const LandFormula forked = [](double x, double y) {
        return std::min(250 - 0.2 * x + 0.58 * std::abs(y),
                        river_valley(400, 0) + 0.15 * std::abs(y) + 1.2 * std::abs(x - 400) +
                            (y > 0 ? 1e4 : 0));
    };
    const Terrain iced =
        glaciated(forked, {"glacier.snowline=100", "glacier.ice=0", "glacier.depth=0.6"});
    const auto cut_at = [&](double x, double y) { return forked(x, y) - height_at(iced, x, y); };
    EXPECT_GT(cut_at(400, -600), 10);
    EXPECT_GT(cut_at(400, 0), cut_at(400, -600) + 20);
}

TEST(Glacier, CutsFjordsBelowTheSea) {
    const LandFormula coast = [](double x, double y) { return 120 - 0.2 * x + 0.58 * std::abs(y); };
    const Terrain iced = glaciated(
        coast, {"world.sea=true", "glacier.snowline=0", "glacier.depth=0.8", "glacier.ice=0"});
    EXPECT_GT(coast(200, 0), 70);
    EXPECT_LT(height_at(iced, 200, 0), -10);
    EXPECT_GT(height_at(iced, 200, 500), 200);
}

TEST(Glacier, LeavesMoreIceTheColderItIsToday) {
    double earlier = -1;
    for (const char* ice : {"glacier.ice=0", "glacier.ice=0.6", "glacier.ice=1"}) {
        const double volume = volume_under(
            *glaciated(river_valley, {"glacier.snowline=300", ice}).channel(ice_channel));
        EXPECT_GT(volume, earlier) << ice;
        EXPECT_EQ(volume == 0, earlier < 0);
        earlier = volume;
    }
}

TEST(Glacier, LeavesTarnsInTheRangeButDrainsTheRest) {
    const Terrain range = terrain_of(
        document_of("mountains", {"world.size=513", "weathering.visible=false", "glacier.ice=0"}));
    EXPECT_THAT(ponded_share(*range.heights),
                testing::AllOf(testing::Gt(0.001), testing::Lt(0.03)));
}

TEST(Glacier, WorksOnAPlanetMostNearThePoles) {
    const Document planet = document_of("planet", {"world.size=256"});
    Field cut = terrain_of(planet).heights->copy();
    combine(Job(), cut, *terrain_of(built(planet, {"+glacier", "glacier.ice=0"})).heights,
            std::minus());
    const auto within = [&](double from, double to) {
        Field band = field_of(cut.grid(), [&](const Direction& at) {
            const double sine = std::abs(at[1]) / cut.grid().radius;
            return sine >= from && sine < to ? 1 : 0;
        });
        combine(Job(), band, cut, std::multiplies());
        return volume_under(band);
    };
    EXPECT_GT(within(0.7, 1), 2 * within(0, 0.3));
}

} // namespace
} // namespace cratona::test
