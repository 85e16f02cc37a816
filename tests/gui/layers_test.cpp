#include "gui/controls/curve_editor.hpp"
#include "gui/controls/histogram.hpp"
#include "gui/views/map_view.hpp"
#include "window_test.hpp"

#include <QColorDialog>
#include <QLineEdit>
#include <QSlider>

namespace cratona::test {
namespace {

using Stacking = WindowTest;

TEST_F(Stacking, LayersAreAddedRenamedCopiedMovedHiddenAndRemovedAndAllOfItIsUndone) {
    const Picture first = shown_picture(1);
    add_layer("terrace");
    add_layer("warp");
    rename_layer("Bends 1");
    press(Qt::Key_D);
    click("layer_down_button");
    click("layer_down_button");
    EXPECT_THAT(titles(), testing::ElementsAre("Bends 1", "Terrace", "Bends 1 copy", "Plasma"));

    const Picture all = shown_picture(1);
    click_layer("Terrace", {}, 12);
    EXPECT_FALSE(document().layers[2].visible());
    EXPECT_FALSE(shown_picture(1) == all);
    click_layer("Bends 1");
    EXPECT_TRUE(find("warp.distance").isVisible());
    press(Qt::Key_Delete, {});
    EXPECT_THAT(titles(), testing::ElementsAre("Terrace", "Bends 1 copy", "Plasma"));

    for (int step = 0; step < 8; ++step) press(Qt::Key_Z);
    EXPECT_FALSE(find<QAction>("undo").isEnabled());
    EXPECT_TRUE(shown_picture(1) == first);
    EXPECT_FALSE(window.isWindowModified());
    for (int step = 0; step < 6; ++step) press(Qt::Key_Y);
    EXPECT_TRUE(shown_picture(1) == all);
}

TEST_F(Stacking, ALayerIsAddedAsOnTheCommandLine) {
    for (const std::string type : {"noise", "plasma", "curve", "falloff"}) {
        open("island");
        click_layer("Falloff");
        add_layer(type.c_str());
        run_cli(folder.path(), {"render", "island", "--add", type, "-o", "a.cratona"});
        EXPECT_TRUE(document() == document_of(folder / "a.cratona")) << type;
    }
}

TEST_F(Stacking, GenerateClearAndPresetsAreUndone) {
    const Picture first = shown_picture(1);
    click("generate_button");
    const Picture second = shown_picture(1);
    choose("preset", "Island");
    click("clear_button");
    press(Qt::Key_Z);
    EXPECT_EQ(titles().size(), 2U);
    ASSERT_TRUE(window.preview().frame());
    press(Qt::Key_Z);
    EXPECT_TRUE(shown_picture(1) == second);
    press(Qt::Key_Z);
    EXPECT_TRUE(shown_picture(1) == first);
}

TEST_F(Stacking, DraggingASliderIsOneStepAndChangingAValueBackGivesTheFirstResult) {
    const Picture first = shown_picture(1);
    drag("plasma.roughness.slider", {{20, 9}, {40, 9}, {60, 9}, {100, 9}});
    EXPECT_FALSE(shown_picture(1) == first);
    press(Qt::Key_Z);
    EXPECT_FALSE(find<QAction>("undo").isEnabled());
    type("plasma.roughness", "0.9");
    type("plasma.roughness", "0.56");
    EXPECT_TRUE(shown_picture(1) == first);
}

TEST_F(Stacking, BlendAndMaskUnfoldAndShowWhatApplies) {
    add_layer("smooth");
    EXPECT_FALSE(find("add_term").isVisible());
    click("blend_fold");
    const Picture unmasked = shown_picture(1);
    add_term("height");
    click("show_tint");
    EXPECT_TRUE(find("smooth.masks.1.from").isVisible());
    EXPECT_FALSE(find("smooth.masks.1.cover").isVisible());
    EXPECT_FALSE(shown_picture(1) == unmasked);
}

TEST_F(Stacking, TheCurveEditorAddsDragsAndRemovesPoints) {
    add_layer("curve");
    const auto& editor = find<gui::CurveEditor>("curve.points");
    const auto at = [&](double x, double y) { return editor.position_of({x, y}).toPoint(); };
    const auto points = [&] { return std::get<CurvePoints>(document().value("curve.points")); };
    drag("curve.points", {at(0.8, 0.2), at(0.7, 0.5), at(0.75, 0.9)});
    ASSERT_EQ(points().size(), 4U);
    EXPECT_NEAR(points()[2].x, 0.75, 0.01);
    EXPECT_NEAR(points()[2].y, 0.9, 0.01);
    drag("curve.points", {at(0.5, 0.35)}, Qt::RightButton);
    EXPECT_EQ(points().size(), 3U);
    press(Qt::Key_Z);
    press(Qt::Key_Z);
    EXPECT_TRUE(points() == (CurvePoints{{0, 0}, {0.5, 0.35}, {1, 1}}));
}

TEST_F(Stacking, BandsAreDraggedAndRecolouredOnTheHistogramUntilAPaletteIsChosen) {
    click("color_button");
    const Picture atlas = shown_picture(3);
    auto& histogram = find<gui::Histogram>("histogram");
    const auto at = [&](double share) { return histogram.marker_at(255 * share).toPoint(); };
    drag("histogram", {at(0.32), at(0.3), at(0.2)});
    EXPECT_NEAR(document().world().land_colours.at(2).place, 0.2, 0.01);
    EXPECT_FALSE(shown_picture(3) == atlas);

    QTest::keyClick(&histogram, Qt::Key_Return);
    auto& dialog = find<QColorDialog>({});
    dialog.setCurrentColor(Qt::red);
    dialog.accept();
    EXPECT_EQ(document().world().land_colours.at(2).rgb, 0xff0000U);
    for (const Choice& palette : document().param("world.palette").choices) {
        choose("world.palette", QString::fromStdString(std::string(palette.label)));
        EXPECT_EQ(shown_picture(3) == atlas, palette.name == "atlas");
    }
}

TEST_F(Stacking, AnImportedPictureIsAStampThatIsDraggedTurnedAndScaled) {
    write_raster(folder / "hill.png", {3, 3, {0, 0, 0, 0, 255, 0, 0, 0, 0}}, "Byte");
    find<QAction>("add_import").trigger();
    pick_file(folder / "hill.png");
    const auto number = [&](const char* address) {
        return std::get<double>(document().value(address));
    };
    const double radius = number("import.width") / 2;
    drag("map_view", {on_map({0, 0}), on_map({100, 50}), on_map({200, -100})});
    EXPECT_NEAR(number("import.x"), 200, 4);
    EXPECT_NEAR(number("import.y"), -100, 4);
    drag("map_view", {on_map({200 + radius, -100}), on_map({200, -100 + radius / 2})});
    EXPECT_NEAR(number("import.rotation"), 90, 3);
    EXPECT_NEAR(number("import.width"), radius, 12);
    press(Qt::Key_Z);
    press(Qt::Key_Z);
    EXPECT_EQ(number("import.x"), 0);
}

TEST_F(Stacking, ContoursLieAtMultiplesOfTheirInterval) {
    open("simplex");
    type("noise.octaves", "2");
    type("noise.low", "0");
    type("noise.high", "255");
    click("gray_button");
    click("contours_button");
    const QImage lined = screen();
    const auto& map = find<gui::MapView>("map_view");
    int on_lines = 0;
    for (int x = 0; x < lined.width(); ++x) {
        const QColor colour = lined.pixelColor(x, lined.height() / 2);
        if (colour.red() - colour.blue() < 60) continue;
        const auto place = map.place_at(QPointF(x, lined.height() >> 1) + QPointF(0.5, 0.5));
        EXPECT_NEAR(
            std::remainder(
                value_at(*window.preview().frame()->surface.terrain().heights, place.value()), 20),
            0, 2);
        ++on_lines;
    }
    EXPECT_GT(on_lines, 5);
}

} // namespace
} // namespace cratona::test
