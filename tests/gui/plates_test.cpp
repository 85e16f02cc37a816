#include "base/portable_math.hpp"
#include "window_test.hpp"

#include <QAction>
#include <QMenu>

namespace cratona::test {
namespace {

class PlateWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        const Assignments small{"world.size=512", "erosion.visible=false"};
        project_of("earthlike", small).write({.outputs = {folder / "small.cratona"}});
        open(folder / "small.cratona");
    }

    PlateEdits edits() { return std::get<PlateEdits>(document().value("tectonics.edits")); }
    const Terrain& terrain() { return window.preview().frame()->surface.terrain(); }
    static Direction on_equator(double degrees) {
        return direction_of(LatLon{0, degrees * radians_per_degree}) * 6371e3;
    }
};

TEST_F(PlateWindow, ADragSteersAPlateAndUndoTakesItBack) {
    const auto before = values_of(*terrain().heights);
    click("steer_button");
    drag("map_view", {on_map(on_equator(20)), on_map(on_equator(30)), on_map(on_equator(40))});
    ASSERT_EQ(edits().size(), 1U);
    EXPECT_NEAR(edits()[0].motion.value().heading, 90, 2);
    EXPECT_NEAR(length_of(terrain().plates->velocity_at(on_equator(20))), 103, 4);
    EXPECT_NE(values_of(*terrain().heights), before);
    press(Qt::Key_Z);
    EXPECT_EQ(values_of(*terrain().heights), before);
}

TEST_F(PlateWindow, AClickOffersToTurnAPlateIntoSea) {
    double longitude = -170;
    while (value_at(*terrain().heights, on_equator(longitude)) < 300) longitude += 3;
    click("steer_button");
    drag("map_view", {on_map(on_equator(longitude)), on_map(on_equator(longitude))});
    choose("plate_crust", "All sea");
    EXPECT_LT(value_at(*terrain().heights, on_equator(longitude)), 0);
    click("plate_reset");
    EXPECT_TRUE(edits().empty());
}

TEST_F(PlateWindow, ContinentsFormWhereTheyArePainted) {
    const std::vector<float> before = values_of(*terrain().heights);
    click("paint_continents");
    EXPECT_EQ(values_of(*terrain().heights), before);
    drag("map_view", {on_map(on_equator(-30)), on_map(on_equator(0)), on_map(on_equator(30))});
    EXPECT_GT(value_at(*terrain().heights, on_equator(0)), 0);
    EXPECT_GT(land_share(values_of(*terrain().heights)), land_share(before));
    EXPECT_EQ(document().layers.front().title(), "Paint");
}

TEST_F(PlateWindow, AMapThatCannotBeMadeLeavesTheLandInView) {
    find<QAction>("show_plates").trigger();
    click_layer("Tectonics");
    click("blend_fold");
    type("tectonics.strength", "0");
    EXPECT_EQ(terrain().heights->range().span(), 0);
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("has no plates"));
    press(Qt::Key_Z);
    EXPECT_EQ(window.preview().frame()->map.kind, MapKind::classes);
    EXPECT_FALSE(find("banner").isVisible());
}

TEST_F(PlateWindow, ATintThatCannotBeMadeLeavesTheLandInView) {
    click_layer("Erosion");
    add_term("plates");
    click_layer("Tectonics");
    type("tectonics.strength", "0");
    click_layer("Erosion");
    click("show_tint");
    type("world.size", "64");
    EXPECT_TRUE(terrain().grid() == document().world().grid());
    EXPECT_THAT(text_of("banner_text"), testing::HasSubstr("has no plates"));
}

TEST_F(PlateWindow, ClimateMapsTellTheirValueUnderThePointer) {
    for (const auto& [map, text] : {std::pair{"show_temperature", "°C"},
                                    {"show_rain", "mm a year"},
                                    {"show_koppen", "Sea"}}) {
        find<QAction>(map).trigger();
        settle();
        double longitude = -170;
        while (value_at(*terrain().heights, on_equator(longitude)) > -4000) longitude += 3;
        hover("map_view", on_map(on_equator(longitude)));
        EXPECT_THAT(text_of("pointed"), testing::HasSubstr(text));
    }
}

} // namespace
} // namespace cratona::test
