#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace cratona::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    Outcome run(const std::string& line) {
        std::istringstream words(line);
        return run_cli(folder.path(), {std::istream_iterator<std::string>(words), {}});
    }

    Scratch folder;
};

TEST_F(CommandLine, RendersAnInvertedPlasmaAsVrml) {
    const Outcome outcome = run("render plasma --size 250 --invert -o plasma.wrl");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
    auto expected = project_of("plasma", {"world.size=250"}).render().heights;
    for (float& height : expected) height = 255 - height;
    EXPECT_LT(largest_difference(read_vrml(folder / "plasma.wrl").heights, expected), 0.001);
}

TEST_F(CommandLine, ASavedRecipeRendersTheSameFile) {
    ASSERT_EQ(run("render simplex --size 80 --seed moor --set falloff.lift=0.5 --add falloff -o "
                  "a.tif -o a.cratona")
                  .status,
              0);
    ASSERT_EQ(run("render a.cratona -o b.tif").status, 0);
    EXPECT_TRUE(read_file(folder / "a.tif") == read_file(folder / "b.tif"));
    EXPECT_THAT(read_file(folder / "a.cratona"),
                AllOf(HasSubstr("lift = 0.5"), HasSubstr("\"moor\"")));
}

TEST_F(CommandLine, WritesTheSameBytesForAnyThreadsAndSimd) {
    const auto bytes = [&](const std::string& limits) {
        EXPECT_EQ(run("render planet --size 700 --map color,height -o {map}.png -o {map}.wrz -o "
                      "{map}.tif " +
                      limits)
                      .status,
                  0);
        std::string all;
        for (const std::string& name : folder.names()) all += read_file(folder / name);
        return all;
    };
    const std::string plainest = bytes("--threads 1 --simd scalar");
    for (const char* limits :
         {"--threads 2 --simd sse4", "--threads 1 --simd AVX2", "--threads 64 --simd avx512"}) {
        EXPECT_TRUE(bytes(limits) == plainest) << limits;
    }
}

TEST_F(CommandLine, InfoGivesTheMeasures) {
    EXPECT_EQ(run("info plasma --size 257x129 --json").out, R"({
  "kind": "flat",
  "width": 257,
  "height": 129,
  "min": 0.0,
  "max": 255.0,
  "cell_x": 6.0,
  "cell_y": 6.0
}
)");
    EXPECT_THAT(run("info planet --size 64").out,
                AllOf(HasSubstr("planet"), HasSubstr("height  32")));
}

TEST_F(CommandLine, ListsWhatThereIs) {
    EXPECT_THAT(run("list presets").out, HasSubstr("island"));
    EXPECT_THAT(run("list layers").out, HasSubstr("noise.octaves"));
    EXPECT_THAT(run("list maps").out, HasSubstr("color"));
    EXPECT_THAT(run("list formats").out, HasSubstr(".wrz"));
}

TEST_F(CommandLine, BadInputNamesItsCauseAndLeavesTheFile) {
    ASSERT_EQ(run("render plasma -o cut.png").status, 0);
    fs::resize_file(folder / "cut.png", 5000);
    write_file(folder / "a.png", "old");
    struct Bad {
        std::string arguments;
        int status;
        std::string cause;
    };
    for (const Bad& bad : std::vector<Bad>{
             {"plasma --size 0", 2, "from 2 to 32769, not \"0\""},
             {"plasma --size -5", 2, "not \"-5\""},
             {"plasma --size abc", 2, "not \"abc\""},
             {"plasma --size 1000000000", 2, "not \"1000000000\""},
             {"planet --size 32769", 2, "from 16 to 32768"},
             {"plasmo", 2, "presets are: plasma"},
             {"plasma --sise 5", 2, "--sise"},
             {"plasma --set plasma.rough=1", 2, "roughness"},
             {"plasma --set roughness", 2, "ID.PARAM=VALUE"},
             {"plasma --add volcano", 2, "Unknown layer type"},
             {"plasma --map slop", 2, "Unknown map"},
             {"plasma --depth 12", 2, "8 or 16"},
             {"plasma --range 5:1", 2, "lower height"},
             {"plasma --threads 0", 2, "--threads"},
             {"plasma --layout cross", 2, "for planets"},
             {"planet --layout faces", 2, "{face}"},
             {"plasma -o b.gif", 2, "names no format"},
             {"cut.png", 1, "truncated"},
             {"gone.png", 1, "No such file"},
             {"plasma -o gone/b.png", 1, "does not exist"},
             {"plasma -o /proc/b.png", 1, "no file can be made in the folder \"/proc\""}}) {
        SCOPED_TRACE(bad.arguments);
        const Outcome outcome = run("render " + bad.arguments + " -o a.png");
        EXPECT_EQ(outcome.status, bad.status);
        EXPECT_THAT(outcome.err, HasSubstr(bad.cause));
        EXPECT_EQ(read_file(folder / "a.png"), "old");
        EXPECT_THAT(folder.names(), ElementsAre("a.png", "cut.png"));
    }
}

} // namespace
} // namespace cratona::test
