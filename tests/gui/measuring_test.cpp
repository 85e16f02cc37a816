#include "api/measuring.hpp"

#include "gui/panels/profile_chart.hpp"
#include "gui/scene/scene_view.hpp"
#include "window_test.hpp"

#include <QSpinBox>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Measuring : public WindowTest {
protected:
    /// Level ground with a tower 200 m high and 300 m wide at its centre.
    void open_tower() {
        write_file(folder / "tower.cratona", R"(format = 1
            [[layer]]
            type = "sculpt"
            strokes = [{size = 300, amount = 400, softness = 0.8, path = [[0, 0]]}])");
        open(folder / "tower.cratona");
    }
    const HeightProfile& profile() {
        return find<gui::ProfileChart>("profile_chart").profile().value();
    }
    double top() { return window.preview().frame()->surface.range().high; }
};

TEST_F(Measuring, ADraggedRulerGivesTheLengthAndTheClimbAndChangesNothing) {
    open_tower();
    EXPECT_FALSE(find("profile").isVisible());
    click("ruler_button");
    const QRect ground = find("map_view").geometry();
    drag("map_view", {on_map({-400, 0}), on_map({0, 50}), on_map({400, 0})});
    EXPECT_NEAR(profile().length(), 800, 4);
    EXPECT_NEAR(profile().climb, top(), 2);
    EXPECT_NEAR(profile().descent, top(), 2);
    EXPECT_THAT(text_of("profile_title"), testing::MatchesRegex("Ruler, (79|80). m long"));
    EXPECT_THAT(text_of("profile_figures"), HasSubstr("steepest"));
    EXPECT_EQ(find("map_view").geometry(), ground);
    EXPECT_EQ(window.editor().session().undo_label(), "");

    click("ruler_button");
    EXPECT_FALSE(find("profile").isVisible());
}

TEST_F(Measuring, TheRulersPointsAreClickedDraggedTakenBackAndCleared) {
    open_tower();
    press(Qt::Key_D, {});
    for (const Direction& place : {Direction{-600, 600}, {-600, 0}, {-300, 0}})
        drag("map_view", {on_map(place)});
    EXPECT_NEAR(profile().length(), 900, 6);
    drag("map_view", {on_map({-300, 0}), on_map({0, 0})});
    EXPECT_NEAR(profile().length(), 1200, 6);
    EXPECT_NEAR(profile().climb, top(), 2);
    press(Qt::Key_Backspace, {});
    EXPECT_NEAR(profile().length(), 600, 6);
    press(Qt::Key_Return, {});
    for (const Direction& place : {Direction{500, 500}, {500, 300}})
        drag("map_view", {on_map(place)});
    EXPECT_NEAR(profile().length(), 200, 6);
    press(Qt::Key_Escape, {});
    EXPECT_FALSE(find("profile").isVisible());
}

TEST_F(Measuring, PointingAtTheChartMarksThePlaceOnTheGround) {
    open_tower();
    click("ruler_button");
    drag("map_view", {on_map({-600, 400}), on_map({600, 400})});
    const QPoint beside_the_line = on_map({-300, 400}) + QPoint(0, 3);
    const QColor before = screen().pixelColor(beside_the_line);
    hover("profile_chart", {find("profile_chart").width() / 4, 20});
    EXPECT_THAT(text_of("profile_figures"), testing::MatchesRegex("At (29|30). m: +0.0 m high.*"));
    EXPECT_GT(screen().pixelColor(beside_the_line).blue(), before.blue() + 150);
}

TEST_F(Measuring, TheRulerWorksOnTheGlobeAndIn3D) {
    choose("preset", "Planet");
    type("world.size", "256");
    click("globe_button");
    click("both_button");
    click("ruler_button");
    const Grid grid = document().world().grid();
    for (const char* name : {"globe_view", "scene_view"}) {
        auto& view = find<gui::View>(name);
        if (!view.isVisible()) GTEST_SKIP() << text_of("scene_problem");
        const auto at = [&](PathPoint point) {
            return view.point_of(place_of(grid, point)).value().toPoint();
        };
        drag(name, {at({0, 0}), at({0, 30})});
        EXPECT_NEAR(profile().length() / grid.radius, 0.5236, 0.02) << name;
        press(Qt::Key_Escape, {});
    }
}

TEST_F(Measuring, WalkableGroundIsTintedAndCountedForTheChosenAngle) {
    open_tower();
    const QImage plain = screen();
    const auto is_tinted = [&](const Direction& place) {
        const QColor colour = screen().pixelColor(on_map(place));
        return colour.red() > colour.blue() + 60;
    };
    const auto share = [&](int degrees) {
        return QString::number(
                   100 * walkable_land(Job(), surface_of(document()), degrees).share.value(), 'f',
                   1)
                   .toStdString() +
               "% of the land";
    };
    click("walkable_button");
    EXPECT_TRUE(is_tinted({500, 500}));
    EXPECT_FALSE(is_tinted({90, 0}));
    EXPECT_EQ(text_of("walkable_share"), share(30));

    auto& angle = find<QSpinBox>("walkable_angle");
    angle.selectAll();
    QTest::keyClicks(&angle, "85");
    QTest::keyClick(&angle, Qt::Key_Return);
    settle();
    EXPECT_TRUE(is_tinted({90, 0}));
    EXPECT_EQ(text_of("walkable_share"), "100.0% of the land");
    click("walkable_button");
    EXPECT_FALSE(find("walkable_plate").isVisible());
    EXPECT_EQ(screen(), plain);
}

TEST_F(Measuring, The3DViewShowsContoursOnSlopesAloneAndTheWalkableTint) {
    open_tower();
    click("scene_button");
    auto& view = find<gui::SceneView>("scene_view");
    if (!view.isVisible()) GTEST_SKIP() << text_of("scene_problem");
    const QImage plain = view.picture(view.size());
    click("contours_button");
    const QImage lined = view.picture(view.size());
    int inked = 0;
    for (int y = 0; y < plain.height(); ++y) {
        for (int x = 0; x < plain.width(); ++x) {
            if (std::abs(qBlue(plain.pixel(x, y)) - qBlue(lined.pixel(x, y))) < 15) continue;
            ++inked;
            ASSERT_LT(length_of(view.place_at(QPointF(x, y)).value()), 500);
        }
    }
    EXPECT_GT(inked, 100);

    click("walkable_button");
    const QColor level =
        view.picture(view.size()).pixelColor(view.point_of({-500, 500}).value().toPoint());
    EXPECT_GT(level.red(), level.blue() + 30);
}

} // namespace
} // namespace cratona::test
