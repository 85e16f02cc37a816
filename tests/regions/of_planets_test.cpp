#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "maps/derived.hpp"
#include "regions/small_planet.hpp"
#include "sim/relief/slopes.hpp"
#include "support/readers.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

class CutRegions : public SmallPlanet, public testing::WithParamInterface<const char*> {
protected:
    CutRegions() { method = GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Methods, CutRegions, testing::Values("alone", "tiled"),
                         [](const testing::TestParamInfo<const char*>& its) { return its.param; });

TEST_P(CutRegions, ReducedToThePlanetsCellsTheyAreThePlanetAlsoAtPolesCornersAndTheDateLine) {
    for (const RegionSquare& square : {in_mountains(200),
                                       in_mountains(1500),
                                       {90, 0, 600},
                                       {-90, 70, 600},
                                       {35.264, 45, 400},
                                       {10, 180, 400}}) {
        const Surface region = render(cut(square));
        std::map<Cell, std::pair<double, int>> sums;
        for_each_sample(region, [&](float height, const Direction& place) {
            auto& sum = sums[cells.nearest(place)];
            sum = {sum.first + height, sum.second + 1};
        });
        std::vector<float> reduced;
        std::vector<float> original;
        for (const auto& [cell, sum] : sums) {
            if (sum.second < 0.6 * std::pow(cell_size / region.grid().cell_x, 2)) continue;
            reduced.push_back(static_cast<float>(sum.first / sum.second));
            original.push_back(heights.data()[cell]);
        }
        EXPECT_GT(correlation(reduced, original), 0.95) << square.latitude << " " << square.span;
    }
}

TEST_P(CutRegions, TheCoastMovesByLessThanACellAndGrowsLonger) {
    const Surface region =
        render(cut(around_best(400,
                               [&](Cell cell) {
                                   return std::min(heights.data()[cell], -heights.data()[cell + 1]);
                               }),
                   "513"));
    std::array<int, 2> crossings{};
    std::array<bool, 2> were_wet{};
    for_each_sample(region, [&](float height, const Direction& place) {
        const Cell own = cells.nearest(place);
        bool has_its_like_near = (heights.data()[own] < 0) == (height < 0);
        for (int way = 0; way < 8 && !has_its_like_near; ++way) {
            const Cell next = cells.neighbour(cells.place_of(own), way);
            has_its_like_near = next != no_cell && (heights.data()[next] < 0) == (height < 0);
        }
        ASSERT_TRUE(has_its_like_near);
        const std::array are_wet{height < 0, value_at(heights, place) < 0};
        for (const int which : {0, 1})
            crossings[which] +=
                static_cast<int>(std::exchange(were_wet[which], are_wet[which]) != are_wet[which]);
    });
    EXPECT_GT(crossings[0], 1.2 * crossings[1]);
}

TEST_P(CutRegions, MountainsAreSteepAndDrainWhileTheSeaFloorIsSmoothAtAnyZoom) {
    const Surface peaks = render(cut(in_mountains(30), "513"));
    EXPECT_GT(ruggedness(*peaks.terrain().heights), 0.25);
    const std::vector depths =
        values_of(Drainage(Job(), *peaks.terrain().heights, 0, nullptr).depths);
    // Tiles cannot fill a hollow that is wider than their halo.
    EXPECT_LE(std::ranges::count_if(depths, [](float depth) { return depth > 0.2F; }),
              method == "alone" ? 0 : std::ssize(depths) / 20);

    const Surface floor = render(cut(
        around_best(5, [&](Cell cell) { return -std::abs(heights.data()[cell] + 4500); }), "1025"));
    const auto row = floor.terrain().heights->row(500);
    for (int x = 1; x < 1024; ++x) ASSERT_LT(std::abs(row[x - 1] - 2 * row[x] + row[x + 1]), 0.01);
}

TEST_P(CutRegions, ARiverEntersWithThePlanetsDischargeAndLeavesWhereThePlanetsDoes) {
    const auto drainage = drainage_of(Job(), globe);
    const float* const discharges = drainage->discharges.data();
    const auto stays_on_dry_land = [&](Cell cell) {
        for (int step = 0; step < 6; ++step, cell = drainage->graph.receiver[cell]) {
            if (heights.data()[cell] < 20 || drainage->depths.data()[cell] > 0) return false;
        }
        return true;
    };
    const RegionSquare square =
        around_best(90, [&](Cell cell) { return stays_on_dry_land(cell) ? discharges[cell] : 0; });
    const Surface region = render(cut(square, "513"));
    const std::vector<float> flows = values_of(drainage_of(Job(), region)->discharges);
    const auto most = static_cast<int>(std::ranges::max_element(flows) - flows.begin());
    const Direction exit = Cells(region.grid()).position(FaceCell{0, most % 513, most / 513});
    EXPECT_NEAR(std::max(std::abs(exit[0]), std::abs(exit[1])), 45e3, 1);

    Cell outside = cells.nearest(footprint_of(region).centre());
    const auto local = [&] { return footprint_of(region).local_of(cells.position(outside)); };
    while (std::max(std::abs(local()[0]), std::abs(local()[1])) < 45e3)
        outside = drainage->graph.receiver[outside];
    EXPECT_LT(length_of(local() - exit), 1.5 * cell_size);
    EXPECT_NEAR(flows[most] / discharges[outside], 1, 0.25);
    EXPECT_GT(flows[most], 3 * 90e3 * 90e3 / 4);
}

TEST_P(CutRegions, KeepThePlanetsRiversWhenAnEngineWantsOtherSamples) {
    const auto drainage = drainage_of(Job(), globe);
    const RegionSquare square = around_best(90, [&](Cell cell) {
        return heights.data()[cell] > 100 ? drainage->discharges.data()[cell] : 0;
    });
    const Surface region = render(cut(square));
    const auto entries_of = [](const Surface& land) {
        std::vector<Direction> entries;
        for (const Inflow& inflow : land.surroundings()->inflows)
            entries.push_back(Cells(land.grid()).position(FaceCell{0, inflow.column, inflow.row}));
        return entries;
    };
    const std::vector<Direction> entries = entries_of(region);
    ASSERT_FALSE(entries.empty());
    for (const int side : {127, 505}) {
        const Surface other = resampled(Job(), region, region.grid().with_size({side, side}));
        for (std::size_t index = 0; index < entries.size(); ++index)
            EXPECT_LT(length_of(entries_of(other).at(index) - entries[index]),
                      1.5 * other.grid().cell_x);
        EXPECT_GT(std::ranges::max(values_of(drainage_of(Job(), other)->discharges)),
                  region.surroundings()->inflows.front().discharge);
    }

    Surroundings around = *region.surroundings();
    const auto lake_in_the_east = [](const Direction& place) { return place[0] > 1 ? 500 : -1e9; };
    around.lake_levels = share(field_of(region.grid(), lake_in_the_east));
    const Grid coarse = region.grid().with_size({129, 129});
    EXPECT_EQ(values_of(*around.moved(region.grid(), coarse).lake_levels),
              values_of(field_of(coarse, lake_in_the_east)));
}

TEST_P(CutRegions, HaveThePlanetsWeatherAtTheirOwnHeights) {
    const RegionSquare square = in_mountains(100);
    const Surface region = render(cut(square));
    Points middle{.count = 1};
    Batch height{};
    const Weather local = climate_of(Job(), region)->read(middle, height)[0];
    middle.put(0, footprint_of(region).centre());
    const Weather global = climate_of(Job(), globe)->read(middle, height)[0];
    EXPECT_NEAR(local.temperature, global.temperature, 0.5);
    EXPECT_NEAR(local.swing, global.swing, 0.5);
    EXPECT_NEAR(std::log(local.rain() / global.rain()), 0, 0.7);
}

TEST_P(CutRegions, ThatOverlapAgreeAndIgnoreTheSizeThePlanetIsShownAt) {
    RegionSquare square = in_mountains(60);
    const Surface first = render(cut(square));
    planet.set("world.size", "64");
    EXPECT_TRUE(values_of(*surface_of(cut(square)).terrain().heights) ==
                values_of(*first.terrain().heights));

    square.latitude += 0.8;
    const Surface second = render(cut(square));
    std::array<std::vector<float>, 2> added;
    for_each_sample(first, [&](float height, const Direction& place) {
        const Direction there = footprint_of(second).local_of(place);
        if (std::max(std::abs(there[0]), std::abs(there[1])) > 30e3) return;
        added[0].push_back(height - value_at(heights, place));
        added[1].push_back(value_at(*second.terrain().heights, there) - value_at(heights, place));
    });
    EXPECT_GT(correlation(added[0], added[1]), 0.75);
}

TEST(Footprint, IsTheProjectionThatItsGeoTiffNames) {
    const Scratch folder;
    for (const auto& [latitude, longitude] : {std::pair{46.5, -8.0}, {90, 30}, {-20, 180}}) {
        const std::string square = fmt::format("{},{},2000", latitude, longitude);
        ASSERT_EQ(run_cli(folder.path(), {"render", "moon", "--region", square, "--set",
                                          "region.planet_size=64", "--size", "11", "-o", "a.tif"})
                      .status,
                  0);
        const auto [east, north] = degrees_at(folder / "a.tif", 1, 0);
        const Footprint footprint(latitude, longitude, document_of("moon").world().radius);
        const Direction expected =
            direction_of(LatLon{north * radians_per_degree, east * radians_per_degree}) *
            footprint.radius();
        EXPECT_LT(length_of(footprint.in_parent({-8e5, -1e6, 0}) - expected), 0.01);
        EXPECT_LT(length_of(footprint.local_of(expected) - Direction{-8e5, -1e6, 0}), 0.01);
    }
}

} // namespace
} // namespace cratona::test
