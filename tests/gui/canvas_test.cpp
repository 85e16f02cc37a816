#include "gui/views/map_view.hpp"
#include "window_test.hpp"

#include <fmt/format.h>

namespace cratona::test {
namespace {

using testing::StartsWith;

class Canvas : public WindowTest {
protected:
    /// The point at these shares of the map's width and height.
    QPoint on_map(double x, double y) {
        const QRectF world = find<gui::MapView>("map_view").world_rect();
        return (world.topLeft() + QPointF(x * world.width(), y * world.height())).toPoint();
    }
    std::string pointed_at(const QString& view, QPoint point) {
        hover(view, point);
        return text_of("pointed");
    }
};

TEST_F(Canvas, GivesTheHeightUnderThePointer) {
    type("world.size", "17");
    click("world.invert");
    const float height =
        project_of("plasma", {"world.size=17", "world.invert=true"}).render().heights[12 * 17 + 4];
    EXPECT_EQ(pointed_at("map_view", on_map(0.25, 0.75)),
              fmt::format("x 384 m    y 1,152 m    height {:.0f} m", height));
    EXPECT_NEAR(qGray(screen().pixel(on_map(0.25, 0.75) * window.devicePixelRatio())), height, 0.5);
    EXPECT_EQ(pointed_at("map_view", {2, 2}), "");
}

TEST_F(Canvas, ZoomsAboutThePointerAndPansWithIt) {
    const QImage fitted = screen();
    const QPoint point = on_map(0.25, 0.5);
    const std::string place = pointed_at("map_view", point);
    scroll("map_view", point, 6);
    EXPECT_NE(screen(), fitted);
    EXPECT_EQ(pointed_at("map_view", point), place);
    drag("map_view", {point, point + QPoint(70, -30)});
    EXPECT_EQ(pointed_at("map_view", point + QPoint(70, -30)), place);
    click("fit_button");
    EXPECT_EQ(screen(), fitted);
}

TEST_F(Canvas, ShowsAPlanetAsMapAndCross) {
    choose("preset", "Planet");
    EXPECT_THAT(pointed_at("map_view", on_map(0.751, 0.247)),
                testing::MatchesRegex("45\\...° N +90\\...° E .*"));
    click("cross_button");
    EXPECT_EQ(shown_picture(4).height, 1536);
    EXPECT_THAT(pointed_at("map_view", on_map(0.375, 1.0 / 6)), StartsWith("89."));
    EXPECT_EQ(pointed_at("map_view", on_map(0.1, 0.1)), "");
}

TEST_F(Canvas, TurnsTheGlobeWithTheMouseAndDrawsWhatThePointerReads) {
    choose("preset", "Planet");
    click("globe_button");
    auto& globe = find<gui::View>("globe_view");
    const QPoint middle = globe.rect().center();
    const auto longitude = [&] { return lat_lon_of(globe.place_at(middle).value()).longitude; };
    EXPECT_NEAR(longitude(), 0, 0.01);
    drag("globe_view", {middle, middle + QPoint(-200, 0)});
    EXPECT_GT(longitude(), 0.5);

    const QImage picture = globe.grab().toImage();
    int right = 0;
    for (int i = 0; i < 400; ++i) {
        const QPoint point = middle + QPoint(i % 20 - 10, i / 20 - 10) * 14;
        const QRgb colour = picture.pixel(point * window.devicePixelRatio());
        const bool reads_as_sea =
            pointed_at("globe_view", point).find("height -") != std::string::npos;
        right += static_cast<int>(reads_as_sea == (qBlue(colour) > qRed(colour) + 30));
    }
    EXPECT_GT(right, 385);
}

} // namespace
} // namespace cratona::test
