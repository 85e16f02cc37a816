// Drags during which the picture, the document or the tool changes.
#include "gui/views/view.hpp"
#include "stalled_preview.hpp"
#include "window_test.hpp"

#include <QAction>

namespace cratona::test {
namespace {

class Interrupted : public WindowTest {
protected:
    void open_small(const std::string& preset, const Assignments& settings) {
        project_of(preset, settings).write({.outputs = {folder / "small.cratona"}});
        open(folder / "small.cratona");
    }

    /// From the middle of the view, which it leaves held.
    void begin_drag(const QString& view) {
        QTest::mousePress(&find(view), Qt::LeftButton, {}, find(view).rect().center());
        drag_to(view, {40, 10});
    }
    void drag_to(const QString& view, QPoint from_middle) {
        hover(view, find(view).rect().center() + from_middle);
    }
    void let_go(const QString& view) { QTest::mouseRelease(&find(view), Qt::LeftButton); }

    void trigger(const QString& action) { find<QAction>(action).trigger(); }
    bool comes_to_show(const QString& view) {
        return QTest::qWaitFor([&] { return find(view).isVisible(); }, patience_milliseconds);
    }
    std::size_t stroke_count() {
        if (!document().find("sculpt")) return 0;
        return std::get<Strokes>(document().value("sculpt.strokes")).size();
    }
};

TEST_F(Interrupted, AStrokeWhoseOwnPictureReplacesItsViewIsKeptOnce) {
    open_small("planet", {"world.size=128"});
    click("raise_button");
    {
        const StalledPreview slow(window.preview());
        trigger("globe");
        begin_drag("map_view");
        ASSERT_TRUE(comes_to_show("globe_view"));
    }
    settle();
    EXPECT_EQ(stroke_count(), 1U);
    press(Qt::Key_Z);
    EXPECT_EQ(stroke_count(), 0U);
}

TEST_F(Interrupted, AStrokeInAViewThatIsPutAwayEndsBeforeTheNextBegins) {
    click("raise_button");
    begin_drag("map_view");
    trigger("scene");
    begin_drag("scene_view");
    let_go("scene_view");
    settle();
    EXPECT_EQ(stroke_count(), 2U);
}

TEST_F(Interrupted, UndoToAClearedCanvasDropsTheStrokeAndCanBeRedone) {
    click("clear_button");
    click("generate_button");
    const Document generated = document();
    click("raise_button");
    begin_drag("map_view");
    trigger("undo");
    settle();
    EXPECT_TRUE(window.editor().session().cleared());
    EXPECT_EQ(window.editor().session().redo_label(), "Generate");
    trigger("redo");
    EXPECT_TRUE(document() == generated);
}

TEST_F(Interrupted, UndoEndsTheDragOfAPlate) {
    open_small("earthlike", {"world.size=128", "erosion.visible=false"});
    const Document opened = document();
    click("generate_button");
    click("steer_button");
    begin_drag("map_view");
    trigger("undo");
    let_go("map_view");
    settle();
    EXPECT_TRUE(document() == opened);
    EXPECT_EQ(window.editor().session().redo_label(), "Generate");
}

TEST_F(Interrupted, UndoEndsTheDragOfAStamp) {
    write_raster(folder / "hill.png", {3, 3, {0, 0, 0, 0, 255, 0, 0, 0, 0}}, "Byte");
    trigger("add_import");
    pick_file(folder / "hill.png");
    const Document added = document();
    begin_drag("map_view");
    ASSERT_FALSE(document() == added);
    trigger("undo");
    drag_to("map_view", {60, 20});
    let_go("map_view");
    settle();
    EXPECT_TRUE(document() == added);
}

TEST_F(Interrupted, NoStrokeLandsThroughThePictureOfOtherGround) {
    const auto strokes_made_just_after = [&](const std::function<void()>& change) {
        {
            const StalledPreview slow(window.preview());
            change();
            begin_drag("map_view");
            let_go("map_view");
        }
        settle();
        return stroke_count();
    };
    const auto choose_next = [&](const QString& box) { QTest::keyClick(&find(box), Qt::Key_Down); };
    const auto cut_region = [&] {
        trigger("cut_region");
        QTest::mouseClick(&find("map_view"), Qt::LeftButton);
    };
    click("raise_button");
    EXPECT_EQ(strokes_made_just_after([&] { choose_next("preset"); }), 0U);
    EXPECT_EQ(window.editor().source(), "simplex");
    EXPECT_EQ(strokes_made_just_after([&] { choose_next("world.shape"); }), 0U);
    ASSERT_TRUE(document().world().is_planet());
    type("world.radius", "6371000");
    EXPECT_EQ(strokes_made_just_after(cut_region), 0U);
    ASSERT_TRUE(document().world().is_region);
    click("raise_button");
    EXPECT_EQ(strokes_made_just_after([&] { trigger("generate"); }), 1U);
}

} // namespace
} // namespace cratona::test
