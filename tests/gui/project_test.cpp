#include "window_test.hpp"

#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

#include <csignal>

namespace cratona::test {
namespace {

class Projects : public WindowTest {
protected:
    void answer(QMessageBox::StandardButton button) {
        QTest::mouseClick(find<QMessageBox>({}).button(button), Qt::LeftButton);
        settle();
    }
};

TEST_F(Projects, ASculptedProjectIsSavedReopenedAndRenderedAlikeByTheCommandLine) {
    for (const std::string preset : {"mesa", "moon"}) {
        open(preset);
        type("world.size", "300");
        sculpt();
        click("smooth_button");
        drag("map_view", {{300, 250}, {350, 300}});
        EXPECT_TRUE(window.isWindowModified());
        save_as(preset + " v1.2");
        EXPECT_FALSE(window.isWindowModified());
        const std::string name = preset + " v1.2.cratona";
        EXPECT_TRUE(window.windowTitle().startsWith(name.c_str()));

        for (const std::string ending : {".png", ".tif"}) {
            export_as(preset + ending);
            ASSERT_EQ(run_cli(folder.path(), {"render", name, "-o", "cli" + ending}).status, 0);
            EXPECT_TRUE(read_file(folder / (preset + ending)) ==
                        read_file(folder / ("cli" + ending)));
        }

        const Picture saved = shown_picture(3);
        press(Qt::Key_S);
        press(Qt::Key_N);
        EXPECT_EQ(document().layers.size(), 1U);
        auto& recent = find<QMenu>("recent_files");
        recent.popup({});
        QTest::mouseClick(&recent, Qt::LeftButton, {},
                          recent.actionGeometry(recent.actions().at(0)).center());
        settle();
        EXPECT_TRUE(shown_picture(3) == saved);
    }
}

TEST_F(Projects, SaveWritesTheSameFileAgainAndUndoKeepsItsName) {
    sculpt();
    save_as("a.cratona");
    press(Qt::Key_Z);
    EXPECT_TRUE(window.isWindowModified());
    press(Qt::Key_S);
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_TRUE(document_of(folder / "a.cratona") == document_of("plasma"));
}

TEST_F(Projects, ClosingAsksAndStaysOpenUntilTheWorkIsSavedOrLetGo) {
    sculpt();
    press(Qt::Key_Q);
    answer(QMessageBox::Cancel);
    EXPECT_TRUE(window.isVisible());
    press(Qt::Key_Q);
    answer(QMessageBox::Save);
    EXPECT_TRUE(window.isVisible());
    pick_file(folder / "kept");
    EXPECT_FALSE(window.isVisible());
    EXPECT_TRUE(document_of(folder / "kept.cratona") == document());
}

TEST_F(Projects, APresetAsksOnlyIfItWouldReplaceWork) {
    click("generate_button");
    choose("preset", "Island");
    sculpt();
    choose("preset", "Mesa");
    answer(QMessageBox::Cancel);
    EXPECT_TRUE(document().find("sculpt"));
    EXPECT_EQ(find("preset").property("currentText"), "Island");
}

TEST_F(Projects, GenerateAsksBeforeItDropsTheStrokesOnAPicture) {
    write_raster(folder / "hill.png", {2, 2, {0, 90, 255, 0}}, "Byte");
    open(folder / "hill.png");
    click("raise_button");
    drag("map_view", {on_map({0, 0})});
    click("clear_button");
    click("generate_button");
    answer(QMessageBox::Cancel);
    EXPECT_TRUE(document().find("sculpt"));
    wait_for_autosave();
    click("generate_button");
    answer(QMessageBox::Discard);
    EXPECT_EQ(window.editor().source(), "plasma");
}

TEST_F(Projects, SaveAsAsksInPlainTextAndEnterMeansNo) {
    const std::string name = "<b>a.cratona";
    write_file(folder / name, "Theirs");
    save_as(name);
    auto& question = find<QMessageBox>({});
    EXPECT_EQ(question.textFormat(), Qt::PlainText);
    EXPECT_THAT(question.text().toStdString(), testing::HasSubstr(name));
    QTest::keyClick(&question, Qt::Key_Return);
    settle();
    EXPECT_EQ(read_file(folder / name), "Theirs");
    save_as(name);
    click("replace");
    EXPECT_TRUE(document_of(folder / name) == document());
}

TEST_F(Projects, AFailedSaveSaysSoAndKeepsTheMark) {
    fs::create_directory(folder / "gone");
    save_as("gone/a.cratona");
    sculpt();
    fs::remove_all(folder / "gone");
    press(Qt::Key_S);
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("a.cratona"));
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Projects, ADroppedFileOpensAfterTheQuestion) {
    project_of("island").write({.outputs = {folder / "isle.cratona"}});
    sculpt();
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(folder / "isle.cratona"))});
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop(QPointF(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    EXPECT_TRUE(document().find("sculpt"));
    answer(QMessageBox::Discard);
    EXPECT_TRUE(document() == document_of("island"));
}

TEST_F(Projects, AMissingFileLeavesTheRestShowingAndIsRelinked) {
    write_raster(folder / "hill.png", {2, 2, {0, 90, 255, 0}}, "Byte");
    const Picture without = shown_picture(1);
    find<QAction>("add_import").trigger();
    pick_file(folder / "hill.png");
    const Picture with = shown_picture(1);
    save_as("a.cratona");
    EXPECT_THAT(read_file(folder / "a.cratona"), testing::HasSubstr("file = \"hill.png\""));

    fs::rename(folder / "hill.png", folder / "moved.png");
    open(folder / "a.cratona");
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("hill.png"));
    EXPECT_TRUE(shown_picture(1) == without);
    click("banner_offer");
    pick_file(folder / "moved.png");
    EXPECT_TRUE(shown_picture(1) == with);
    EXPECT_EQ(text_of("banner_text"), "");
}

TEST_F(Projects, ARegionWhosePlanetsFileIsMissingIsRelinked) {
    project_of("planet", {"world.size=256"}).write({.outputs = {folder / "earth.tif"}});
    Project region(folder / "earth.tif", true);
    region.cut_region(10, 10, 2000);
    region.set("world.size", "65");
    region.set("region.planet_size", "256");
    region.write({.outputs = {folder / "a.cratona"}});
    open(folder / "a.cratona");
    const Picture with = shown_picture(3);

    fs::rename(folder / "earth.tif", folder / "moved.tif");
    open(folder / "a.cratona");
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("earth.tif"));
    click("banner_offer");
    pick_file(folder / "moved.tif");
    EXPECT_TRUE(shown_picture(3) == with);
}

TEST_F(Projects, ANewerFormatIsRefusedUntouchedAndTheWorkStays) {
    write_file(folder / "new.cratona", "format = 99\n");
    sculpt();
    open(folder / "new.cratona");
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("format 99"));
    EXPECT_TRUE(document().find("sculpt"));
    EXPECT_EQ(read_file(folder / "new.cratona"), "format = 99\n");
}

TEST_F(Projects, TheLayoutIsRemembered) {
    click("both_button");
    click("contours_button");
    find<QDockWidget>("heights_dock").toggleViewAction()->trigger();
    press(Qt::Key_Q);
    gui::MainWindow next;
    next.show();
    EXPECT_EQ(next.size(), window.size());
    EXPECT_TRUE(next.findChild<QAction*>("both")->isChecked());
    EXPECT_TRUE(next.findChild<QAction*>("contours")->isChecked());
    EXPECT_FALSE(next.findChild<QWidget*>("heights_dock")->isVisible());
}

TEST_F(Projects, AWindowThatIsStillOpenIsNotOfferedForRecovery) {
    sculpt();
    wait_for_autosave();
    const gui::MainWindow other;
    EXPECT_FALSE(other.findChild<QAction*>("recover")->isEnabled());
}

TEST_F(Projects, WorkComesBackAfterAKill) {
    sculpt();
    const Document lost = document();
    press(Qt::Key_Z);
    // The child runs this test from its start, up to the kill.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT((press(Qt::Key_Y), wait_for_autosave(), std::raise(SIGKILL)),
                testing::KilledBySignal(SIGKILL), "");

    gui::MainWindow next;
    next.show();
    QTest::mouseClick(next.findChild<QWidget*>("banner_offer"), Qt::LeftButton);
    EXPECT_TRUE(next.editor().document() == lost);
    EXPECT_TRUE(next.isWindowModified());
    EXPECT_FALSE(next.findChild<QAction*>("recover")->isEnabled());
}

} // namespace
} // namespace cratona::test
