// The maps of what the ground is made of, and the colours that follow them.
#include "ground/processes.hpp"
#include "support/files.hpp"
#include "support/readers.hpp"

#include <map>
#include <numeric>

namespace cratona::test {
namespace {

constexpr std::array cover_names{"rock", "scree", "soil", "alluvium", "sand", "ice"};

TEST(CoverMaps, SumToOneAndShowWhatEachPresetIsMadeOf) {
    const std::map<std::string, std::string> shown{{"alpine", "rock scree soil alluvium ice"},
                                                   {"hills", "soil alluvium"},
                                                   {"erg", "soil sand"},
                                                   {"earthlike", "soil ice"}};
    for (const auto& [preset, expected] : shown) {
        const Surface surface = surface_of(document_of(preset, {"world.size=257"}));
        std::vector<float> sums(surface.grid().samples());
        for (const char* name : cover_names) {
            const auto shares = map_values(surface, name);
            ASSERT_THAT(shares, testing::Each(testing::Ge(0)));
            std::ranges::transform(sums, shares, sums.begin(), std::plus());
            if (expected.find(name) != std::string::npos) {
                EXPECT_GT(share_above(shares, 0.5), 0.005) << preset << " " << name;
            } else if (preset == "hills") {
                EXPECT_LT(share_above(shares, 0.5), 0.005) << name;
            }
        }
        EXPECT_THAT(sums, testing::Each(testing::FloatNear(1, 1e-5F))) << preset;
    }
}

TEST(CoverMaps, NaturalColoursFollowThem) {
    const Scratch folder;
    const Assignments steps{"world.size=257", "world.shading=false", "world.water=false"};
    project_of("alpine", steps).write({.outputs = {folder / "a.png"}});
    const Picture picture = read_png(folder / "a.png");
    const Surface surface = surface_of(document_of("alpine", steps));
    const auto mean_colour = [&](const char* name) {
        const auto shares = map_values(surface, name);
        std::array<double, 3> mean{};
        const double count = share_above(shares, 0.95) * static_cast<double>(shares.size());
        for (std::size_t i = 0; i < 3 * shares.size(); ++i)
            mean[i % 3] += shares[i / 3] > 0.95 ? picture.samples[i] / count : 0;
        return mean;
    };
    const auto greenness = [&](const char* name) {
        return mean_colour(name)[1] - mean_colour(name)[2];
    };
    EXPECT_GT(greenness("soil"), 35);
    EXPECT_LT(greenness("rock"), 15);
    EXPECT_GT(mean_colour("scree")[0], mean_colour("rock")[0] + 20);
    EXPECT_GT(mean_colour("ice")[2], 220);
}

} // namespace
} // namespace cratona::test
