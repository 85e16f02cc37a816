#include "shading/palette.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

std::array<int, 4> palette_colour(float height, float light = 1) {
    static const Palette palette(bands_of(document_of("planet").world()), {-11000, 8000}, 0);
    Rgba colour{};
    palette.paint(Batch{{height}}, Batch{{light}}, 1, &colour);
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

TEST(Palette, HasSandFromZeroToFiveMetresOnly) {
    EXPECT_EQ(palette_colour(0), palette_colour(5));
    EXPECT_GT(palette_colour(0)[0], palette_colour(0)[2] + 40);
    EXPECT_GT(palette_colour(-0.01F)[2], palette_colour(-0.01F)[0] + 40);
    EXPECT_GT(palette_colour(5.01F)[1], palette_colour(5.01F)[0] + 40);
}

TEST(Palette, RunsFromDarkSeaToSnowAndIsClearOffThePlanet) {
    EXPECT_LT(palette_colour(-9000)[1], palette_colour(-100)[1] - 80);
    EXPECT_GT(std::ranges::min(palette_colour(7000)), 230);
    EXPECT_LT(palette_colour(7000, 0.5F)[0], 200);
    EXPECT_EQ(palette_colour(NAN, NAN), (std::array{0, 0, 0, 0}));
}

TEST(Invert, TurnsEveryGreyIntoItsComplement) {
    const Scratch folder;
    for (const char* preset : {"plasma", "island", "planet"}) {
        for (const int depth : {8, 16}) {
            Project project = project_of(preset, {"world.size=120", "world.display=gray"});
            project.write({.outputs = {folder / "a.png"}, .depth = depth});
            project.set("world.invert", "true");
            project.write({.outputs = {folder / "b.png"}, .depth = depth});
            Picture expected = read_png(folder / "a.png");
            for (int& level : expected.samples) level = (1 << depth) - 1 - level;
            EXPECT_TRUE(read_png(folder / "b.png") == expected) << preset << depth;
        }
    }
}

TEST(Invert, MirrorsAboutTheSeaOrElseWithinTheRange) {
    for (const auto& [preset, sum] : {std::pair{"plasma", 255.0F}, std::pair{"island", 0.0F}}) {
        auto expected = project_of(preset, {"world.size=50"}).render().heights;
        for (float& height : expected) height = sum - height;
        EXPECT_TRUE(project_of(preset, {"world.size=50", "world.invert=true"}).render().heights ==
                    expected);
    }
}

TEST(Shading, CanBeSwitchedOff) {
    const Scratch folder;
    Project project = project_of("planet", {"world.size=128", "world.shading=false"});
    project.write({.outputs = {folder / "plain.png"}});
    project.set("world.shading", "true");
    project.write({.outputs = {folder / "shaded.png"}});
    const Picture plain = read_png(folder / "plain.png");
    EXPECT_FALSE(plain == read_png(folder / "shaded.png"));

    const Palette palette(bands_of(document_of("planet").world()),
                          surface_of(document_of("planet", {"world.size=128"})).scale(), 0);
    const auto heights = project.render().heights;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        Rgba colour{};
        palette.paint(Batch{{heights[i]}}, Batch{{1}}, 1, &colour);
        ASSERT_EQ(plain.samples[3 * i + 1], colour.green);
    }
}

TEST(Normals, OfAPlanetAreLevelAtSeaUnlessTheSeabedsAreAskedFor) {
    const Scratch folder;
    for (const char* invert : {"world.invert=false", "world.invert=true"}) {
        project_of("planet", {"world.size=256", invert})
            .write({.outputs = {folder / "{map}.png"}, .maps = {"normal", "seabed_normal"}});
        const auto heights = project_of("planet", {"world.size=256", invert}).render().heights;
        const Picture surface = read_png(folder / "normal.png");
        const Picture seabed = read_png(folder / "seabed_normal.png");
        std::array<int, 2> checked{};
        for (int y = 20; y < 108; ++y) {
            for (int x = 3; x < 253; ++x) {
                int sunken = 0;
                for (int near = 0; near < 49; ++near)
                    sunken += heights[(y + near / 7 - 3) * 256 + x + near % 7 - 3] < 0 ? 1 : 0;
                if (sunken == 49) {
                    ASSERT_NEAR(surface.at(x, y, 0), 127.5, 1.5);
                    ASSERT_NEAR(surface.at(x, y, 1), 127.5, 1.5);
                    checked[0] += std::abs(seabed.at(x, y, 0) - 128) > 5 ? 1 : 0;
                } else if (sunken == 0) {
                    ASSERT_NEAR(surface.at(x, y, 0), seabed.at(x, y, 0), 1);
                    ++checked[1];
                }
            }
        }
        EXPECT_THAT(checked, testing::Each(testing::Gt(300)));
    }
}

} // namespace
} // namespace cratona::test
