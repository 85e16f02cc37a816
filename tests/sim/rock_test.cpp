#include "sim/erosion/rock.hpp"

#include "grid/probe.hpp"
#include "sim/erosion/stream_power.hpp"
#include "support/terrains.hpp"

#include <gtest/gtest.h>

namespace cratona::test {
namespace {

TEST(Rock, RecomputedInEachStepWearsToTheBitsOfStoredRock) {
    for (const auto& [grid, coarse] :
         {std::pair{Grid::plane({301, 140}, 9e3, 4e3), Grid::plane({129, 65}, 9e3, 4e3)},
          {Grid::plane({97, 97}, 9e3, 9e3, true), Grid::plane({65, 65}, 9e3, 9e3, true)},
          {Grid::cube(48, 5e3), Grid::cube(32, 5e3)}}) {
        const Field land = field_of(grid, [](const Direction& at) {
            return 400 + 300 * std::sin(at[0] / 700) + 900 * std::cos(at[1] / 600);
        });
        const Field uplift =
            field_of(coarse, [](const Direction& at) { return 1 + std::sin(at[0] / 900) / 2; });
        const auto worn_under = [&](const Field& its_uplift) {
            const auto rock = varied_rock(Job(), {.seed = 5}, land, its_uplift);
            EXPECT_EQ(dynamic_cast<const StoredRock*>(rock.get()) == nullptr,
                      &its_uplift == &uplift);
            StreamPower streams(*rock, nullptr, 1);
            const ErosionStep step{.years = 3e3,
                                   .concavity = 0.4F,
                                   .uplift = usual_uplift,
                                   .floor_width = 60,
                                   .blur = 0.7F,
                                   .steepest = 1.5F};
            Field heights = land.copy();
            for (int count = 0; count < 2; ++count) streams.advance(Job(), step, heights);
            return values_of(heights);
        };
        const std::vector<float> recomputed = worn_under(uplift);
        EXPECT_TRUE(recomputed == worn_under(regridded(Job(), uplift, grid))) << grid.width;
        EXPECT_GT(largest_difference(recomputed, values_of(land)), 10);
    }
}

} // namespace
} // namespace cratona::test
