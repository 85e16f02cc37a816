#include "gui/views/view.hpp"
#include "window_test.hpp"

#include <QPointingDevice>
#include <QTabletEvent>

namespace cratona::test {
namespace {

class Sculpting : public WindowTest {
protected:
    float height_at(const Direction& place) {
        const Surface& surface = window.preview().frame()->surface;
        return surface.shown(value_at(*surface.terrain().heights, place));
    }
    Strokes strokes() { return std::get<Strokes>(document().value("sculpt.strokes")); }
    std::vector<float> shown_heights() {
        return values_of(*window.preview().frame()->surface.terrain().heights);
    }
};

TEST_F(Sculpting, EveryBrushMakesOneUndoableStrokeOnASculptLayer) {
    std::vector<std::vector<float>> states{shown_heights()};
    for (const QString brush :
         {"raise", "lower", "smooth", "flatten", "roughen", "ridge", "valley"}) {
        click(brush + "_button");
        drag("map_view", {on_map({-300, 0}), on_map({0, 40}), on_map({300, 0})});
        EXPECT_GT(largest_difference(shown_heights(), states.back()), 1) << brush.toStdString();
        states.push_back(shown_heights());
    }
    EXPECT_EQ(strokes().size(), 7U);
    for (states.pop_back(); !states.empty(); states.pop_back()) {
        press(Qt::Key_Z);
        EXPECT_TRUE(shown_heights() == states.back());
    }
    EXPECT_EQ(document().layers.size(), 1U);
}

TEST_F(Sculpting, RaiseRaisesWhatIsShownAndCtrlReversesIt) {
    open("island");
    for (int round = 0; round < 2; ++round) {
        click("world.invert");
        click("raise_button");
        const float before = height_at({});
        drag("map_view", {on_map({0, 0})});
        EXPECT_GT(height_at({}), before + 10);
        QTest::mouseClick(&find("map_view"), Qt::LeftButton, Qt::ControlModifier, on_map({0, 0}));
        settle();
        EXPECT_NEAR(height_at({}), before, 3);
    }
}

TEST_F(Sculpting, AStrokeShowsAsItIsDrawnJustAsAWholeNewPictureWouldAndEscapeDropsIt) {
    for (const QString layout : {"", "projected", "cross"}) {
        open(layout.isEmpty() ? "mesa" : "planet");
        if (!layout.isEmpty()) click(layout + "_button");
        click("gray_button");
        click("ridge_button");
        const Picture before = shown_picture(1);
        QWidget& map = find("map_view");
        QTest::mousePress(&map, Qt::LeftButton, {}, map.rect().center());
        for (int step = 1; step < 9; ++step)
            hover("map_view", map.rect().center() + QPoint(-15, -17) * step);
        settle();

        const gui::FramePtr live = window.preview().frame();
        EXPECT_FALSE(shown_picture(1) == before);
        EXPECT_TRUE(
            gui::frame_of(Job(), live->surface, {live->map, live->unlit}, live->layout).pictures ==
            live->pictures);
        press(Qt::Key_Escape, {});
        QTest::mouseRelease(&map, Qt::LeftButton);
        EXPECT_TRUE(shown_picture(1) == before);
        EXPECT_FALSE(document().find("sculpt"));
    }
}

TEST_F(Sculpting, StrokesMadeBeforeTheLandIsReadyAreAllKept) {
    type("world.size", "1500");
    begin_click("generate_button");
    begin_click("raise_button");
    for (const int x : {-200, 0, 200})
        QTest::mouseClick(&find("map_view"), Qt::LeftButton, {}, on_map({1.0 * x, 0}));
    settle();
    EXPECT_EQ(strokes().size(), 3U);
}

TEST_F(Sculpting, KeysChooseAndSizeTheBrushAndShiftDrawsAStraightLine) {
    press(Qt::Key_7, {});
    drag("map_view", {on_map({-400, 100})});
    const Stroke first = strokes().last();
    press(Qt::Key_BracketRight, {});
    press(Qt::Key_BraceLeft, {});
    QTest::mouseClick(&find("map_view"), Qt::LeftButton, Qt::ShiftModifier, on_map({400, 100}));
    settle();
    const Stroke line = strokes().last();
    EXPECT_EQ(line.brush, Brush::ridge);
    EXPECT_GT(line.size, first.size);
    EXPECT_LT(line.softness, first.softness);
    ASSERT_EQ(line.path.size(), 2U);
    EXPECT_TRUE(line.path[0] == first.path[0]);
}

TEST_F(Sculpting, APensPressureIsKept) {
    click("raise_button");
    const auto send = [&](QEvent::Type type, QPoint point, double pressure) {
        QTabletEvent event(type, QPointingDevice::primaryPointingDevice(), point, point, pressure,
                           0, 0, 0, 0, 0, {}, Qt::LeftButton, Qt::LeftButton);
        QApplication::sendEvent(&find("map_view"), &event);
    };
    send(QEvent::TabletPress, on_map({-200, 0}), 0.2);
    send(QEvent::TabletMove, on_map({200, 0}), 0.75);
    send(QEvent::TabletRelease, on_map({200, 0}), 0);
    settle();
    ASSERT_EQ(strokes().last().path.size(), 2U);
    EXPECT_EQ(strokes().last().path[0].pressure, 0.2);
    EXPECT_EQ(strokes().last().path[1].pressure, 0.75);
}

TEST_F(Sculpting, PaintShowsALayerOnlyThereAndEraseHidesItThere) {
    const Direction here{0, 0, 0};
    const Direction away{480, 480, 0};
    const std::array without{height_at(here), height_at(away)};
    add_layer("noise");
    const std::array with{height_at(here), height_at(away)};
    EXPECT_FALSE(find("paint_button").isEnabled());
    add_term("paint");
    for (const bool paints : {true, false}) {
        click(paints ? "paint_button" : "erase_button");
        drag("map_view",
             {on_map({-200, 0}), on_map({200, 0}), on_map({-200, 0}), on_map({200, 0})});
        EXPECT_NEAR(height_at(here), (paints ? with : without)[0], 0.2);
        EXPECT_EQ(height_at(away), without[1]);
    }
}

/// ctest also runs these at scale factors 1.5 and 2.
class Scaled : public Sculpting {
protected:
    /// Clicks through the window, and returns how far from there the middle of what changed is.
    double miss_in(const QString& view_name, QPoint offset) {
        auto& view = find<gui::View>(view_name);
        click("raise_button");
        for (int i = 0; i < 3; ++i) press(Qt::Key_BracketLeft, {});
        const QPoint point = view.rect().center() + offset;
        const Direction pointed = view.place_at(point).value();
        EXPECT_LT(QLineF(view.point_of(pointed).value(), point).length(), 0.5);
        const QImage old_screen = view.grab().toImage();
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, view.mapTo(&window, point));
        settle();
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(&view, &leave);

        const QImage new_screen = view.grab().toImage();
        QPointF sum;
        double total = 0;
        for (int y = 0; y < new_screen.height(); ++y) {
            for (int x = 0; x < new_screen.width(); ++x) {
                const int change = qGray(new_screen.pixel(x, y)) - qGray(old_screen.pixel(x, y));
                if (change < 3) continue;
                sum += QPointF(x + 0.5, y + 0.5) * change;
                total += change;
            }
        }
        return QLineF(sum / total / view.devicePixelRatioF(), point).length();
    }
};

TEST_F(Scaled, TheBrushLandsUnderThePointerOnAZoomedMap) {
    EXPECT_EQ(window.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    scroll("map_view", {200, 200}, 2);
    EXPECT_LT(miss_in("map_view", {-110, 70}), 1);
}

TEST_F(Scaled, TheBrushLandsUnderThePointerOnTheGlobe) {
    choose("world.shape", "Planet");
    type("world.size", "1024");
    type("plasma.high", "0");
    click("globe_button");
    EXPECT_LT(miss_in("globe_view", {50, -40}), 1.5);
}

} // namespace
} // namespace cratona::test
