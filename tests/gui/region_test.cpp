#include "base/portable_math.hpp"
#include "gui/scene/scene_view.hpp"
#include "window_test.hpp"

#include <QAction>
#include <QMenu>
#include <QTimer>

namespace cratona::test {
namespace {

class RegionWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        choose("preset", "Planet");
        click("generate_button");
    }

    QPoint at_degrees(double north, double east) {
        return on_map(direction_of(LatLon{north * radians_per_degree, east * radians_per_degree}) *
                      6371e3);
    }
    void open_from_list(const QString& name) {
        auto& menu = find<QMenu>("region_list");
        menu.popup({});
        for (QAction* item : menu.actions()) {
            if (item->text().section('\t', 0, 0).trimmed() == name) menu.setActiveAction(item);
        }
        QTest::keyClick(&menu, Qt::Key_Return);
        settle();
    }
    void zoom_and_wait(const QString& view, int notches) {
        scroll(view, find(view).rect().center(), notches);
        wait_until([&] { return !find<QTimer>("explorer_pause").isActive(); });
        settle();
    }
    /// What the view looks at, in the document's places.
    gui::Focus focus_of(const QString& name) {
        const auto& view = find<gui::View>(name);
        gui::Focus focus = view.focus().value();
        if (const auto& square = view.frame()->explored)
            focus.place = square->footprint_in(document().world()).in_parent(focus.place);
        return focus;
    }
    void cut_a_square() {
        click("cut_region_button");
        drag("map_view", {at_degrees(5, 20), at_degrees(2, 25), at_degrees(-1, 30)});
    }
};

TEST_F(RegionWindow, ARegionIsNamedInItsProperties) {
    cut_a_square();
    type("region.name", "North Bay");
    EXPECT_EQ(open_name(document()), "North Bay");
}

TEST_F(RegionWindow, ANewPlanetBecomesARegionAndThenAnUnrealLandscape) {
    cut_a_square();
    const RegionSquare square = square_of(document());
    EXPECT_NEAR(square.latitude, 0, 0.7);
    EXPECT_NEAR(square.longitude, 25, 0.7);
    EXPECT_NEAR(square.span, 1112, 100);
    type("region.span", "30");

    begin_export("land");
    click("for_engine_button");
    choose("export_engine", "Unreal");
    click("export_confirm");
    const Picture heights = read_png(folder / "land/height.png");
    EXPECT_EQ(heights.width, 1021);
    EXPECT_EQ(heights.depth, 16);
    // Unreal counts in centimetres: 30 km over 1,020 cells.
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("2941.17"));
}

TEST_F(RegionWindow, ThePlanetShowsTheRegionAndNeitherLosesAnEditToTheOther) {
    const QImage plain = screen();
    cut_a_square();
    type("world.size", "129");
    add_layer("terrace");
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(document().world().is_planet());
    EXPECT_NE(screen(), plain);

    type("noise.octaves", "5");
    press(Qt::Key_S);
    pick_file(folder / "both.cratona");
    open_from_list("region");
    EXPECT_EQ(document().layers.back().id, "terrace");
    EXPECT_EQ(format_value(parent_of(document()).value("noise.octaves")), "5");
    EXPECT_FALSE(window.isWindowModified());
    EXPECT_TRUE(opened(document_of(folder / "both.cratona"), "region") == document());

    for (int step = 0; step < 3; ++step) press(Qt::Key_Z);
    find<QAction>("remove_region").trigger();
    settle();
    EXPECT_EQ(screen(), plain);
}

TEST_F(RegionWindow, EnterCutsAtTheCentreAndAllControlsFitASmallScreen) {
    window.resize(1280, 720);
    press(Qt::Key_R);
    QTest::keyClick(&find("map_view"), Qt::Key_Return);
    settle();
    EXPECT_EQ(square_of(document()).span, 500);
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_LE(window.minimumSizeHint().width(), 1280);
    EXPECT_TRUE(find("export_button").isVisible());
}

TEST_F(RegionWindow, FlatLandHoldsSeveralWhichAreOutlinedMovedAndNested) {
    choose("preset", "Simplex");
    const QImage plain = screen();
    const auto cut = [&](const Direction& from, const Direction& to) {
        click("cut_region_button");
        drag("map_view", {on_map(from), on_map(to)});
    };
    cut({-600, -600, 0}, {0, -100, 0});
    type("world.size", "129");
    cut({0, 0, 0}, {260, 260, 0});
    EXPECT_EQ(region_depth(document()), 2);
    open_from_list("The Whole World");
    EXPECT_NE(screen(), plain);
    const RegionSquare before = square_of(opened(document(), "region"));
    cut({before.east + 500 * before.span, before.south, 0},
        {before.east + 500 * before.span + 200, before.south, 0});
    ASSERT_EQ(region_depth(document()), 0);
    EXPECT_NEAR(square_of(opened(document(), "region")).east, before.east + 200, 10);
    drag("map_view", {on_map({200, 200, 0}), on_map({600, 600, 0})});
    EXPECT_EQ(regions_in(document()).size(), 3U);
}

TEST_F(RegionWindow, ExploringGainsDetailWithoutAJumpOrAnEditAndKeepsTheView) {
    const Document planet = document();
    drag("map_view", {at_degrees(0, 0), at_degrees(-10, -20)});
    const gui::Focus start = focus_of("map_view");
    click("explore_button");
    zoom_and_wait("map_view", 14);
    zoom_and_wait("map_view", 14);
    const gui::Focus near = focus_of("map_view");
    EXPECT_NEAR(near.width / start.width * std::pow(1.25, 28), 1, 0.01);
    EXPECT_LT(length_of(near.place - start.place), 100e3);
    EXPECT_LT(find<gui::View>("map_view").frame()->surface.grid().cell_x, near.width / 800);
    EXPECT_TRUE(document() == planet);

    click("keep_explored_button");
    EXPECT_NEAR(1000 * square_of(document()).span / near.width, 1, 0.05);
    EXPECT_LT(length_of(document().world().footprint.value().centre() - near.place),
              near.width / 100);
    EXPECT_FALSE(find<QAction>("explore").isChecked());
}

TEST_F(RegionWindow, TheMapButtonNamesWhatAnExploredSquareShowsAndThenThePlanetsMapAgain) {
    choose("preset", "Earthlike");
    click("generate_button");
    const auto& chooser = find<QToolButton>("map_chooser");
    find<QAction>("show_plates").trigger();
    EXPECT_EQ(chooser.text(), "Plates ▾");
    click("explore_button");
    zoom_and_wait("map_view", 14);
    EXPECT_EQ(chooser.text(), "Terrain ▾");
    EXPECT_FALSE(find<QAction>("show_plates").isEnabled());
    EXPECT_TRUE(find<QAction>("show_slope").isEnabled());

    click("explore_button");
    settle();
    EXPECT_EQ(chooser.text(), "Plates ▾");
    EXPECT_EQ(find<gui::View>("map_view").frame()->map.kind, MapKind::classes);
}

TEST_F(RegionWindow, AWalkOnAPlanetEndsWithExploreAndTheWindowThenShowsItsExport) {
    const Picture plain = shown_picture(3);
    click("scene_button");
    click("explore_button");
    EXPECT_FALSE(find<QAction>("walk").isEnabled());
    zoom_and_wait("scene_view", 12);
    const Direction above = focus_of("scene_view").place;
    click("walk_button");
    wait_until([&] { return !find<QTimer>("explorer_pause").isActive(); });
    settle();
    const auto& scene = find<gui::SceneView>("scene_view");
    EXPECT_TRUE(scene.is_walking());
    EXPECT_EQ(scene.frame()->surface.grid().cell_x, 2);
    EXPECT_LT(length_of(focus_of("scene_view").place - above), 500e3);

    click("fit_button");
    EXPECT_TRUE(scene.frame()->surface.grid().is_planet());
    click("explore_button");
    EXPECT_FALSE(scene.is_walking());
    click("map_button");
    EXPECT_TRUE(shown_picture(3) == plain);
}

} // namespace
} // namespace cratona::test
