#include "support/drawn_map.hpp"
#include "window_test.hpp"

#include <QAction>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>

namespace cratona::test {
namespace {

class MyMapWindow : public WindowTest {
protected:
    MyMapWindow() { write_drawn_map(file, 400, 200, false); }

    QImage result() { return find<QLabel>("my_map_result").pixmap().toImage(); }
    [[nodiscard]] const Surface& shown() { return window.preview().frame()->surface; }

    fs::path file = folder / "map.ppm";
};

TEST_F(MyMapWindow, AKeyIsChosenBesideItsResultAndMakesAnUnsavedWorld) {
    find<QAction>("new_from_my_map").trigger();
    pick_file(file);
    choose("my_map_use", "Flat land");
    const QImage guessed = result();
    ASSERT_FALSE(guessed.isNull());
    choose("sketch.key.2.meaning", "Desert");
    EXPECT_GT(qRed(result().pixel(result().width() * 85 / 100, result().height() * 6 / 10)),
              qRed(guessed.pixel(guessed.width() * 85 / 100, guessed.height() * 6 / 10)) + 50);
    click("my_map_create");
    EXPECT_THAT(titles(), testing::ElementsAre("Erosion", "Sketch"));
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_GT(value_at(*shown().terrain().heights, {}), 1000);
}

TEST_F(MyMapWindow, OpeningADrawingAsAPlanetAsksAboutItsColours) {
    const Document before = document();
    window.open(QString::fromStdString(file.string()), true);
    settle();
    EXPECT_TRUE(find<QDialog>("my_map_dialog").isVisible());
    EXPECT_TRUE(document() == before);
    click("my_map_offer");
    EXPECT_THAT(titles(), testing::ElementsAre("Import"));
    EXPECT_TRUE(document().world().is_planet());
}

TEST_F(MyMapWindow, APictureOfOneColourSaysSoAndChangesNothing) {
    const Document before = document();
    write_drawing(file, 100, 50, [](double, double) { return 0x80b060U; });
    find<QAction>("new_from_my_map").trigger();
    pick_file(file);
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("only one colour"));
    EXPECT_TRUE(document() == before);
}

TEST_F(MyMapWindow, APictureAsTheOutlineOfPlatesIsAskedForAndTakenInOneStep) {
    project_of("earthlike", {"world.size=64"}).write({.outputs = {folder / "small.cratona"}});
    open(folder / "small.cratona");
    const Document before = document();
    choose("tectonics.outline", "A picture");
    find<QFileDialog>({}).reject();
    settle();
    EXPECT_TRUE(document() == before);
    EXPECT_EQ(find("tectonics.outline").property("currentText"), "Drift");

    choose("tectonics.outline", "A picture");
    pick_file(file);
    EXPECT_EQ(text_of("tectonics.sketch"), file.string());
    EXPECT_FALSE(find("banner").isVisible() && find("banner").property("error").toBool());
    click("tectonics.key");
    EXPECT_EQ(find("tectonics.key.1.meaning").property("currentText"), "Sea");
    press(Qt::Key_Z);
    press(Qt::Key_Z);
    EXPECT_TRUE(document() == before);
}

TEST_F(MyMapWindow, AKeyIsListedInPropertiesToBeChangedOrGuessedAgain) {
    add_layer("sketch");
    pick_file(file);
    type("world.size", "65");
    const auto colours = [this] { return count_of(document().value("sketch.key")); };
    const std::size_t guessed = colours();
    ASSERT_GT(guessed, 2U);
    choose("sketch.key.2.meaning", "Sea");
    EXPECT_EQ(format_value(document().value("sketch.key.2.meaning")), "sea");
    click("sketch.key.3.remove");
    EXPECT_EQ(colours(), guessed - 1);
    click("sketch.key");
    EXPECT_EQ(colours(), guessed);
    EXPECT_EQ(find("sketch.key.2.meaning").property("currentText"), "Land");
}

TEST_F(MyMapWindow, AWeatherBrushDriesTheLandAndLeavesItsHeights) {
    const std::vector<float> heights = values_of(*shown().terrain().heights);
    const float rain = map_values(document(), "rain")[128 * 257 + 128];
    find<QAction>("drier").trigger();
    settle();
    drag("map_view", {on_map({-400, 0, 0}), on_map({0, 0, 0}), on_map({400, 0, 0})});
    EXPECT_EQ(values_of(*shown().terrain().heights), heights);
    EXPECT_LT(map_values(document(), "rain")[128 * 257 + 128], 0.55 * rain);
    EXPECT_EQ(document().world().colouring, Colouring::natural);
}

} // namespace
} // namespace cratona::test
