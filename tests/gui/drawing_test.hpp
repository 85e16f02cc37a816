#pragma once

#include "api/measuring.hpp"
#include "api/shape_edits.hpp"
#include "gui/views/view.hpp"
#include "window_test.hpp"

namespace cratona::test {

/// The window, with ways to draw shapes in one of its views. Points are as a project has them.
class DrawingTest : public WindowTest {
protected:
    gui::View& view() { return find<gui::View>(view_name); }
    Direction place(const PathPoint& point) { return place_of(document().world().grid(), point); }
    QPoint pixel(const PathPoint& point) { return view().point_of(place(point)).value().toPoint(); }

    void click_at(const PathPoint& point) { drag(view_name, {pixel(point)}); }
    void double_click_at(const PathPoint& point) {
        const QPoint at = pixel(point);
        drag(view_name, {at});
        QMouseEvent second(QEvent::MouseButtonDblClick, at, view().mapToGlobal(at), Qt::LeftButton,
                           Qt::LeftButton, {});
        QApplication::sendEvent(&view(), &second);
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, at);
        settle();
    }
    void drag_through(const Path& points) {
        std::vector<QPoint> pixels;
        for (const PathPoint& point : points) pixels.push_back(pixel(point));
        drag(view_name, pixels);
    }
    void draw(const QString& type, const Path& points) {
        click("draw_" + type + "_button");
        for (const PathPoint& point : points) click_at(point);
        press(Qt::Key_Return, {});
    }

    const Path& points() { return own_points(*window.editor().selected()); }
    /// The selected shape's points show within two pixels of these.
    void expect_points(const Path& expected) {
        ASSERT_EQ(points().size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            EXPECT_LE(QLineF(pixel(points()[i]), pixel(expected[i])).length(), 2) << i;
    }

    const Surface& land() { return window.preview().frame()->surface; }
    double height_at(const Direction& at) { return value_at(*land().terrain().heights, at); }
    std::vector<const Feature*> features(FeatureKind kind) {
        std::vector<const Feature*> found;
        for (const auto& feature : land().features()) {
            if (feature->kind == kind) found.push_back(feature.get());
        }
        return found;
    }

    QString view_name = "map_view";
};

} // namespace cratona::test
