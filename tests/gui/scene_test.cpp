#include "gui/scene/scene_view.hpp"
#include "gui/scene/tile.hpp"
#include "window_test.hpp"

#include <QSlider>

namespace cratona::test {
namespace {

class Scene : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        click("scene_button");
        if (!view().isVisible()) GTEST_SKIP() << text_of("scene_problem");
    }
    gui::SceneView& view() { return find<gui::SceneView>("scene_view"); }
    QImage picture() { return view().picture(view().size()); }
    QColor colour_of(const Direction& place) {
        return picture().pixelColor(view().point_of(place).value().toPoint());
    }

    /// Level ground with a tower 200 m high and 300 m wide at its centre.
    void open_tower(const std::string& world = {}) {
        write_file(folder / "tower.cratona", "format = 1\n[world]\n" + world + R"(
            [[layer]]
            type = "sculpt"
            strokes = [{size = 300, amount = 400, softness = 0.2, path = [[0, 0]]}])");
        open(folder / "tower.cratona");
    }
};

TEST_F(Scene, TheSunAndTheExaggerationMoveTheShadow) {
    open_tower();
    find<QSlider>("sun_height").setValue(45);
    find<QSlider>("sun_bearing").setValue(270);
    const int lit = colour_of({-270, 0, 0}).red();
    EXPECT_LT(colour_of({270, 0, 0}).red(), 0.6 * lit);
    EXPECT_EQ(colour_of({400, 0, 0}).red(), lit);
    find<QSlider>("exaggeration").setValue(12);
    EXPECT_LT(colour_of({400, 0, 0}).red(), 0.6 * lit);
    find<QSlider>("sun_bearing").setValue(90);
    EXPECT_EQ(colour_of({400, 0, 0}).red(), lit);
}

TEST_F(Scene, WaterCoversWhatLiesBelowSeaLevel) {
    open_tower("sea = true\nsea_level = 50");
    const QColor water = colour_of({300, 300, 0});
    const QColor land = colour_of({0, 0, 0});
    EXPECT_GT(water.blue(), water.red() + 40);
    EXPECT_LT(land.blue(), land.red() + 10);
}

TEST_F(Scene, APlanetHasARimOfAirAndTurnsWhenDragged) {
    open("planet");
    const QPoint centre = view().rect().center();
    QPoint limb = centre;
    while (view().place_at(limb)) limb.rx() -= 1;
    EXPECT_GT(picture().pixelColor(limb - QPoint(2, 0)).blue(), 60);
    EXPECT_LT(picture().pixelColor(2, 2).blue(), 20);

    const Direction held = view().place_at(centre).value();
    drag("scene_view", {centre, centre + QPoint(40, 20)});
    EXPECT_LT(QLineF(view().point_of(held).value(), centre + QPoint(40, 20)).length(), 4);
}

TEST_F(Scene, OrbitZoomAndPanKeepPickingTrueAndABrushLandsWherePointed) {
    click("both_button");
    drag("scene_view", {{100, 100}, {150, 120}}, Qt::RightButton);
    scroll("scene_view", view().rect().center(), 3);
    drag("scene_view", {{100, 100}, {90, 110}}, Qt::MiddleButton);
    const QPoint point = view().rect().center() + QPoint(30, 20);
    const Direction place = view().place_at(point).value();
    EXPECT_LT(QLineF(view().point_of(place).value(), point).length(), 0.5);

    const QImage before = picture();
    click("raise_button");
    drag("scene_view", {point});
    const PathPoint landed =
        std::get<Strokes>(document().value("sculpt.strokes")).last().path.at(0);
    EXPECT_NEAR(landed.x, place[0], 0.2);
    EXPECT_NEAR(landed.y, place[1], 0.2);
    EXPECT_NE(picture().pixel(point), before.pixel(point));
}

TEST_F(Scene, TheViewIsSavedAsAPicture) {
    find<QAction>("save_view").trigger();
    pick_file(folder / "view 1.2");
    const Picture saved = read_png(folder / "view 1.2.png");
    EXPECT_EQ(saved.width, 2 * view().width());
    EXPECT_NEAR(saved.at(saved.width / 2, saved.height / 2),
                picture().pixelColor(view().rect().center()).red(), 25);
}

TEST_F(Scene, TheViewIsNeverSavedOverTheSource) {
    Project("plasma").write({.outputs = {folder / "source.png"}});
    const std::string source = read_file(folder / "source.png");
    open(folder / "source.png");
    find<QAction>("save_view").trigger();
    pick_file(folder / "source.png");
    click("replace");
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("where this terrain comes from"));
    EXPECT_TRUE(read_file(folder / "source.png") == source);
}

TEST(Tiles, FollowTheSizeOfTheViewAndNotThatOfTheTerrain) {
    std::vector<std::size_t> counts;
    for (const char* size : {"world.size=1025", "world.size=4097"}) {
        const Surface surface = surface_of(document_of("plasma", {size}));
        const gui::Frame frame{.surface = surface};
        const gui::GroundModel model(frame, 1);
        gui::Camera camera;
        camera.fit(model);
        counts.push_back(gui::tiles_seen(model, camera.eye(model, {1000, 700}), 1.5).size());
        for (int notch = 0; notch < 30; ++notch) {
            camera.zoom(model, {500, 350}, 1.25, {1000, 700});
            camera.orbit({0, -4}, {1000, 700});
            EXPECT_LT(gui::tiles_seen(model, camera.eye(model, {1000, 700}), 1.5).size(), 400U);
        }
    }
    EXPECT_EQ(counts[0], counts[1]);
}

/// ctest runs this one with OpenGL switched off.
using WithoutOpenGl = WindowTest;

TEST_F(WithoutOpenGl, TheWindowSaysWhyAndStillSculptsAndExports) {
    if (qgetenv("QT_XCB_GL_INTEGRATION") != "none") GTEST_SKIP() << "OpenGL is not switched off.";
    click("both_button");
    EXPECT_THAT(text_of("scene_problem"), testing::HasSubstr("no OpenGL"));
    EXPECT_FALSE(find<QAction>("save_view").isEnabled());
    click("raise_button");
    drag("map_view", {on_map({0, 0})});
    export_as("land.png");
    EXPECT_EQ(document().layers.size(), 2U);
    EXPECT_EQ(read_png(folder / "land.png").width, 257);
}

} // namespace
} // namespace cratona::test
