// A level artist's brief, made in the window from nothing.
#include "drawing_test.hpp"

#include <QKeyEvent>

namespace cratona::test {
namespace {

/// Counts what reaches the window: each press of a mouse button, and each Enter that ends a typed
/// value or a shape. A typed value also costs the click into its field.
class EffortCounter : public QObject {
public:
    EffortCounter() { qApp->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool is_click = event->type() == QEvent::MouseButtonPress ||
                              event->type() == QEvent::MouseButtonDblClick;
        const bool is_enter = event->type() == QEvent::KeyPress &&
                              static_cast<QKeyEvent*>(event)->key() == Qt::Key_Return;
        if (is_click && watched->isWidgetType()) ++count;
        if (is_enter && watched->inherits("QLineEdit")) count += 2;
        if (is_enter && qobject_cast<gui::View*>(watched) != nullptr) ++count;
        return false;
    }

    int count = 0;
};

class Level : public DrawingTest {
protected:
    void sketch(const QString& type, const Path& points) {
        click("draw_" + type + "_button");
        drag_through(points);
    }
    const Feature& only(FeatureKind kind) { return *features(kind).at(0); }

    void expect_the_guarantees() {
        EXPECT_NEAR(land().range().high, 520, 0.02 * 520);

        const Feature& lake = only(FeatureKind::lake);
        for (const float height : lake.heights) EXPECT_EQ(height, lake.heights.front());
        EXPECT_LT(height_at({-330, -230}), lake.heights.front());

        const Feature& river = only(FeatureKind::river);
        for (std::size_t i = 1; i < river.line.size(); ++i) {
            ASSERT_LE(river.heights[i], river.heights[i - 1]) << i;
            ASSERT_LT(height_at(river.line[i]), river.heights[i]) << i;
        }
        EXPECT_NEAR(river.heights.back(), 0, 0.1);

        const double level = only(FeatureKind::site).heights.front();
        for (const Direction& at : {Direction{480, 480}, {720, 480}, {720, 680}, {600, 580}})
            EXPECT_NEAR(height_at(at), level, 0.1);

        const HeightProfile road = profile_of(land(), only(FeatureKind::road));
        EXPECT_LE(road.steepest, 1.1 * document().layer("road").settings.number("grade"));
        EXPECT_GT(road.stations.back().height, 150);
        EXPECT_TRUE(features(FeatureKind::too_steep).empty());
    }
};

TEST_F(Level, TheBriefTakesAtMostSixtyClicksAndTypedValues) {
    const EffortCounter effort;
    click("clear_button");
    click("draw_coast_button");
    type("world.extent", "4 km");
    drag_through({{-1800, -1700},
                  {0, -1850},
                  {1800, -1700},
                  {1850, 0},
                  {1700, 1450},
                  {800, 1550},
                  {400, 900},
                  {-100, 800},
                  {-500, 1500},
                  {-1700, 1400},
                  {-1850, 0},
                  {-1800, -1700}});
    draw("mountain", {{-700, -1100}, {300, -1050}, {1100, -700}});
    type("mountain.height", "520");
    sketch("lake",
           {{-600, -250}, {-400, -420}, {-100, -350}, {-50, -120}, {-350, -30}, {-600, -250}});
    draw("river", {{-300, -150}, {-200, 350}, {100, 1050}});
    draw("cliff", {{-1550, 850}, {-750, 1000}});
    draw("site", {{450, 450}, {750, 450}, {750, 710}, {450, 710}});
    draw("road", {{470, 730}, {750, -850}});
    add_layer("erosion");
    RecordProperty("effort", effort.count);
    EXPECT_LE(effort.count, 60);
    EXPECT_EQ(document().layers.size(), 8U);
    EXPECT_EQ(text_of("banner_text"), "");
    EXPECT_LT(height_at({150, 1400}), 0);
    expect_the_guarantees();
    EXPECT_GT(walkable_land(Job(), land(), usual_walking_angle).share.value(), 0.6);
}

} // namespace
} // namespace cratona::test
