#include "grid/probe.hpp"
#include "gui/masks/term_histogram.hpp"
#include "gui/panels/layer_list.hpp"
#include "gui/views/view.hpp"
#include "support/terrains.hpp"
#include "window_test.hpp"

#include <QMimeData>
#include <QTest>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;

class MaskWindow : public WindowTest {
protected:
    const Field& heights() { return *window.preview().frame()->surface.terrain().heights; }
    double number(const char* address) { return std::get<double>(document().value(address)); }

    void drag_handle(const QString& term, TermHandle handle, double value) {
        const auto& chart = find<gui::TermHistogram>(term + ".histogram");
        const QPoint from = chart.handle_at(handle).value().toPoint();
        drag(term + ".histogram", {from, {qRound(chart.x_of(value)), from.y()}});
    }

    /// The share of the picture that has the mask's tint.
    static double tinted_share(const QImage& picture) {
        double count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                count += qRed(picture.pixel(x, y)) - qGreen(picture.pixel(x, y)) > 40 ? 1 : 0;
        }
        return count / picture.width() / picture.height();
    }
};

TEST_F(MaskWindow, TerracesAreConfinedToSteepDryConvexGroundAndThenTheGroupIsMoved) {
    type("plasma.high", "0");
    click("ridge_button");
    type("brush_size_value", "0.5 km");
    type("brush_strength_value", "160");
    drag("map_view", {on_map({-420, -100}), on_map({-200, -250}), on_map({0, -200})});
    const Document bare = document();
    const auto untouched = values_of(heights());

    add_layer("terrace");
    for (const char* by : {"slope", "flow", "curvature"}) add_term(by);
    drag_handle("terrace.masks.1", TermHandle::from, 25);
    EXPECT_NEAR(number("terrace.masks.1.from"), 25, 0.5);
    type("terrace.masks.1.soft", "3");
    for (const QString term : {"terrace.masks.1", "terrace.masks.2"}) {
        click(term + ".more");
        type(term + ".blur", "0");
    }
    drag_handle("terrace.masks.2", TermHandle::from, 400);
    click("terrace.masks.2.invert");
    type("terrace.masks.3.from", "0.0005");
    type("terrace.masks.3.soft", "0.0005");

    const auto slopes = map_values(bare, "slope");
    const auto flows = map_values(bare, "flow");
    const auto curvatures = map_values(bare, "curvature");
    const auto terraced = values_of(heights());
    int changed = 0;
    for (std::size_t i = 0; i < terraced.size(); ++i) {
        if (terraced[i] == untouched[i]) continue;
        ++changed;

        ASSERT_TRUE(slopes[i] > 21.5 && flows[i] < 560 && curvatures[i] > 0)
            << slopes[i] << " " << flows[i] << " " << curvatures[i];
    }
    EXPECT_GT(changed, 300);

    click_layer("Sculpt", Qt::ControlModifier);
    click("group_layers_button");
    EXPECT_THAT(titles(), ElementsAre("Group", "  Terrace", "  Sculpt", "Plasma"));
    click("move_button");
    drag("map_view", {on_map({-200, -180}), on_map({0, 0}), on_map({160, 240})});
    EXPECT_NEAR(number("group.x"), 360, 6);
    EXPECT_NEAR(number("group.y"), 420, 6);
    // A whole number of cells lets the two be compared sample by sample.
    type("group.x", "360");
    type("group.y", "420 m");
    const auto moved = values_of(heights());
    const std::size_t shift = 70 * 257 + 60;
    EXPECT_GT(correlation({moved.begin() + shift, moved.end()},
                          {terraced.begin(), terraced.end() - shift}),
              0.9995);
    for (int step = 0; step < 3 && number("group.x") != 0; ++step) press(Qt::Key_Z);
    EXPECT_EQ(values_of(heights()), terraced);
}

TEST_F(MaskWindow, TheTintFollowsAHandleOnTheMapAndIn3DAndIsInNoExport) {
    add_layer("terrace");
    add_term("height");
    const auto weights = map_values(document(), "terrace.mask");
    const double half = static_cast<double>(std::ranges::count_if(
                            weights, [](float weight) { return weight > 0.42; })) /
                        std::ssize(weights);
    EXPECT_NEAR(tinted_share(window.preview().frame()->pictures[0]), half, 0.02);
    click("both_button");
    const double in_3d = tinted_share(find("scene_view").grab().toImage());
    drag_handle("terrace.masks.1", TermHandle::from, 220);
    EXPECT_LT(tinted_share(window.preview().frame()->pictures[0]), half / 2);
    wait_until([&] { return tinted_share(find("scene_view").grab().toImage()) < in_3d / 2; });
    press(Qt::Key_Z);
    EXPECT_TRUE(document().value("terrace.masks.1.from") == Value(Automatic()));

    begin_export("land.png");
    click("export_map_terrace.mask");
    click("export_confirm");
    EXPECT_EQ(read_png(folder / "land_height.png").channels, 1);
    EXPECT_NEAR(read_png(folder / "land_terrace.mask.png").samples.at(5000), 255 * weights[5000],
                0.51);
    click_layer("Plasma");
    EXPECT_EQ(tinted_share(window.preview().frame()->pictures[0]), 0);
}

TEST_F(MaskWindow, EveryMapIsInTheMenuWithALegendAndItsValueUnderThePointer) {
    project_of("earthlike", {"world.size=128", "erosion.mask=slope"})
        .write({.outputs = {folder / "a.cratona"}});
    open(folder / "a.cratona");
    const QPoint middle = find("map_view").rect().center();
    hover("map_view", middle);
    const std::string place = text_of("pointed");
    ASSERT_EQ(maps_of(document()).back().name(), "erosion.mask");
    for (const MapName& map : maps_of(document())) {
        SCOPED_TRACE(map.name());
        find<QAction>("show_" + QString::fromStdString(map.name())).trigger();
        settle();
        hover("map_view", middle);
        EXPECT_GE(window.preview().frame()->map.legend.entries.size(), 3U);
        EXPECT_EQ(text_of("pointed") == place, map.name() == "height");
        if (map.name() == "slope") {
            EXPECT_THAT(text_of("pointed"), testing::EndsWith("°"));
        }
    }
}

TEST_F(MaskWindow, AStrokeIsPickedMovedChangedAndDeleted) {
    EXPECT_FALSE(find("pick_button").isEnabled());
    click("raise_button");
    for (const double south : {-400, 300})
        drag("map_view", {on_map({-300, south}), on_map({300, south})});
    click_layer("Plasma");
    click("pick_button");
    drag("map_view", {on_map({0, -390}), on_map({100, -90})});
    const auto strokes = [&] { return std::get<Strokes>(document().value("sculpt.strokes")); };
    EXPECT_NEAR(strokes().without_last().last().path.front().y, -100, 6);
    EXPECT_NEAR(strokes().last().path.front().y, 300, 3);

    const float before = value_at(heights(), {100, -100, 0});
    const double amount = number("sculpt.strokes.1.amount");
    type("sculpt.strokes.1.amount", "100");
    EXPECT_NEAR(value_at(heights(), {100, -100, 0}) - before, 100 - amount, 2);
    QTest::keyClick(&find("map_view"), Qt::Key_Delete);
    settle();
    ASSERT_EQ(strokes().size(), 1U);
    EXPECT_NEAR(strokes().last().path.front().y, 300, 3);
}

TEST_F(MaskWindow, AStrokeInATurnedLayerLandsUnderThePointer) {
    type("plasma.high", "0");
    click("raise_button");
    drag("map_view", {on_map({-300, 0})});
    click("place_fold");
    type("sculpt.rotation", "90");
    type("sculpt.scale", "2");
    drag("map_view", {on_map({400, 400})});
    EXPECT_GT(value_at(heights(), {-300, 0, 0}), 0.95 * heights().range().high);
    EXPECT_GT(value_at(heights(), {400, 400, 0}), 0.95 * heights().range().high);
    EXPECT_EQ(value_at(heights(), {400, 280, 0}), 0);
}

TEST_F(MaskWindow, LayersAreDraggedIntoGroupsHaveThumbnailsAndArePastedIntoAnotherProject) {
    add_layer("group");
    add_layer("terrace");
    auto& list = find<gui::LayerList>("layers");
    const QMimeData data;
    QDropEvent drop(list.visualItemRect(list.topLevelItem(1)).center(), Qt::MoveAction, &data,
                    Qt::LeftButton, {});
    list.dropEvent(&drop);
    settle();
    EXPECT_THAT(titles(), ElementsAre("Group", "  Terrace", "Plasma"));
    const auto thumbnail = [&](int row) {
        return list.topLevelItem(row)->icon(0).pixmap(32).toImage();
    };
    EXPECT_NE(thumbnail(0), thumbnail(1));

    click_layer("Group");
    press(Qt::Key_C);
    save_as("first.cratona");
    choose("preset", "Island");
    press(Qt::Key_V);
    EXPECT_THAT(titles(), ElementsAre("Falloff", "Group", "  Terrace", "Noise"));
}

TEST_F(MaskWindow, ANewTermComesIntoSightAndARemovedOneHandsNoKeysToAChoice) {
    add_layer("terrace");
    for (const char* by : {"slope", "koppen"}) add_term(by);
    const QWidget& chart = find("terrace.masks.2.histogram");
    EXPECT_EQ(chart.visibleRegion().boundingRect(), chart.rect());
    EXPECT_GT(std::ranges::max(map_values(document(), "terrace.mask")), 0.9);
    find("terrace.masks.2.from").setFocus();
    click("terrace.masks.2.remove");
    press(Qt::Key_P, {});
    EXPECT_FALSE(document().world().is_planet());
    EXPECT_EQ(window.editor().source(), "plasma");
}

TEST_F(MaskWindow, NoShortcutEditsTheLayersBehindADialog) {
    add_layer("terrace");
    begin_export("land.png");
    // As a window manager may, which knows nothing of the dialog's hold.
    QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(&window);)
    find("layers").setFocus();
    QTest::keyClick(&find("layers"), Qt::Key_Delete);
    // The X server never saw the dialog lose the keyboard, so it cannot hand it back.
    QT_IGNORE_DEPRECATIONS(QApplication::setActiveWindow(QApplication::activeModalWidget());)
    settle();
    EXPECT_NE(document().find("terrace"), nullptr);
}

TEST_F(MaskWindow, LengthsShowInMetresOrKilometresAndBothAreTyped) {
    EXPECT_EQ(text_of("world.extent"), "1536 m");
    type("world.extent", "25000");
    EXPECT_EQ(text_of("world.extent"), "25 km");
    QLocale::setDefault(QLocale(QLocale::German));
    type("world.extent", "0,75km");
    QLocale::setDefault(QLocale::c());
    EXPECT_EQ(document().world().extent, 750);
}

} // namespace
} // namespace cratona::test
