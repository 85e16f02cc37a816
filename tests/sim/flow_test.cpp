#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/water/waters.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <map>
#include <queue>

namespace cratona::test {
namespace {

std::vector<Cell> all_cells(const Cells& cells) {
    std::vector<Cell> all;
    for (int row = 0; row < cells.rows(); ++row) {
        for (int x = 0; x < cells.columns(); ++x) all.push_back(cells.first_of(row) + x);
    }
    return all;
}

/// Barnes's Priority-Flood, which shares nothing with the graph of basins.
std::map<Cell, float> flooded(const Cells& cells, const Field& heights, float sea) {
    std::map<Cell, float> levels;
    std::priority_queue<std::pair<float, Cell>> lowest;
    const auto reach = [&](Cell cell, float level) {
        if (cell == no_cell || levels.contains(cell)) return;
        lowest.emplace(-(levels[cell] = std::max(level, heights.data()[cell])), cell);
    };
    for (const Cell cell : all_cells(cells)) {
        const FaceCell place = cells.place_of(cell);
        const bool is_open = cells.has_border() && (cells.is_outer_row(place.y) || place.x == 0 ||
                                                    place.x == cells.columns() - 1);
        if (is_open || heights.data()[cell] < sea) reach(cell, no_sea);
    }
    if (levels.empty())
        reach(
            std::ranges::min(all_cells(cells), {}, [&](Cell cell) { return heights.data()[cell]; }),
            no_sea);
    while (!lowest.empty()) {
        const auto [level, cell] = lowest.top();
        lowest.pop();
        for (int way = 0; way < 8; ++way) reach(cells.neighbour(cells.place_of(cell), way), -level);
    }
    return levels;
}

class EveryGround : public testing::TestWithParam<int> {
protected:
    static Document document_for(int ground) {
        const std::vector<std::pair<std::string, Assignments>> grounds{
            {"simplex", {"world.size=130x90"}},
            {"simplex", {"world.size=97", "world.wrap=true"}},
            {"island", {"world.size=129"}},
            {"planet", {"world.size=200"}},
            {"planet", {"world.size=160", "world.sea=false"}},
            {(source_folder() / "tests/projects/mesa.cratona").string(), {"world.size=100"}}};
        return document_of(grounds[ground].first, grounds[ground].second);
    }

    Surface surface = surface_of(document_for(GetParam()));
    const Field& heights = *surface.terrain().heights;
    float sea = static_cast<float>(surface.world().sea_level.value_or(no_sea));
    Drainage drainage{Job(), heights, surface.world().sea_level, nullptr};
    const FlowGraph& graph = drainage.graph;
};

INSTANTIATE_TEST_SUITE_P(Flow, EveryGround, testing::Range(0, 6));

TEST_P(EveryGround, DrainsItsWholeAreaThroughTheOutlets) {
    double drained = 0;
    for (const Cell cell : all_cells(graph.cells))
        drained += graph.is_outlet(cell) ? drainage.discharges.data()[cell] : 0;
    const Grid& grid = surface.grid();
    EXPECT_NEAR(drained / (grid.is_planet() ? 4 * pi * grid.radius * grid.radius
                                            : grid.length_x() * grid.length_y()),
                1, 1e-5);
}

TEST_P(EveryGround, HasLevelLakesThatSpillAtTheirLowestPass) {
    int ponded = 0;
    for (const auto& [cell, level] : flooded(graph.cells, heights, sea)) {
        ASSERT_NEAR(heights.data()[cell] + drainage.depths.data()[cell], level, 2e-3) << cell;
        ponded += static_cast<int>(level > heights.data()[cell]);
    }
    EXPECT_GT(ponded, 10);
}

TEST_P(EveryGround, HasNeighboursThatAgreeAndLieAsFarApartAsTheySay) {
    const Cells& cells = graph.cells;
    for (const Cell cell : all_cells(cells)) {
        const FaceCell place = cells.place_of(cell);
        ASSERT_EQ(cells.nearest(cells.position(cell)), cell);
        for (int way = 0; way < 8; ++way) {
            const Cell other = cells.neighbour(place, way);
            if (other == no_cell) continue;
            const double length =
                length_of(cells.between(cells.position(cell), cells.position(other)));
            ASSERT_NEAR(length * cells.per_length(place.y, way)[place.x], 1, 1e-4);
            ASSERT_LT(length, 1.8 * cells.grid().coarsest_cell());
            int ways_back = 0;
            for (int back = 0; back < 8; ++back)
                ways_back += static_cast<int>(cells.neighbour(cells.place_of(other), back) == cell);
            ASSERT_EQ(ways_back, 1);
        }
    }
}

TEST_P(EveryGround, HasRiversThatRunDownhillToWaterOrTheBorder) {
    const Waters waters(Job(), drainage, 0.9);
    std::map<Cell, float> starts;
    for (const Reach& reach : waters.reaches) starts[reach.cells.front()] = reach.discharge;
    ASSERT_GT(starts.size(), 10U);
    // A river runs level through a pool that is too small to be a lake.
    const auto surface_at = [&](Cell cell) {
        return heights.data()[cell] + drainage.depths.data()[cell];
    };
    for (const Reach& reach : waters.reaches) {
        for (std::size_t i = 1; i < reach.cells.size(); ++i) {
            ASSERT_LE(surface_at(reach.cells[i]), surface_at(reach.cells[i - 1]) + 2e-3);
            ASSERT_LT(length_of(reach.course[i] - reach.course[i - 1]),
                      2.5 * surface.grid().coarsest_cell());
        }
        const Cell end = reach.cells.back();
        if (graph.is_outlet(end) || waters.lakes.data()[end] > 0) continue;
        ASSERT_TRUE(starts.contains(end));
        EXPECT_GT(waters.drawn_width(starts[end]), waters.drawn_width(reach.discharge));
    }
}

TEST(Flow, StripsGiveEachCellItsDonorsInTheOrderOfOneQueue) {
    const std::vector<std::pair<std::string, Assignments>> grounds{
        {"simplex", {"world.size=40x1300"}},
        {"simplex", {"world.size=70x800", "world.wrap=true"}},
        {"planet", {"world.size=560", "world.sea=false"}}};
    for (const auto& [preset, assignments] : grounds) {
        SCOPED_TRACE(assignments.front());
        const FieldPtr heights = surface_of(document_of(preset, assignments)).terrain().heights;
        // Any other order of donors, or a cell before one of them, would change these hashes.
        const auto hashes_along = [&](Sorting sorting) {
            FlowGraph graph(heights->grid(), sorting);
            graph.route(Job(), *heights, no_sea, 5);
            std::vector<std::uint64_t> hashes(graph.cells.storage_size());
            graph.for_each_downstream(Job(), [&](Cell cell) {
                hashes[graph.receiver[cell]] =
                    hash_of(hashes[graph.receiver[cell]], hashes[cell], cell);
            });
            graph.for_each_upstream(Job(), [&](Cell cell) {
                hashes[cell] = hash_of(hashes[graph.receiver[cell]], hashes[cell]);
            });
            return hashes;
        };
        const auto whole = hashes_along(Sorting::whole);
        for (const int threads : {2, 3, 5})
            with_threads(threads,
                         [&] { EXPECT_TRUE(hashes_along(Sorting::strips) == whole) << threads; });
    }
}

TEST(Flow, AConeDrainsEvenlyInAllDirections) {
    const Grid grid = Grid::plane({513, 513}, 512, 512);
    const Field cone =
        field_of(grid, [](const Direction& place) { return 250 - length_of(place); });
    const Drainage drainage(Job(), cone, 0.0, nullptr);
    // Sectors on the axes, on the diagonals, and between them.
    std::array<double, 16> sectors{};
    for (const Cell cell : all_cells(drainage.graph.cells)) {
        const Direction place = drainage.graph.cells.position(cell);
        if (!drainage.graph.is_outlet(cell) || length_of(place) > 255) continue;
        sectors[wrapped(static_cast<int>(std::lround(std::atan2(place[1], place[0]) * 8 / pi)),
                        16)] += drainage.discharges.data()[cell] - 1;
    }
    for (int kind = 0; kind < 4; ++kind) {
        const double area =
            sectors[kind] + sectors[kind + 4] + sectors[kind + 8] + sectors[kind + 12];
        EXPECT_NEAR(area / (pi * 250 * 250 / 4), 1, 0.12) << kind;
    }
}

TEST(Flow, RiversAreCurvesAndNotStairs) {
    const Field valley = field_of(Grid::plane({201, 201}, 200, 200), [](const Direction& place) {
        return std::abs(place[1] - 0.4 * place[0]) + 0.6 * place[0];
    });
    const Waters waters(Job(), Drainage(Job(), valley, std::nullopt, nullptr), 0);
    double length = 0;
    double progress = 0;
    for (const Reach& reach : waters.reaches) {
        for (std::size_t i = 1; i < reach.course.size(); ++i)
            length += length_of(reach.course[i] - reach.course[i - 1]);
        progress += length_of(reach.course.back() - reach.course.front());
    }
    EXPECT_GT(progress, 100);
    // Steps from cell to cell would be at least 8% longer.
    EXPECT_LT(length / progress, 1.02);
}

TEST(Flow, ALakeInADryBasinShrinksUntilItLosesWhatItGets) {
    const Grid grid = Grid::plane({101, 101}, 100, 100);
    const Field bowl =
        field_of(grid, [](const Direction& place) { return 40 - std::abs(length_of(place) - 40); });
    const auto lake_area = [&](float evaporation) {
        const WaterBalance balance{Field(grid, 1), Field(grid, evaporation)};
        const Drainage drainage(Job(), bowl, std::nullopt, &balance);
        return static_cast<double>(std::ranges::count_if(values_of(drainage.depths),
                                                         [](float depth) { return depth > 0; }));
    };
    EXPECT_NEAR(lake_area(0.5F) / (pi * 40 * 40), 1, 0.06);
    EXPECT_NEAR(lake_area(10) / (pi * 40 * 40), 0.1, 0.01);
}

TEST(QuickMath, AgreesWithTheLibrary) {
    for (int step = -2000; step <= 2000; ++step) {
        const float power = static_cast<float>(step) / 100;
        ASSERT_NEAR(quick::exp(power) / std::exp(power), 1, 3e-6);
        ASSERT_NEAR(quick::log(std::exp(power)), power, 4e-6);
    }
    // A constant expression may hold nothing that is undefined.
    static_assert(quick::floor(std::numeric_limits<float>::quiet_NaN()) == -0x1p31F);
    EXPECT_TRUE(std::isnan(quick::exp(std::nanf(""))));
}

} // namespace
} // namespace cratona::test
