#include "base/text.hpp"
#include "document/project_file.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Targets : public testing::Test {
protected:
    Targets() {
        run("render plasma --set world.size=64 --for unreal -o a.png -o p.cratona --target Game");
        run("render p.cratona --size 33 -o b.r16 -o p.cratona --target small");
    }

    /// Returns what it says.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    std::string run(const std::string& arguments, int status = 0) const {
        const Outcome outcome = run_shell(folder.path(), "cratona-cli " + arguments);
        EXPECT_EQ(outcome.status, status) << outcome.err;
        return outcome.err;
    }

    Scratch folder;
};

TEST_F(Targets, AreAllWrittenAgainOnTheRangeOfTheirFirstExport) {
    const std::string numbers = read_file(folder / "a.unreal.txt");
    run("render p.cratona --set plasma.low=51 --set plasma.high=204 -o p.cratona");
    const std::string project = read_file(folder / "p.cratona");
    EXPECT_THAT(run("export p.cratona"), testing::StartsWith("\"Game\" needs no new numbers."));
    EXPECT_EQ(read_file(folder / "a.unreal.txt"), numbers);
    EXPECT_EQ(read_file(folder / "p.cratona"), project);
    const Picture levels = read_png(folder / "a.png");
    EXPECT_EQ(levels.width, 64);
    EXPECT_EQ(std::ranges::min(levels.samples), 51 * 257);
    EXPECT_EQ(std::ranges::max(read_raw_file(folder / "b.r16", 33, 33, false)), 204 * 257);
}

TEST_F(Targets, WidenWhenTheLandOutgrowsThemAndSayWhatToRetypeOnce) {
    run("render p.cratona --set plasma.high=400 -o p.cratona");
    const std::string small = read_file(folder / "b.r16");
    // From 0 to 440 m, with a tenth to spare.
    EXPECT_THAT(run("export p.cratona --target game"),
                HasSubstr("Retype Scale Z: 85.9375; Location Z: 22000."));
    EXPECT_NEAR(std::ranges::max(read_png(folder / "a.png").samples), 65535 * 400.0 / 440, 0.5);
    EXPECT_EQ(read_file(folder / "b.r16"), small);
    EXPECT_THAT(run("export p.cratona --target game"), testing::Not(HasSubstr("Retype")));
    EXPECT_THAT(run("export p.cratona --target other", 2), HasSubstr("Game, small"));
}

TEST_F(Targets, SayWhatToRetypeWhenTheGroundChanges) {
    run("render p.cratona --set world.extent=630 -o p.cratona");
    EXPECT_EQ(run("export p.cratona --target game"),
              "For \"Game\", retype Scale X: 1000; Scale Y: 1000.\n");
}

TEST_F(Targets, AreWrittenAllOrNotAtAll) {
    run("render p.cratona --seed 2 -o p.cratona");
    write_file(folder / "p.cratona",
               replaced(read_file(folder / "p.cratona"), "b.r16", "gone/b.r16"));
    const std::string before = read_file(folder / "a.png");
    EXPECT_THAT(run("export p.cratona", 1), HasSubstr("gone"));
    EXPECT_EQ(read_file(folder / "a.png"), before);
}

TEST_F(Targets, OfOneNameInTwoFormatsKeepTheirOwnNumbers) {
    run("render p.cratona --for unreal --range 0:512 -o a.r16 -o p.cratona --target raw");
    run("export p.cratona");
    EXPECT_THAT(read_file(folder / "a.unreal.txt"), HasSubstr("Scale Z: 49.8"));
    EXPECT_THAT(read_file(folder / "a.r16.unreal.txt"), HasSubstr("Scale Z: 100\n"));
    EXPECT_THAT(run("render p.cratona -o a.png -o p.cratona --target new"),
                HasSubstr("the place of the target \"Game\""));
}

TEST_F(Targets, ReplaceNoStrangersFileOutsideTheProjectsFolderUnasked) {
    fs::create_directory(folder / "inner");
    run("render p.cratona -o inner/p.cratona");
    run("export inner/p.cratona");
    write_file(folder / "a.png", "A photograph");
    EXPECT_THAT(run("export inner/p.cratona", 1), HasSubstr("--replace"));
    EXPECT_EQ(read_file(folder / "a.png"), "A photograph");
    run("export inner/p.cratona --replace");
    EXPECT_EQ(read_png(folder / "a.png").width, 64);
}

TEST_F(Targets, AFileThatIsTypedWithASlashAtItsEndIsAnEnginesFolder) {
    write_file(folder / "typed.cratona",
               "format = 1\nworld.size = 33\nlayer = [{type = 'plasma'}]\n"
               "export = [{name = 'game', file = 'typed/', for = 'unity'}]\n");
    run("export typed.cratona");
    run("render typed.cratona --for unity -o given/");
    const auto count_in = [&](const char* name) {
        return std::distance(fs::directory_iterator(folder / name), {});
    };
    EXPECT_EQ(count_in("typed"), count_in("given"));
    EXPECT_THAT(read_file(folder / "typed.cratona"), HasSubstr("folder = true"));
}

TEST_F(Targets, TheOneExportOfFormatOneBecomesOneWithItsComments) {
    write_file(folder / "old.cratona",
               "format = 1\n[world]\nsize = 33\n# For the game\n[export]\nfile = \"c.raw\" # "
               "beside\nfor = \"unity\"\n[[layer]]\ntype = \"plasma\"\n");
    run("export old.cratona --target unity");
    EXPECT_EQ(fs::file_size(folder / "c.raw"), 33U * 33 * 2);
    EXPECT_THAT(
        read_file(folder / "old.cratona"),
        testing::AllOf(
            HasSubstr("# For the game\n[[export]]\nname = \"unity\"\nfile = \"c.raw\" # beside\n"),
            HasSubstr("locked_high = 255\n")));
}

} // namespace
} // namespace cratona::test
