#include "window_test.hpp"

#include <QAction>
#include <QComboBox>

#include <numeric>

namespace cratona::test {
namespace {

using Rivers = WindowTest;

TEST_F(Rivers, ErodedLandComesCoarseFirstAndEndsAsItsExport) {
    std::vector<int> sizes;
    const auto watch = QObject::connect(&window.preview(), &gui::Preview::frame_changed, [&] {
        sizes.push_back(window.preview().frame()->surface.grid().width);
    });
    choose("preset", "Mountains");
    QObject::disconnect(watch);
    EXPECT_THAT(sizes, testing::ElementsAre(257, 513, 1025));
    project_of("mountains").write({.outputs = {folder / "direct.png"}});
    EXPECT_TRUE(shown_picture(3) == read_png(folder / "direct.png"));
}

TEST_F(Rivers, DrawingCanBeCancelledAndKeepsTheDraft) {
    choose("preset", "Mountains");
    find("world.size").setFocus();
    QTest::keyClick(&find("world.size"), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&find("world.size"), "4097\r");
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("drawing_cancel").isVisible(); }, 20000));
    click("drawing_cancel");
    EXPECT_THAT(text_of("measures"), testing::HasSubstr("shown at"));
}

TEST_F(Rivers, ShowOnAnyLandAndFollowTheirSlider) {
    choose("preset", "Island");
    const Picture dry = shown_picture(3);
    click("world.water");
    const Picture some = shown_picture(3);
    type("world.rivers", "1");
    const auto changed = [&](const Picture& wet) {
        return std::inner_product(dry.samples.begin(), dry.samples.end(), wet.samples.begin(), 0,
                                  std::plus(), std::not_equal_to());
    };
    EXPECT_GT(changed(some), 1000);
    EXPECT_GT(changed(shown_picture(3)), 2 * changed(some));
}

TEST_F(Rivers, HaveAMapWithAReadoutAndExportAsLines) {
    choose("preset", "Island");
    find<QAction>("show_flow").trigger();
    settle();
    hover("map_view", on_map({0, 0, 0}));
    EXPECT_THAT(text_of("pointed"), testing::HasSubstr("m²"));
    export_as("rivers.svg");
    EXPECT_THAT(read_file(folder / "rivers.svg"), testing::HasSubstr("id=\"rivers\""));
}

TEST_F(Rivers, ThePhysicalControlsAreFoldedAway) {
    add_layer("erosion");
    EXPECT_TRUE(find("erosion.amount").isVisible());
    EXPECT_FALSE(find("erosion.concavity").isVisible());
    click("advanced_fold");
    EXPECT_TRUE(find("erosion.concavity").isVisible());
}

} // namespace
} // namespace cratona::test
