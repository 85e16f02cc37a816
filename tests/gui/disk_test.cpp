// Files that change on disk while the window has them open.
#include "base/text.hpp"
#include "gui/model/autosave.hpp"
#include "window_test.hpp"

#include <QAction>
#include <QMessageBox>

#include <csignal>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class OnDisk : public WindowTest {
protected:
    static void edit_by_hand(const fs::path& project) {
        write_file(project,
                   replaced(read_file(project), "roughness = 0.56", "# Wilder\nroughness = 0.7"));
    }
    bool is_wilder() { return format_value(document().value("plasma.roughness")) == "0.7"; }
    bool banner_says(const char* words) {
        return text_of("banner_text").find(words) != std::string::npos;
    }

    fs::path file = folder / "a.cratona";
};

TEST_F(OnDisk, AProjectWithNoEditsIsReloadedAndItsCommentsAreSaved) {
    save_as("a.cratona");
    edit_by_hand(file);
    wait_until([&] { return is_wilder(); });
    EXPECT_FALSE(window.isWindowModified());
    type("plasma.high", "300");
    press(Qt::Key_S);
    EXPECT_THAT(read_file(file), HasSubstr("# Wilder\nroughness = 0.7"));
    EXPECT_THAT(read_file(file), HasSubstr("high = 300"));
}

TEST_F(OnDisk, SavingOverAChangeAsksAndEachAnswerDoesWhatItSays) {
    save_as("a.cratona");
    sculpt();
    edit_by_hand(file);
    const std::string theirs = read_file(file);
    press(Qt::Key_S);
    QTest::keyClick(&find<QMessageBox>({}), Qt::Key_Return);
    settle();
    EXPECT_EQ(read_file(file), theirs);
    EXPECT_TRUE(window.isWindowModified());

    press(Qt::Key_S);
    click("reload");
    wait_until([&] { return is_wilder(); });
    EXPECT_FALSE(document().find("sculpt"));
    press(Qt::Key_Z);
    EXPECT_TRUE(document().find("sculpt"));

    write_file(file, theirs + "# More\n");
    press(Qt::Key_S);
    click("replace");
    EXPECT_TRUE(document_of(file) == document());

    sculpt();
    write_file(file, theirs);
    press(Qt::Key_S);
    click("save_copy");
    pick_file(folder / "mine.cratona");
    EXPECT_EQ(read_file(file), theirs);
    EXPECT_TRUE(document_of(folder / "mine.cratona") == document());
}

TEST_F(OnDisk, AMistakeInTheFileIsNamedAndTheWorldStays) {
    save_as("a.cratona");
    write_file(file, read_file(file) + "wonder = 1\n");
    wait_until([&] { return banner_says("wonder"); });
    EXPECT_TRUE(document() == document_of("plasma"));
    press(Qt::Key_S);
    EXPECT_THAT(read_file(file), HasSubstr("wonder"));
}

TEST_F(OnDisk, RecoveredWorkIsNotSavedOverALaterChangeWithoutAQuestion) {
    // The child runs this test from its start, up to the kill, and in a folder of its own.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT((save_as("a.cratona"), sculpt(), wait_for_autosave(), std::raise(SIGKILL)),
                testing::KilledBySignal(SIGKILL), "");
    const fs::path project = gui::Autosave::remains().at(0).source.toStdString();
    edit_by_hand(project);

    gui::MainWindow next;
    next.show();
    QTest::mouseClick(next.findChild<QWidget*>("banner_offer"), Qt::LeftButton);
    ASSERT_TRUE(next.editor().document().find("sculpt"));
    activate(next);
    QTest::keyClick(next.windowHandle(), Qt::Key_S, Qt::ControlModifier);
    EXPECT_NE(next.findChild<QMessageBox*>(), nullptr);
    EXPECT_THAT(read_file(project), HasSubstr("# Wilder"));
}

TEST_F(OnDisk, ASourceIsReadAgainAndItsNewSizeAndPlaceAreFollowed) {
    GeoRaster survey = hilly_survey(40);
    write_raster(folder / "dem.tif", survey);
    open(folder / "dem.tif");
    const auto highest = [&] { return window.preview().frame()->surface.range().high; };
    survey.values.back() = 2000;
    write_raster(folder / "dem.tif", survey);
    wait_until([&] { return highest() == 2000; });
    EXPECT_FALSE(window.isWindowModified());

    survey.transform = {600'000, 30, 0, 4'000'000, 0, -30};
    write_raster(folder / "dem.tif", survey);
    wait_until([&] { return banner_says("another place"); });

    sculpt();
    write_raster(folder / "dem.tif", hilly_survey(90));
    wait_until([&] { return banner_says("90x90"); });
    press(Qt::Key_Z);
    EXPECT_FALSE(document().find("sculpt"));
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_EQ(shown_picture(1).width, 90);
    export_as("out.tif");
    EXPECT_EQ(read_raster(folder / "out.tif").proj, survey.proj);
}

TEST_F(OnDisk, AFilesMessagesAppearHoweverItWasAdded) {
    // Its cells are in degrees, which it does not say.
    write_raster(folder / "dem.tif", {2, 2, {100, 900, 500, 300}, {{7, 0.001, 0, 46, 0, -0.001}}});
    find<QAction>("add_import").trigger();
    pick_file(folder / "dem.tif");
    EXPECT_TRUE(banner_says("degrees"));
    save_as("a.cratona");
    open("plasma");
    EXPECT_FALSE(banner_says("degrees"));
    open(file);
    EXPECT_TRUE(banner_says("degrees"));
    EXPECT_THAT(run_cli(folder.path(), {"render", "a.cratona", "-o", "a.png"}).err,
                HasSubstr("degrees"));
}

} // namespace
} // namespace cratona::test
