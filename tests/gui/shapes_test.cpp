// Drawing shapes, and editing them with Move and in Properties.
#include "base/portable_math.hpp"
#include "drawing_test.hpp"
#include "gui/panels/profile_chart.hpp"
#include "gui/scene/scene_view.hpp"
#include "gui/views/overlays.hpp"

#include <QAction>
#include <QSpinBox>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Shapes : public DrawingTest {
protected:
    std::string undo_label() { return window.editor().session().undo_label(); }
    bool holds(const QString& tool) { return find<QAction>(tool).isChecked(); }
    void open_project(const std::string& text) {
        write_file(folder / "land.cratona", "format = 2\n" + text);
        open(folder / "land.cratona");
    }
    int warning_pixels() {
        const QImage picture = view().grab().toImage();
        int count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i)
            count +=
                static_cast<int>(picture.pixelColor(i % picture.width(), i / picture.width()) ==
                                 gui::warning_colour);
        return count;
    }

    const Path triangle{{-300, -200}, {300, -200}, {0, 300}};
};

TEST_F(Shapes, EachToolDrawsItsShapeInOneStepAndHandsItToMove) {
    const Document before = document();
    EXPECT_GE(shape_types().size(), 8U);
    for (const LayerType* type : shape_types()) {
        SCOPED_TRACE(type->name);
        draw(QString::fromUtf8(type->name), triangle);
        ASSERT_EQ(window.editor().selected()->type, type);
        expect_points(triangle);
        EXPECT_TRUE(holds("move"));
        const auto& chart = find<gui::ProfileChart>("profile_chart");
        if (type->name == "weather") {
            EXPECT_FALSE(chart.isVisible());
        } else {
            EXPECT_NE(final_line_of(land(), window.editor().selected_id()), nullptr);
            EXPECT_GT(chart.profile().value().length(), 500);
        }
        press(Qt::Key_Z);
        EXPECT_TRUE(document() == before);
    }
}

TEST_F(Shapes, ADoubleClickOrTheFirstPointEndsItBackspaceTakesBackAndEscapeCancels) {
    press(Qt::Key_M, {});
    double_click_at({200, 100});
    expect_points({{200, 100}});
    EXPECT_GT(find<gui::ProfileChart>("profile_chart").profile().value().climb, 0);

    press(Qt::Key_L, {});
    click_at({500, 500});
    press(Qt::Key_Escape, {});
    for (const PathPoint& point : triangle) click_at(point);
    click_at({-600, 600});
    press(Qt::Key_Backspace, {});
    EXPECT_EQ(undo_label(), "Draw Mountain");
    click_at(triangle.front());
    expect_points(triangle);

    press(Qt::Key_R, {});
    press(Qt::Key_Escape, {});
    EXPECT_TRUE(holds("move"));
}

TEST_F(Shapes, TooFewPointsAreRefusedByNameAndKeptForMore) {
    draw("lake", {triangle[0], triangle[1]});
    EXPECT_THAT(text_of("banner_text"), testing::ContainsRegex("[Ll]ake"));
    EXPECT_EQ(undo_label(), "");
    click_at(triangle[2]);
    press(Qt::Key_Return, {});
    expect_points(triangle);
}

TEST_F(Shapes, OneDragDrawsAnOutlineOfAFewPoints) {
    Path circle;
    for (int step = 0; step <= 300; ++step)
        circle.push_back({400 * std::cos(step * pi / 150), 400 * std::sin(step * pi / 150)});
    click("draw_site_button");
    drag_through(circle);
    EXPECT_EQ(undo_label(), "Draw Site");
    EXPECT_THAT(points().size(), testing::AllOf(testing::Ge(8U), testing::Le(32U)));
    for (const PathPoint& point : points()) EXPECT_NEAR(std::hypot(point.x, point.y), 400, 4);
    EXPECT_GT(length_of(place(points().front()) - place(points().back())), 20);
}

TEST_F(Shapes, TheKeyboardAloneDrawsOne) {
    press(Qt::Key_W, {});
    view().setFocus();
    const double step = 40 / (view().point_of({1, 0}).value() - view().point_of({}).value()).x();
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Return})
        press(key, {});
    ASSERT_EQ(undo_label(), "Draw River");
    EXPECT_NEAR(points().at(1).x - points().at(0).x, step, 0.1);
}

TEST_F(Shapes, AddHandsOverTheToolAndAClearedCanvasBecomesLevelGround) {
    click("clear_button");
    add_layer("mountain");
    EXPECT_TRUE(holds("draw_mountain"));
    EXPECT_TRUE(document().layers.empty());
    EXPECT_EQ(land().range().span(), 0);
    press(Qt::Key_Z);
    EXPECT_TRUE(window.editor().session().cleared());
    EXPECT_TRUE(holds("move"));
    draw("mountain", {{0, 0}});
    EXPECT_THAT(titles(), testing::ElementsAre("Mountain"));
    EXPECT_GT(height_at({}), 20);
}

TEST_F(Shapes, APointAndTheWholeShapeAreDraggedInOneStepEach) {
    draw("site", triangle);
    const Document drawn = document();
    drag(view_name, {pixel(triangle[2]) + QPoint(3, 2), pixel(triangle[2]) + QPoint(4, 2)});
    EXPECT_TRUE(document() == drawn);
    drag_through({triangle[2], {50, 350}, {100, 500}});
    expect_points({triangle[0], triangle[1], {100, 500}});
    drag_through({{0, -200}, {20, -250}, {100, -400}});
    expect_points({{-200, -400}, {400, -400}, {200, 300}});
    press(Qt::Key_Z);
    press(Qt::Key_Z);
    EXPECT_TRUE(document() == drawn);
}

TEST_F(Shapes, AClickOnALineSelectsItsShapeAndReachIsInPixelsAtAnyZoom) {
    draw("cliff", {{-500, 0}, {500, 0}});
    for (const int notches : {0, 8}) {
        scroll(view_name, pixel({0, 0}), notches);
        click_layer("Plasma");
        drag(view_name, {pixel({0, 0}) + QPoint(0, 150)});
        EXPECT_EQ(window.editor().selected_id(), "plasma");
        drag(view_name, {pixel({0, 0}) + QPoint(0, 6)});
        EXPECT_EQ(window.editor().selected_id(), "cliff");
    }
    EXPECT_EQ(undo_label(), "Draw Cliff");
}

TEST_F(Shapes, PointsAreInsertedAndDeletedDownToTheFewest) {
    draw("lake", triangle);
    double_click_at({0, -200});
    expect_points({triangle[0], {0, -200}, triangle[1], triangle[2]});
    click_at(triangle[0]);
    press(Qt::Key_Delete, {});
    expect_points({{0, -200}, triangle[1], triangle[2]});
    press(Qt::Key_Delete, {});
    EXPECT_EQ(text_of("banner_text"), "Lake needs at least 3 points.");
    click_at({150, -200});
    press(Qt::Key_Delete, {});
    EXPECT_THAT(titles(), testing::ElementsAre("Plasma"));
}

TEST_F(Shapes, PropertiesTakeEachPointsCoordinatesAndReverseARiver) {
    draw("river", {{-400, 0}, {400, 0}});
    EXPECT_EQ(window.findChild<QWidget*>("river.grain"), nullptr);
    QTest::keyClick(&find<QSpinBox>("point_number"), Qt::Key_Up);
    type("point_x", "-0.5 km");
    type("point_y", "12.25");
    EXPECT_EQ(points().front(), (PathPoint{-500, 12.25}));
    click("add_point");
    click("reverse_shape");
    expect_points({{400, 0}, {-50, 6}, {-500, 12}});
    click("remove_point");
    expect_points({{400, 0}, {-500, 12}});
}

TEST_F(Shapes, FreezeAgainTakesTheLandAsItIsNow) {
    draw("freeze", triangle);
    const double frozen = height_at({});
    click_layer("Plasma");
    type("plasma.high", "900");
    EXPECT_EQ(height_at({}), frozen);
    click_layer("Freeze");
    click("freeze_again");
    EXPECT_GT(height_at({}), 2 * frozen);
}

TEST_F(Shapes, OneIsDrawnOverTheBorderOfLandThatTiles) {
    click("world.wrap");
    click("zoom_out_button");
    click("zoom_out_button");
    draw("site", {{600, -150}, {950, -150}, {950, 150}, {600, 150}});
    EXPECT_NEAR(height_at({-700, 50}), height_at({700, -50}), 0.1);
    drag_through({{950, 150}, {1000, 250}});
    expect_points({{600, -150}, {950, -150}, {1000, 250}, {600, 150}});
}

TEST_F(Shapes, OneCrossesTheDateLineOnTheMapAndAPoleOnTheGlobe) {
    choose("preset", "Planet");
    type("world.size", "512");
    draw("site", {{165, -10}, {-165, -10}, {-165, 10}, {165, 10}});
    EXPECT_NEAR(height_at(place({175, 3})), height_at(place({-175, -3})), 0.1);
    drag_through({{165, 0}, {140, 0}});
    expect_points({{140, -10}, {170, -10}, {170, 10}, {140, 10}});

    click("globe_button");
    view_name = "globe_view";
    drag(view_name, {{100, 50}, {100, 400}}, Qt::RightButton);
    draw("site", {{0, 70}, {120, 70}, {-120, 70}});
    drag_through({{0, 70}, {0, 60}});
    expect_points({{0, 60}, {120, 70}, {-120, 70}});
    EXPECT_NEAR(height_at(place({0, 86})), height_at(place({180, 86})), 0.1);
}

TEST_F(Shapes, OneIsDrawnIn3DAndASummitFollowsThePointer) {
    click("scene_button");
    view_name = "scene_view";
    if (!view().isVisible()) GTEST_SKIP() << text_of("scene_problem");
    draw("mountain", {{100, 100}});
    EXPECT_LT(length_of(place(points().at(0)) - Direction{100, 100}), 10);
    type("mountain.height", "500");
    // A camera that has been moved no longer follows the land.
    scroll(view_name, view().rect().center(), -1);
    const QPoint summit = pixel(points().at(0));
    const QPoint wanted = summit + QPoint(-50, -25);
    drag(view_name, {summit, summit + QPoint(-20, -20), wanted});
    EXPECT_LT(QLineF(pixel(points().at(0)), wanted).length(), 4);
}

TEST_F(Shapes, ADragShowsADraftWithoutErosionAndThenTheWholeLand) {
    type("world.size", "513");
    draw("mountain", {{0, 0}});
    add_layer("erosion");
    click_layer("Mountain");
    std::vector<gui::FramePtr> frames;
    const QObject listener;
    QObject::connect(&window.preview(), &gui::Preview::frame_changed, &listener,
                     [&] { frames.push_back(window.preview().frame()); });
    drag_through({{0, 0}, {200, 0}});
    ASSERT_GE(frames.size(), 2U);
    EXPECT_EQ(frames.front()->surface.grid().width, 257);
    EXPECT_EQ(frames.front()->surface.channel(sediment_channel), nullptr);
    EXPECT_TRUE(values_of(*land().terrain().heights) == heights_of(document()));
}

TEST_F(Shapes, ARoadThatIsTooSteepIsMarkedAndNotedOnceUntilItIsMended) {
    open_project(R"([[layer]]
        type = "sculpt"
        strokes = [{size = 200, amount = 800, softness = 0.1, path = [[400, 0]]}])");
    draw("road", {{-500, 0}, {400, 0}});
    ASSERT_FALSE(features(FeatureKind::too_steep).empty());
    EXPECT_THAT(text_of("banner_text"), testing::StartsWith("Road: "));
    const HeightProfile profile = find<gui::ProfileChart>("profile_chart").profile().value();
    EXPECT_THAT(profile.stretches, testing::Contains(testing::Field(&HeightProfile::Stretch::kind,
                                                                    FeatureKind::too_steep)));
    const Surface uncut = surface_of(document_of(folder / "land.cratona"));
    for (const HeightProfile::Station& station : profile.stations)
        ASSERT_EQ(station.ground, value_at(*uncut.terrain().heights, station.place));
    click("raise_button");
    EXPECT_GT(warning_pixels(), 10);
    click("move_button");

    const std::string note = text_of("banner_text");
    QTest::mousePress(&view(), Qt::LeftButton, {}, pixel({-500, 0}));
    for (const double south : {100, 200, 300}) {
        send_move(view(), pixel({-500, south}), Qt::LeftButton);
        settle();
        EXPECT_EQ(text_of("banner_text"), note);
    }
    QTest::mouseRelease(&view(), Qt::LeftButton);
    EXPECT_THAT(land().terrain().notes, testing::ElementsAre(text_of("banner_text")));
    drag_through({{400, 0}, {-100, 0}});
    EXPECT_EQ(text_of("banner_text"), "");
    EXPECT_EQ(warning_pixels(), 0);
}

TEST_F(Shapes, ANoteCallsItsShapeAsTheListDoesAfterARenaming) {
    open_project(R"([[layer]]
        type = "sculpt"
        strokes = [{size = 200, amount = 800, softness = 0.1, path = [[400, 0]]}])");
    draw("road", {{-500, 0}, {400, 0}});
    rename_layer("High pass");
    EXPECT_THAT(text_of("banner_text"), testing::StartsWith("High pass: It finds no route"));
}

TEST_F(Shapes, ABridgeIsADeckIn3DAndAStretchOfTheProfile) {
    open_project(R"([world]
        extent = 600
        [[layer]]
        type = "river"
        path = [[0, -400], [0, 400]]
        width = 40
        meander = 0
        [[layer]]
        type = "road"
        path = [[-250, 0], [250, 0]]
        width = 12)");
    click_layer("Road");
    EXPECT_THAT(text_of("profile_title"), HasSubstr("1 bridge"));
    click("scene_button");
    auto& scene = find<gui::SceneView>("scene_view");
    if (!scene.isVisible()) GTEST_SKIP() << text_of("scene_problem");
    const Feature& bridge = *features(FeatureKind::bridge).at(0);
    const std::size_t middle = bridge.line.size() / 2;
    const QImage picture = scene.picture(scene.size());
    // The land is grey, and the roadway is not.
    int on_the_deck = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto seen =
                scene.place_at_height(QPointF(x + 0.5, y + 0.5), bridge.heights[middle]);
            if (!seen || length_of(*seen - bridge.line[middle]) > 3) continue;
            ++on_the_deck;
            EXPECT_GT(qRed(picture.pixel(x, y)), qBlue(picture.pixel(x, y)) + 20);
        }
    }
    EXPECT_GT(on_the_deck, 3);
}

} // namespace
} // namespace cratona::test
