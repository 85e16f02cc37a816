#include "export/export.hpp"

#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Export, FillsInMapsAndFaces) {
    const Scratch folder;
    project_of("planet", {"world.size=64"})
        .write({.outputs = {folder / "{map}_{face}.png"},
                .maps = {"height", "Colour"},
                .layout = "faces"});
    EXPECT_EQ(folder.names().size(), 12U);
    EXPECT_EQ(read_png(folder / "height_nz.png").depth, 16);
    EXPECT_EQ(read_png(folder / "color_px.png").samples.size(), 16U * 16 * 3);
}

TEST(Export, LeavesTheCornersOfAColourCrossClear) {
    const Scratch folder;
    project_of("planet", {"world.size=64"})
        .write({.outputs = {folder / "a.png"}, .layout = "cross"});
    const Picture cross = read_png(folder / "a.png");
    EXPECT_EQ(cross.height, 48);
    EXPECT_EQ(cross.at(15, 15, 3), 0);
    EXPECT_EQ(cross.at(16, 15, 3), 255);
}

TEST(Export, WarnsOfClippingAndOfOptionsWithNoEffect) {
    const Scratch folder;
    const Project plasma("plasma");
    EXPECT_THAT(plasma.write({.outputs = {folder / "a.png"}, .depth = 8, .range = {{0, 765}}}),
                ElementsAre());
    EXPECT_EQ(std::ranges::max(read_png(folder / "a.png").samples), 85);
    EXPECT_THAT(plasma.write({.outputs = {folder / "a.png"}, .range = {{0, 100}}}),
                ElementsAre(HasSubstr("clipped")));
    EXPECT_THAT(plasma.write({.outputs = {folder / "a.png"}, .classic = true}),
                ElementsAre(HasSubstr("--classic")));
}

TEST(Export, WritesNoFileIfOneCannotBeWritten) {
    const Scratch folder;
    write_file(folder / "a.png", "old");
    EXPECT_THAT(error_of([&] {
                    Project("plasma").write({.outputs = {folder / "a.png", folder / "no/b.wrl"}});
                }),
                HasSubstr("does not exist"));
    EXPECT_EQ(read_file(folder / "a.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.png"));
}

TEST(Export, CancellingWhileWritingLeavesTheOldFile) {
    for (const char* name : {"a.png", "a.jpg", "a.tif", "a.wrz"}) {
        const Scratch folder;
        write_file(folder / name, "old");
        const Job job;
        const std::jthread canceller([&] {
            while (job.progress() <= 0.4) std::this_thread::yield();
            job.cancel();
        });
        Evaluator evaluator(0);
        EXPECT_THROW(
            Export(document_of("plasma", {"world.size=4000"}), {.outputs = {folder / name}})
                .run(job, evaluator),
            Cancelled);
        EXPECT_EQ(read_file(folder / name), "old");
        EXPECT_THAT(folder.names(), ElementsAre(name));
    }
}

} // namespace
} // namespace cratona::test
