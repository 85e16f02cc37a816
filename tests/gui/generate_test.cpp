#include "window_test.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QSlider>

namespace cratona::test {
namespace {

using testing::HasSubstr;
using Generating = WindowTest;

TEST_F(Generating, OpensOnGreyPlasmaAndRollsANewOneOnEachClick) {
    const QImage first = screen();
    EXPECT_TRUE(document() == document_of("plasma"));
    EXPECT_TRUE(first.copy(first.rect().center().x() - 99, 50, 200, 200).allGray());

    click("generate_button");
    const QImage second = screen();
    EXPECT_NE(second, first);
    const Picture shown = shown_picture(1);
    const auto heights =
        project_of("plasma", {"world.seed=" + text_of("world.seed")}).render().heights;
    EXPECT_LE(largest_difference({shown.samples.begin(), shown.samples.end()}, heights), 0.5);

    press(Qt::Key_G);
    EXPECT_NE(screen(), second);
    type("world.seed", "4821");
    EXPECT_EQ(screen(), first);
}

TEST_F(Generating, InvertTurnsEveryGreyIntoItsComplementAndBack) {
    const QImage before = screen();
    Picture expected = shown_picture(1);
    for (int& grey : expected.samples) grey = 255 - grey;
    click("world.invert");
    EXPECT_TRUE(shown_picture(1) == expected);
    const QPoint middle = before.rect().center();
    EXPECT_NEAR(qGray(screen().pixel(middle)), 255 - qGray(before.pixel(middle)), 2);

    press(Qt::Key_I);
    EXPECT_FALSE(find<QAbstractButton>("world.invert").isChecked());
    EXPECT_EQ(screen(), before);
}

TEST_F(Generating, ClearEmptiesTheCanvasUntilTheNextOne) {
    click("clear_button");
    EXPECT_FALSE(find("map_view").isVisible());
    EXPECT_FALSE(find("export_button").isEnabled());
    EXPECT_THAT(text_of("empty_canvas"), HasSubstr("Generate"));
    click("generate_button");
    EXPECT_TRUE(find("map_view").isVisible());
    EXPECT_TRUE(find("export_button").isEnabled());
}

TEST_F(Generating, AShortcutTakesTheSizeThatIsStillBeingTyped) {
    find("world.size").setFocus();
    QTest::keyClick(&find("world.size"), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&find("world.size"), "100x40");
    press(Qt::Key_G);
    EXPECT_EQ(shown_picture(1).height, 40);
}

TEST_F(Generating, ABadSizeIsNamedAndChangesNothing) {
    const Document before = document();
    for (const char* size : {"0", "-5", "abc", "1000000000", "10⁹", ""}) {
        type("world.size", size);
        EXPECT_THAT(text_of("banner_text"),
                    HasSubstr(std::string("from 2 to 32769, not \"") + size));
        click("generate_button");
        EXPECT_TRUE(document() == before);
    }
    type("world.size", "64");
    EXPECT_EQ(text_of("banner_text"), "");
}

TEST_F(Generating, TheFormEditsTheDocumentAndShowsOnlyWhatApplies) {
    choose("plasma.method", "Edges");
    QTest::keyClick(&find("plasma.roughness.slider"), Qt::Key_PageUp);
    EXPECT_EQ(text_of("plasma.roughness"), "0.66");
    EXPECT_TRUE(document() ==
                document_of("plasma", {"plasma.method=edges", "plasma.roughness=0.66"}));
    EXPECT_FALSE(find("world.radius").isVisible());

    open("plasma");
    choose("preset", "Planet");
    EXPECT_TRUE(find("world.radius").isVisible());
    type("noise.sea_share", "0.2");
    EXPECT_EQ(find<QSlider>("noise.sea_share.slider").value(), 20);
    type("noise.low", "9000");
    EXPECT_THAT(text_of("banner_text"), HasSubstr("lies above"));
}

TEST_F(Generating, KeepsTheLastPictureWhileItWorksAndDropsStaleOnes) {
    type("world.size", "3000");
    const gui::FramePtr before = window.preview().frame();
    for (int i = 0; i < 5; ++i) begin_click("generate_button");
    EXPECT_EQ(window.preview().frame(), before);
    settle();
    EXPECT_EQ(window.preview().frame()->surface.world().seed, document().world().seed);
    EXPECT_TRUE(window.preview().frame()->is_full_size());
}

TEST_F(Generating, AFirstStepThatNeverEndsGivesWayToTheNextTask) {
    std::atomic<bool> has_begun = false;
    std::atomic<bool> has_next_run = false;
    gui::Worker worker;
    worker.start([&](const Job& /*job*/) {
        has_begun = true;
        for (const Job job = worker.lenient_job();; QThread::msleep(1)) job.throw_if_cancelled();
    });
    ASSERT_TRUE(QTest::qWaitFor([&] { return has_begun.load(); }, 60'000));
    worker.start([&](const Job& /*job*/) { has_next_run = true; });
    EXPECT_TRUE(QTest::qWaitFor([&] { return has_next_run.load(); }, 60'000));
}

TEST_F(Generating, OpensAPictureAndOffersItAsAPlanet) {
    project_of("planet", {"world.size=128"})
        .write({.outputs = {folder / "map.png"}, .maps = {"height"}, .depth = 8});
    open(folder / "map.png");
    EXPECT_TRUE(shown_picture(1) == read_png(folder / "map.png"));
    click("banner_offer");
    EXPECT_TRUE(find("globe_button").isVisible());
    EXPECT_FALSE(find("generate_button").isEnabled());
    click("clear_button");
    click("generate_button");
    EXPECT_EQ(document().layers.at(0).id, "plasma");
}

TEST_F(Generating, ATruncatedPictureLeavesTheDocument) {
    Project("simplex").write({.outputs = {folder / "cut.png"}});
    fs::resize_file(folder / "cut.png", 9000);
    open(folder / "cut.png");
    EXPECT_THAT(text_of("banner_text"), HasSubstr("truncated"));
    EXPECT_TRUE(document() == document_of("plasma"));
}

} // namespace
} // namespace cratona::test
