#include "window_test.hpp"

#include <QMessageBox>

#include <clocale>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Exporting = WindowTest;

TEST_F(Exporting, WritesTheTerrainThatIsShownAsVrml) {
    type("world.size", "250");
    click("generate_button");
    click("world.invert");
    export_as("land.wrl");

    const VrmlScene scene = read_vrml(folder / "land.wrl");
    const Picture shown = shown_picture(1);
    EXPECT_EQ(scene.heights.size(), 250U * 250);
    EXPECT_LT(largest_difference(scene.heights, {shown.samples.begin(), shown.samples.end()}),
              0.501);
    run_cli(folder.path(), {"render", "plasma", "--size", "250", "--invert", "--seed",
                            text_of("world.seed"), "-o", "cli.wrl"});
    EXPECT_TRUE(read_file(folder / "land.wrl") == read_file(folder / "cli.wrl"));
}

TEST_F(Exporting, WritesThePlanetThatIsShownAsPng) {
    choose("preset", "Planet");
    type("world.size", "600");
    export_as("map.png");
    EXPECT_EQ(read_png(folder / "map.png").height, 300);
    EXPECT_TRUE(read_png(folder / "map.png") == shown_picture(3));

    click("cross_button");
    export_as("cross.png");
    EXPECT_TRUE(read_png(folder / "cross.png") == shown_picture(4));

    click("globe_button");
    export_as("globe.png");
    EXPECT_TRUE(read_file(folder / "globe.png") == read_file(folder / "map.png"));
}

TEST_F(Exporting, OffersEachFormatsChoices) {
    begin_export("grey.png");
    choose("export_depth", "8");
    click("export_confirm");
    EXPECT_TRUE(read_png(folder / "grey.png") == shown_picture(1));

    click("color_button");
    begin_export("classic.wrl");
    click("export_classic");
    click("export_confirm");
    EXPECT_FLOAT_EQ(read_vrml(folder / "classic.wrl").x_spacing, 0.3F);
    EXPECT_EQ(read_vrml(folder / "classic.wrl").colours.size(), 257U * 257);
}

TEST_F(Exporting, AddsWhatTheNameLacks) {
    begin_export("hills v1.2");
    click("for_model_button");
    choose("export_format", "VRML");
    click("export_confirm");
    export_as("again");
    export_as("upper.PNG");
    EXPECT_THAT(folder.names(), ElementsAre("again.wrl", "hills v1.2.wrl", "upper.PNG"));

    choose("world.shape", "Planet");
    begin_export("sky");
    click("for_picture_button");
    choose("export_layout", "Cube map as six");
    click("export_confirm");
    EXPECT_THAT(folder.names(), testing::IsSupersetOf({"sky_px.png", "sky_nz.png"}));
}

TEST_F(Exporting, OpensByShortcutFromAFieldAndFollowsTheWorld) {
    type("world.size", "64");
    press(Qt::Key_E);
    EXPECT_FALSE(find("export_layout").isVisible());
    type("export_name", "a.bmp");
    EXPECT_THAT(text_of("export_problem"), HasSubstr("names no format"));
    QTest::keyClick(&find("export_name"), Qt::Key_Escape);
    choose("preset", "Planet");
    press(Qt::Key_E);
    EXPECT_TRUE(find("export_layout").isVisible());
}

TEST_F(Exporting, AsksBeforeReplacing) {
    write_file(folder / "a.png", "old");
    export_as("a");
    EXPECT_EQ(read_file(folder / "a.png"), "old");
    click("replace");
    EXPECT_EQ(read_png(folder / "a.png").width, 257);
}

TEST_F(Exporting, AgainAsksOnlyIfTheOutputWasEditedSince) {
    const auto export_again = [&] { press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier); };
    export_as("a.png");
    type("world.size", "100");
    export_again();
    EXPECT_EQ(read_png(folder / "a.png").width, 100);

    write_file(folder / "a.png", "Painted over");
    export_again();
    auto& question = find<QMessageBox>({});
    EXPECT_THAT(question.text().toStdString(), HasSubstr("since the export"));
    QTest::keyClick(&question, Qt::Key_Return);
    settle();
    EXPECT_EQ(read_file(folder / "a.png"), "Painted over");
}

TEST_F(Exporting, NamesAFolderThatCannotBeWrittenAndStaysOpen) {
    export_as("gone/a.png");
    EXPECT_THAT(text_of("export_problem"), HasSubstr("gone\" does not exist"));
    type("export_name", "/proc/a.png");
    click("export_confirm");
    EXPECT_THAT(text_of("export_problem"), HasSubstr("no file can be made"));
}

TEST_F(Exporting, ShowsProgressStaysUsableAndCanBeCancelled) {
    click("color_button");
    type("world.size", "12000");
    write_file(folder / "large.wrz", "old");
    export_as("large.wrz");
    begin_click("replace");
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("export_cancel").isVisible(); }, 60'000))
        << text_of("banner_text");
    begin_click("clear_button");
    EXPECT_TRUE(find("empty_canvas").isVisible());
    click("export_cancel");
    EXPECT_EQ(read_file(folder / "large.wrz"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("large.wrz"));
}

/// CTest runs these with LC_ALL=de_DE.UTF-8, which Qt passes on to the C library.
using German = WindowTest;

TEST_F(German, ExportsTheSameBytesAsTheCommandLine) {
    ASSERT_STREQ(std::localeconv()->decimal_point, ",");
    type("world.size", "100");
    type("plasma.roughness", "0,625");
    EXPECT_EQ(text_of("plasma.roughness"), "0,625");
    for (const std::string extension : {".wrl", ".wrz", ".png", ".jpg", ".tif"}) {
        export_as("window" + extension);
        run_cli(folder.path(), {"render", "plasma", "--size", "100", "--set",
                                "plasma.roughness=0.625", "-o", "cli" + extension});
        EXPECT_TRUE(read_file(folder / ("window" + extension)) ==
                    read_file(folder / ("cli" + extension)))
            << extension;
    }
    open(folder / "window.png");
    EXPECT_NEAR(document().world().extent, 1536, 1e-6);
}

TEST_F(German, TakesADecimalPointUnlessItCouldGroupThousands) {
    type("plasma.roughness", "0.125");
    EXPECT_EQ(text_of("plasma.roughness"), "0,125");
    type("plasma.high", "1.500");
    EXPECT_THAT(text_of("banner_text"), HasSubstr("could mean 1,5 or 1500"));
}

} // namespace
} // namespace cratona::test
