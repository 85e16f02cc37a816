// The real program, stopped and starved by the shell.
#include "document/evaluator.hpp"
#include "formats/format.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Faults : public testing::Test {
protected:
    /// Sends the signal once the export has written some of its bytes.
    Outcome stop_half_way(const char* signal) {
        write_file(folder / "a.png", "old");
        // With job control on, a background job hears Ctrl+C.
        return run_shell(folder.path(), fmt::format(R"sh(set -m
            cratona-cli render plasma --size 6001 -o a.png -o b.tif &
            has_written() {{ find /proc/$!/fd -lname "$PWD/*" -exec find -L {{}} -size +8 ';' | grep -q .; }}
            until has_written || ! kill -0 $!; do sleep 0.01; done
            kill -{} $!
            wait $!)sh",
                                                    signal));
    }

    Scratch folder;
};

TEST_F(Faults, CtrlCLeavesTheEarlierFileAndNothingElse) {
    EXPECT_EQ(stop_half_way("INT").status, 130);
    EXPECT_EQ(read_file(folder / "a.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.png"));
}

TEST_F(Faults, AKillLeavesTheEarlierFileAndNothingElse) {
    EXPECT_EQ(stop_half_way("KILL").status, 137);
    EXPECT_EQ(read_file(folder / "a.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.png"));
}

TEST_F(Faults, AnExportMayHaveMoreFilesThanCanBeOpen) {
    const Outcome outcome =
        run_shell(folder.path(),
                  "ulimit -n 40; cratona-cli render plasma --size 65 --tiles 8x8 -o a{x}_{y}.png");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(folder.names(),
                testing::AllOf(testing::SizeIs(64), testing::Each(testing::EndsWith(".png"))));
}

TEST_F(Faults, RunningOutOfRoomIsNamedAndLeavesTheEarlierFileInEveryFormat) {
    std::vector<std::string_view> extensions{".cratona"};
    for (const Format& format : formats()) extensions.push_back(format.extensions.front());
    for (const std::string_view extension : extensions) {
        const std::string name = fmt::format("a{}", extension);
        SCOPED_TRACE(name);
        write_file(folder / name, "old");
        const Outcome outcome = run_shell(
            folder.path(), "ulimit -f 1; cratona-cli render archipelago --size 129 -o " + name);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("File too large"));
        EXPECT_EQ(read_file(folder / name), "old");
        EXPECT_THAT(folder.names(), ElementsAre(name));
        fs::remove(folder / name);
    }
}

TEST_F(Faults, WhatCannotFitUnderAMemoryCapIsRefusedWithBothFigures) {
#ifdef CRATONA_SANITIZED
    GTEST_SKIP() << "The address sanitizer cannot start under a cap.";
#endif
    for (const char* work : {"mountains --size 8193", "planet --size 32768"}) {
        const Outcome outcome = run_shell(
            folder.path(), fmt::format("ulimit -v 1500000; cratona-cli render {} -o a.png", work));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::ContainsRegex("needs about .* GB of memory, but only"));
    }
    EXPECT_TRUE(folder.names().empty());
}

TEST_F(Faults, ManyBlendedLayersFitWhereAFewDo) {
#ifdef CRATONA_SANITIZED
    GTEST_SKIP() << "The address sanitizer cannot start under a cap.";
#endif
    // A field for each of these layers would take 1.7 GB.
    std::string project = "format = 1\nworld.size = 2049\n";
    for (int layer = 0; layer < 100; ++layer)
        project += "[[layer]]\ntype = 'noise'\noctaves = 1\nblend = 'add'\n";
    write_file(folder / "a.cratona", project);
    const Outcome outcome =
        run_shell(folder.path(), "ulimit -v 1500000; cratona-cli info a.cratona --threads 2");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

/// The most that the command line holds while it renders the source.
double peak_bytes(const Scratch& folder, const std::string& source) {
    const Outcome outcome = run_shell(
        folder.path(), "command time -f %M -o peak cratona-cli info --threads 2 " + source);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return 1024 * std::stod(read_file(folder / "peak"));
}

TEST_F(Faults, TheEstimateOfMemoryCoversValleysOnAFinerGridThanTheSize) {
#ifdef CRATONA_SANITIZED
    GTEST_SKIP() << "The address sanitizer holds on to freed memory.";
#endif
    write_file(folder / "a.cratona",
               "format = 1\nworld = {size = 1200, extent = 30000}\n"
               "layer = [{type = 'noise'}, {type = 'erosion', method = 'ground'}]");
    const Document document = document_of(folder / "a.cratona");
    const double held = peak_bytes(folder, "a.cratona") - peak_bytes(folder, "plasma");
    EXPECT_NEAR(held / memory_to_render(document, document.world().grid()), 0.75, 0.25);
}

TEST_F(Faults, TheEstimateOfMemoryCoversEveryMaskAndChannel) {
#ifdef CRATONA_SANITIZED
    GTEST_SKIP() << "The address sanitizer holds on to freed memory.";
#endif
    constexpr double field_bytes = 3073.0 * 3073 * sizeof(float);
    // The bytes at the program's peak that the estimate leaves out.
    const auto unforeseen = [&](const std::string& layers) {
        write_file(folder / "a.cratona",
                   "format = 1\nworld.size = 3073\nlayer = [{type = 'plasma'}, " + layers + "]");
        const Document document = document_of(folder / "a.cratona");
        return peak_bytes(folder, "a.cratona") -
               memory_to_render(document, document.world().grid());
    };
    const double program = unforeseen("");
    for (const std::string mask : {"height", "slope", "noise", "paint"}) {
        EXPECT_LT(unforeseen("{type = 'terrace', mask = '" + mask + "'}"),
                  program + field_bytes / 2)
            << mask;
    }
    write_file(folder / "a.asc",
               "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n"
               "NODATA_value -9999\n1 2\n3 -9999\n");
    EXPECT_LT(unforeseen("{type = 'import', file = 'a.asc'}, {type = 'warp', mask = 'slope'}"),
              program + field_bytes / 2);
    const auto stroke = [](const char* brush) {
        return fmt::format(
            "{{brush = '{}', on = 'flat', size = 9000, amount = 1, softness = 1, "
            "path = [[-900, 0], [900, 0]]}}",
            brush);
    };
    EXPECT_LT(unforeseen(fmt::format("{{type = 'sculpt', strokes = [{}, {}]}}, {{type = 'warp'}}",
                                     stroke("warm"), stroke("wet"))),
              program + field_bytes / 2);
}

} // namespace
} // namespace cratona::test
