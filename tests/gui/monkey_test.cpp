// CRATONA_MONKEY_SEED picks another run, and with CRATONA_MONKEY_TRAIL set each step is printed.
#include "monkey.hpp"

#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "window_test.hpp"

namespace cratona::test {
namespace {

int monkey_seed() {
    return qEnvironmentVariableIntValue("CRATONA_MONKEY_SEED");
}

TEST(Monkey, ThousandsOfRandomStepsLeaveAWindowThatShowsItsDocument) {
    // Erosion and plates take a second or two at any size, so they come seldom.
    constexpr std::array starts{"plasma", "planet", "island",  "simplex",   "earthlike", "plasma",
                                "island", "planet", "simplex", "mountains", "plasma",    "island"};
    Monkey monkey(monkey_seed());
    int compared = 0;
    for (std::size_t round = 0; round < 2 * starts.size(); ++round) {
        SCOPED_TRACE(round);
        monkey.play(starts.at(round % starts.size()), 100);
        const Document& document = monkey.document();
        const std::string project = format_project(document, "a");
        ASSERT_TRUE(parse_project(project, "a", layer_types()) == document) << project;

        std::vector<float> expected;
        const std::string refusal =
            error_of([&] { expected = values_of(*surface_of(document).terrain().heights); });
        if (!refusal.empty() || !monkey.frame()) continue;
        ASSERT_TRUE(values_of(*monkey.frame()->surface.terrain().heights) == expected) << project;
        ++compared;
    }
    EXPECT_GT(compared, 12);
    EXPECT_THAT(monkey.unused(), testing::IsEmpty());
    EXPECT_GT(monkey.edits_on_stale_pictures(), 200);
}

TEST(Monkey, OneSeedGivesOneTrailAndOneDocument) {
    const auto run = [] {
        Monkey monkey(monkey_seed() + 1);
        for (const char* start : {"plasma", "planet"}) monkey.play(start, 50);
        return std::pair(monkey.trail(), monkey.document());
    };
    const auto [trail, document] = run();
    const auto [second_trail, second_document] = run();
    ASSERT_EQ(trail.size(), second_trail.size());
    for (std::size_t step = 0; step < trail.size(); ++step)
        ASSERT_EQ(trail[step], second_trail[step]);
    EXPECT_TRUE(document == second_document);
}

} // namespace
} // namespace cratona::test
